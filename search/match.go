package search

import (
	"iter"
	"slices"
)

// Match returns the words that fit a pattern, as [index.Index.Match] does, less
// those that Top and Avoid leave out.
func (s *Solver) Match(pattern string) ([]string, error) {
	words, err := s.Matches(pattern)
	if err != nil {
		return nil, err
	}
	return slices.Collect(words), nil
}

// Matches is like [Solver.Match], but finds each word only when it is asked for.
func (s *Solver) Matches(pattern string) (iter.Seq[string], error) {
	if s.index == nil {
		return nil, errNoIndex
	}
	matches, err := s.index.Matches(pattern)
	if err != nil {
		return nil, err
	}
	for first := range matches {
		if err := s.rules.Filter.Prepare(first.Length); err != nil {
			return nil, err
		}
		break
	}
	return func(yield func(string) bool) {
		for match := range matches {
			if s.rules.Filter.Admits(match) && !yield(match.Word) {
				return
			}
		}
	}, nil
}
