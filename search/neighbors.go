package search

import (
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/anagrams"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// Neighbors returns the words one step from a word, which need not be listed,
// in code-point order. Top and Avoid apply to them all.
func (s *Solver) Neighbors(word string) ([]string, error) {
	term, err := s.lookUp(word)
	if err != nil {
		return nil, err
	}
	var words []string
	err = s.visitNeighbors(term, func(neighbor index.Term) { words = append(words, neighbor.Word) })
	slices.Sort(words)
	return words, err
}

// visitNeighbors calls visit for each word that a step from a word may land on.
func (s *Solver) visitNeighbors(word index.Term, visit func(index.Term)) error {
	for length := word.Length - s.rules.Moves.Reach; length <= word.Length+s.rules.Moves.Reach; length++ {
		if err := s.rules.Filter.Prepare(length); err != nil {
			return err
		}
	}
	return s.engine.Network(s.rules.Moves).Neighbors(word, func(neighbor index.Term) {
		if s.rules.Filter.Admits(neighbor) {
			visit(neighbor)
		}
	})
}

// A Pattern is a word with a wildcard in place of one letter, and the other words that fit it.
type Pattern struct {
	Pattern string   `json:"pattern"`
	Words   []string `json:"words"`
}

// Patterns returns one for each letter of a word, from the left. Together they hold its
// neighbours by a change of letter, whatever the Moves. Top and Avoid apply to those.
func (s *Solver) Patterns(word string) ([]Pattern, error) {
	term, err := s.lookUp(word)
	if err != nil {
		return nil, err
	}
	letters := s.index.Letters(term)
	patterns := make([]Pattern, len(letters))
	for i := range letters {
		parts := slices.Concat(letters[:i], []string{"*"}, letters[i+1:])
		patterns[i] = Pattern{Pattern: strings.Join(parts, ""), Words: []string{}}
		if s.index.Info().Spelling.Sounds {
			patterns[i].Pattern = "/" + strings.Join(parts, " ") + "/"
		}
	}
	err = s.index.Near(term, term.Length, func(neighbor index.Term) {
		for i, letter := range s.index.Letters(neighbor) {
			if i < len(letters) && letter != letters[i] && s.rules.Filter.Admits(neighbor) {
				patterns[i].Words = append(patterns[i].Words, neighbor.Word)
			}
		}
	})
	for _, pattern := range patterns {
		slices.Sort(pattern.Words)
	}
	return patterns, err
}

// A NeighborCount says how many words each kind of step leads to.
type NeighborCount struct {
	Word    string `json:"word"`
	Changed int    `json:"changed"`
	Added   int    `json:"added"`
	Removed int    `json:"removed"`
	// Rearranged counts the anagrams. It is nil unless the Moves allow those.
	Rearranged *int `json:"rearranged,omitempty"`
}

// CountNeighbors counts the words that are each kind of edit away, whatever the Moves,
// from a word that need not be listed. Top and Avoid apply to the neighbours.
func (s *Solver) CountNeighbors(word string) (NeighborCount, error) {
	term, err := s.lookUp(word)
	if err != nil {
		return NeighborCount{}, err
	}
	if term.Form == "" {
		return NeighborCount{}, &index.WordError{Text: word, Err: spelling.ErrNoSound}
	}
	removed, err := s.countNear(term, term.Length-1)
	if err != nil {
		return NeighborCount{}, err
	}
	changed, err := s.countNear(term, term.Length)
	if err != nil {
		return NeighborCount{}, err
	}
	added, err := s.countNear(term, term.Length+1)
	if err != nil {
		return NeighborCount{}, err
	}
	count := NeighborCount{Word: term.Word, Changed: changed, Added: added, Removed: removed}
	if s.rules.Moves.Rearranges {
		count.Rearranged = new(int)
		err = s.visitNeighbors(term, func(neighbor index.Term) {
			if anagrams.Are(term.Form, neighbor.Form) {
				*count.Rearranged++
			}
		})
	}
	return count, err
}

// countNear counts the admitted words of one length that are one edit from a word.
func (s *Solver) countNear(word index.Term, length int) (int, error) {
	if length == word.Length && word.Listed && s.rules.Filter == nil && s.index.Walk(length) == nil {
		graph, err := s.index.PatternGraph(length)
		if err != nil {
			return 0, err
		}
		return moves.Degree(graph, word.ID), nil
	}
	if err := s.rules.Filter.Prepare(length); err != nil {
		return 0, err
	}
	count := 0
	err := s.index.Near(word, length, func(near index.Term) {
		if s.rules.Filter.Admits(near) {
			count++
		}
	})
	return count, err
}
