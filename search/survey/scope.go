package survey

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/internal/engine"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// A scope is the part of an index that is surveyed, and the rules that make graphs of it.
type scope struct {
	index  *index.Index
	engine *engine.Engine
	rules  engine.Rules
	// parts has one for each graph. Where the moves join all lengths that is one, of length 0.
	parts []index.LengthInfo
}

// newScope takes the only length to survey, or 0 for all.
func newScope(ix *index.Index, length int, options search.Options) (*scope, error) {
	if ix == nil {
		return nil, errors.New("the index is nil")
	}
	if length < 0 {
		return nil, fmt.Errorf("no word has %d letters", length)
	}
	rules, err := engine.NewRules(ix, string(options.Moves), options.Top, options.Avoid)
	if err != nil {
		return nil, err
	}
	s := &scope{index: ix, engine: engine.New(ix), rules: rules}
	if rules.Moves.JoinsLengths() {
		if length > 0 {
			return nil, fmt.Errorf("%s moves join all lengths, so one cannot be chosen", rules.Moves.Name)
		}
		s.parts = []index.LengthInfo{{Words: cmp.Or(ix.Info().Forms, ix.Info().Words)}}
		return s, nil
	}
	for _, part := range ix.Info().Lengths {
		if length == 0 || length == part.Length {
			s.parts = append(s.parts, part)
		}
	}
	return s, nil
}

// graph returns the word graph of one of the parts.
func (s *scope) graph(ctx context.Context, part index.LengthInfo) (moves.Snapshot, error) {
	return moves.TakeSnapshot(ctx, s.index, s.engine.Network(s.rules.Moves), part.Length, s.rules.Filter)
}

// ladder returns the commonest of the shortest ladders between two words of a graph.
func (s *scope) ladder(ctx context.Context, graph moves.Snapshot, from, to index.ID) (engine.Answer, error) {
	return s.engine.Commonest(ctx, engine.Query{Rules: s.rules, From: graph.Term(from), To: graph.Term(to)})
}
