package search

// Match returns the words that fit a pattern, as [index.Index.Match] does, less
// those that Top and Avoid leave out.
func (s *Solver) Match(pattern string) ([]string, error) {
	if s.index == nil {
		return nil, errNoIndex
	}
	matches, err := s.index.Matches(pattern)
	if err != nil {
		return nil, err
	}
	var words []string
	for match := range matches {
		if s.rules.Filter.Admits(match) {
			words = append(words, match.Word)
		}
	}
	return words, nil
}
