package search

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// Neighbors returns the words one step from a word, which need not be listed,
// in code-point order. Top and Avoid apply to them all.
func (s *Solver) Neighbors(word string) ([]string, error) {
	t, err := s.lookUp(word)
	if err != nil {
		return nil, err
	}
	var words []string
	shortest, longest := s.moves.reach(t.length)
	err = s.visitNear(t.word, shortest, longest, func(near index.Entry) {
		if s.filter.admits(near.Word, near.Rank) {
			words = append(words, near.Word)
		}
	})
	slices.Sort(words)
	return words, err
}

// visitNear calls visit for each word within some lengths that is one edit from word.
func (s *Solver) visitNear(word string, shortest, longest int, visit func(index.Entry)) error {
	var scratch [64]index.ID
	for length := shortest; length <= longest; length++ {
		words, err := s.index.Lexicon(length)
		if err != nil {
			return err
		}
		for _, id := range words.Near(scratch[:0], word) {
			visit(index.Entry{Word: words.Word(id), Rank: words.Rank(id)})
		}
	}
	return nil
}

// A NeighborCount says how many words each kind of step leads to.
type NeighborCount struct {
	Word    string `json:"word"`
	Changed int    `json:"changed"`
	Added   int    `json:"added"`
	Removed int    `json:"removed"`
}

// CountNeighbors counts all three kinds of neighbour, whatever the Moves, of a
// word that need not be listed. Top and Avoid apply to the neighbours.
func (s *Solver) CountNeighbors(word string) (NeighborCount, error) {
	t, err := s.lookUp(word)
	if err != nil {
		return NeighborCount{}, err
	}
	count := NeighborCount{Word: t.word}
	for i, total := range []*int{&count.Removed, &count.Changed, &count.Added} {
		if *total, err = s.countNear(t, t.length-1+i); err != nil {
			return NeighborCount{}, err
		}
	}
	return count, nil
}

func (s *Solver) countNear(t term, length int) (count int, err error) {
	if length == t.length && t.listed && s.filter == nil {
		graph, err := s.index.PatternGraph(length)
		if err != nil {
			return 0, err
		}
		return graph.Degree(t.id), nil
	}
	err = s.visitNear(t.word, length, length, func(near index.Entry) {
		if s.filter.admits(near.Word, near.Rank) {
			count++
		}
	})
	return count, err
}

// Match returns the words that fit a pattern, as [index.Index.Match] does, less
// those that Top and Avoid leave out.
func (s *Solver) Match(pattern string) ([]string, error) {
	if s.index == nil {
		return nil, errNoIndex
	}
	matches, err := s.index.Match(pattern)
	var words []string
	for _, match := range matches {
		if s.filter.admits(match.Word, match.Rank) {
			words = append(words, match.Word)
		}
	}
	return words, err
}

// Suggest returns listed words that text may be a slip for: those one edit or
// one swap of letters away, commonest first.
func (s *Solver) Suggest(text string) ([]string, error) {
	if s.index == nil {
		return nil, errNoIndex
	}
	word, length, _ := s.index.Spell(text) // a slip need not be a word
	if length == 0 {
		return nil, nil
	}
	var found []index.Entry
	letters := spelling.Split(word)
	for i := 1; i < len(letters); i++ {
		swapped := strings.Join(slices.Concat(letters[:i-1], []string{letters[i], letters[i-1]}, letters[i+1:]), "")
		t, err := s.lookUpLeniently(swapped)
		if err != nil {
			return nil, err
		}
		if t.listed && t.word != word {
			found = append(found, index.Entry{Word: t.word, Rank: t.rank})
		}
	}
	if err := s.visitNear(word, length-1, length+1, func(near index.Entry) { found = append(found, near) }); err != nil {
		return nil, err
	}
	slices.SortStableFunc(found, func(a, b index.Entry) int { return cmp.Compare(a.Rank, b.Rank) })
	words := make([]string, len(found))
	for i, entry := range found {
		words[i] = entry.Word
	}
	return words, nil
}
