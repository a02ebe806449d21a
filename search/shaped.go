package search

import (
	"context"
	"fmt"
	"iter"

	"github.com/wordladder/wordladder/search/internal/engine"
)

// The limits of a [Shape].
const (
	MaxVia     = 20
	MaxExactly = 1000
)

// A Shape asks for ladders to order. They repeat no word.
//
// To find them can take any amount of work, so a search stops with the Reason [GaveUp] after about a
// second, at the same point on every machine. [NoSuchLadder] is proved. The Algorithm plays no part.
type Shape struct {
	// Via lists words to pass through, in order. Like the ends, they may be of any rank.
	Via []string
	// Exactly is the number of steps, or 0 for as few as may be.
	Exactly int
	// OneOrder allows no two words to be neighbours unless they are adjacent,
	// so that the rungs, if shuffled, fit in only one way.
	OneOrder bool
}

// SolveShaped returns a ladder of a shape: the one with the lowest sum of ranks, and then the
// first in code-point order. Of very many, it returns the best that a short search finds.
func (s *Solver) SolveShaped(ctx context.Context, from, to string, shape Shape) (Result, error) {
	query, err := s.newShapedQuery(ctx, from, to, shape)
	if err != nil {
		return Result{}, err
	}
	answer, err := s.engine.CommonestShaped(ctx, query)
	if err != nil {
		return Result{}, err
	}
	return resultOf(query.Query, answer), nil
}

// CountShaped counts the ladders of a shape. Its Result has their Steps, and no Ladder.
// With the Reason GaveUp, the count is only of those that it had found.
func (s *Solver) CountShaped(ctx context.Context, from, to string, shape Shape) (Result, int64, error) {
	query, err := s.newShapedQuery(ctx, from, to, shape)
	if err != nil {
		return Result{}, 0, err
	}
	answer, count, err := s.engine.CountShaped(ctx, query)
	if err != nil {
		return Result{}, 0, err
	}
	return resultOf(query.Query, answer), count, nil
}

// AllShaped yields every ladder of a shape, in code-point order. If there is none, or the search gives
// up before the last, the final Result has the Reason. The limit on work is for each ladder anew.
func (s *Solver) AllShaped(ctx context.Context, from, to string, shape Shape) iter.Seq2[Result, error] {
	return func(yield func(Result, error) bool) {
		query, err := s.newShapedQuery(ctx, from, to, shape)
		if err != nil {
			yield(Result{}, err)
			return
		}
		wantsMore := true
		outcome, err := s.engine.EachShaped(ctx, query, func(answer engine.Answer) bool {
			wantsMore = yield(resultOf(query.Query, answer), nil)
			return wantsMore
		})
		switch {
		case !wantsMore:
		case err != nil:
			yield(Result{}, err)
		case outcome != engine.Found:
			yield(resultOf(query.Query, engine.Answer{Outcome: outcome}), nil)
		}
	}
}

func (s *Solver) newShapedQuery(ctx context.Context, from, to string, shape Shape) (engine.ShapedQuery, error) {
	if len(shape.Via) > MaxVia {
		return engine.ShapedQuery{}, fmt.Errorf("a ladder can be sent through at most %d words", MaxVia)
	}
	if shape.Exactly < 0 || shape.Exactly > MaxExactly {
		return engine.ShapedQuery{}, fmt.Errorf("a ladder can be asked to have from 1 to %d steps", MaxExactly)
	}
	ends, err := s.newQuery(ctx, from, to)
	if err != nil {
		return engine.ShapedQuery{}, err
	}
	query := engine.ShapedQuery{Query: ends, Steps: shape.Exactly, OneOrder: shape.OneOrder}
	for _, text := range shape.Via {
		word, err := s.lookUpLeniently(text)
		if err != nil {
			return engine.ShapedQuery{}, err
		}
		query.Via = append(query.Via, word)
	}
	return query, nil
}
