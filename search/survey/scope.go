package survey

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/internal/editgraph"
	"github.com/wordladder/wordladder/search/internal/subgraph"
)

// A scope is the part of an index that is surveyed, and the kind of step.
type scope struct {
	index  *index.Index
	rules  search.Options
	solver *search.Solver
	// parts has one for each graph. Under edit moves that is one, of length 0.
	parts   []index.LengthInfo
	avoided map[string]bool
}

func newScope(ix *index.Index, length int, rules search.Options) (*scope, error) {
	switch {
	case ix == nil:
		return nil, errors.New("the index is nil")
	case length < 0:
		return nil, fmt.Errorf("no word has %d letters", length)
	case length > 0 && rules.Moves == search.Edit:
		return nil, errors.New("edit moves join all lengths, so one cannot be chosen")
	}
	solver, err := search.New(ix, rules)
	if err != nil {
		return nil, err
	}
	s := &scope{index: ix, rules: rules, solver: solver, avoided: map[string]bool{}}
	s.parts = slices.DeleteFunc(ix.Info().Lengths, func(l index.LengthInfo) bool { return length != 0 && l.Length != length })
	if rules.Moves == search.Edit {
		s.parts = []index.LengthInfo{{Words: ix.Info().Words}}
	}
	for _, text := range rules.Avoid {
		word, _, _ := ix.Spell(text) // what is no word is not there to leave out
		s.avoided[word] = true
	}
	return s, nil
}

// graph takes the length of one of the parts.
func (s *scope) graph(ctx context.Context, length int) (graph, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if length == 0 {
		return s.editGraph(ctx)
	}
	if s.rules.Top == 0 && len(s.avoided) == 0 {
		whole, err := s.index.Graph(length)
		return lengthGraph{whole, s.index, length}, err
	}
	whole, err := s.index.PatternGraph(length)
	if err != nil {
		return nil, err
	}
	return s.narrow(whole, func(word index.ID) (*index.Lexicon, index.ID) { return whole.Lexicon, word }), nil
}

func (s *scope) editGraph(ctx context.Context) (g graph, err error) {
	var lexicons [spelling.MaxLetters + 1]*index.Lexicon
	for _, l := range s.index.Info().Lengths {
		if lexicons[l.Length], err = s.index.Lexicon(l.Length); err != nil {
			return nil, err
		}
	}
	whole := &editgraph.Reader{Graph: editgraph.New(s.index)}
	whole.Begin(ctx)
	g = s.narrow(whole, func(word index.ID) (*index.Lexicon, index.ID) {
		length, id := whole.Locate(word)
		return lexicons[length], id
	})
	return g, whole.Err()
}

func (s *scope) narrow(whole subgraph.Source, locate func(index.ID) (*index.Lexicon, index.ID)) graph {
	var kept []index.ID
	for word := range index.ID(whole.Len()) {
		if words, id := locate(word); (s.rules.Top == 0 || words.Rank(id) <= s.rules.Top) && !s.avoided[words.Word(id)] {
			kept = append(kept, word)
		}
	}
	return &copiedGraph{Graph: subgraph.NewCutter(whole).Cut(kept), locate: locate}
}
