package search

import (
	"cmp"
	"context"
)

// A finder searches between a query's two ends, and fills in its result if there is a ladder.
type finder func(*query, context.Context) (found bool, err error)

// A question is two words that a search may join, and how to search.
type question struct {
	start, target term
	method        method
	form          form
	filter        *filter
}

func (s *Solver) answer(ctx context.Context, from, to string, m method, find finder) (Result, error) {
	if s.index == nil {
		return Result{}, errNoIndex
	}
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	ask := question{method: m, form: s.engine.nextForm(m), filter: s.filter}
	result, err := s.resolveEndpoints(&ask, from, to)
	if err != nil || result.Reason != "" {
		return result, err
	}
	found := false
	if !s.filter.avoids(result.To) {
		found, err = s.search(ctx, &ask, &result, find)
	}
	if !found && err == nil {
		result.Reason, err = s.whyNot(ctx, ask)
	}
	if err != nil {
		return Result{}, err
	}
	return result, nil
}

// resolveEndpoints looks up the two words. The result has a Reason if no search is needed.
func (s *Solver) resolveEndpoints(ask *question, from, to string) (result Result, err error) {
	if ask.form == hubGraph {
		s.preload(from, to)
	}
	if ask.start, err = s.lookUp(from); err != nil {
		return Result{}, err
	}
	if ask.target, err = s.lookUpLeniently(to); err != nil {
		return Result{}, err
	}
	result = Result{From: ask.start.word, To: ask.target.word, Unlisted: !ask.start.listed}
	if !ask.target.listed {
		result.Reason = UnknownWord
	} else if s.moves == Change && ask.start.length != ask.target.length {
		result.Reason = DifferentLengths
	}
	return result, nil
}

// preload reads a length's words and patterns side by side, which the look-ups
// and the search would do in turn. They also meet any error again, and report it.
func (s *Solver) preload(from, to string) {
	_, length, _ := s.index.Spell(from)
	if _, other, _ := s.index.Spell(to); other == length {
		_, _ = s.index.PatternGraph(length)
	}
}

// search lends find the working memory that it needs.
func (s *Solver) search(ctx context.Context, ask *question, result *Result, find finder) (found bool, err error) {
	pool := s.engine.pool(s.moves, ask.method)
	q, err := pool.borrow(ctx)
	if err != nil {
		return false, err
	}
	defer pool.giveBack(q)
	if err := q.enter(ctx, ask.start, ask.target, ask.form, ask.filter); err != nil {
		return false, err
	}
	q.index, q.algorithm, q.moves, q.result = s.index, s.algorithm, s.moves, *result
	found, err = find(q, ctx)
	*result = q.result
	return found, cmp.Or(q.Err(), err)
}

// whyNot tells a pair that only the filter keeps apart from one that is not connected.
func (s *Solver) whyNot(ctx context.Context, ask question) (Reason, error) {
	if ask.filter == nil {
		return NotConnected, nil
	}
	ask.filter, ask.method = nil, s.method()
	connected, err := s.search(ctx, &ask, new(Result), (*query).findAnyLadder)
	if connected {
		return Filtered, err
	}
	return NotConnected, err
}
