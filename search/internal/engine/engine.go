// Package engine finds ladders between words that have been looked up.
//
// Each algorithm has a file of its own. They see a graph and its nodes, and
// know nothing of filters. Only the naive one reads words or asks the kind of move.
package engine

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// An Engine answers queries from one index, under any rules. It is safe for
// concurrent use, and keeps a bounded amount of working memory between queries.
type Engine struct {
	index     *index.Index
	worstRank int
	searched  atomic.Bool
	byKind    map[*moves.Kind]func() *pools
}

// New reads nothing of the index but its counts.
func New(ix *index.Index) *Engine {
	e := &Engine{
		index:     ix,
		worstRank: ix.Info().WorstRank,
		byKind:    map[*moves.Kind]func() *pools{},
	}
	for _, kind := range moves.Kinds {
		e.byKind[kind] = sync.OnceValue(func() *pools { return newPools(kind.NewNetwork(ix)) })
	}
	return e
}

// Network returns the dictionary under a kind of move, with all that queries have prepared of it.
func (e *Engine) Network(kind *moves.Kind) moves.Network { return e.byKind[kind]().network }

// Steps finds the length of a shortest ladder, and not the ladder.
func (e *Engine) Steps(ctx context.Context, query Query) (Answer, error) {
	return e.answer(ctx, query, methodOf(query.Algorithm), (*workspace).findSteps)
}

// Commonest finds a shortest ladder: of several, the one with the lowest sum of
// ranks, and then the first in code-point order.
func (e *Engine) Commonest(ctx context.Context, query Query) (Answer, error) {
	return e.answer(ctx, query, methodOf(query.Algorithm), (*workspace).findCommonest)
}

// Familiar finds the ladder that costs least, where a rare word costs more than a common one.
func (e *Engine) Familiar(ctx context.Context, query Query) (Answer, error) {
	if e.worstRank == 1 {
		return e.Commonest(ctx, query)
	}
	return e.answer(ctx, query, byCosts, func(w *workspace, ctx context.Context) (bool, error) {
		return w.findCheapest(ctx, e.worstRank)
	})
}

// AllShortest is Commonest, with the graph of all the shortest ladders, which is nil if there is none.
func (e *Engine) AllShortest(ctx context.Context, query Query) (Answer, *DAG, error) {
	var dag *DAG
	find := func(w *workspace, ctx context.Context) (bool, error) {
		found, err := w.findCommonest(ctx)
		if found {
			dag = newDAG(&w.layers, &w.space, w.answer.Steps)
		}
		return found, err
	}
	answer, err := e.answer(ctx, query, methodOf(query.Algorithm), find)
	return answer, dag, err
}

// Trace is Commonest, and shows visit each level of the search as it is reached.
// It searches even where the index knows that there is no ladder.
func (e *Engine) Trace(ctx context.Context, query Query, visit func(Level)) (Answer, error) {
	return e.answer(ctx, query, methodOf(query.Algorithm), func(w *workspace, ctx context.Context) (bool, error) {
		return w.findTraced(ctx, visit)
	})
}

// Explore shows visit each level around a word, nearest first, for as long as it returns true.
func (e *Engine) Explore(
	ctx context.Context, rules Rules, root index.Term, detail moves.Detail, visit func(Level) bool,
) error {
	query := Query{Rules: rules, From: root, To: root}
	_, err := e.search(ctx, query, byLevels, detail, func(w *workspace, ctx context.Context) (bool, error) {
		return false, w.explore(ctx, visit)
	})
	return err
}

// A finder searches between a workspace's two ends, and fills in its answer.
type finder func(*workspace, context.Context) (found bool, err error)

// answer runs find, unless the two words alone rule a ladder out, and says why if there is none.
func (e *Engine) answer(ctx context.Context, query Query, m method, find finder) (Answer, error) {
	if err := ctx.Err(); err != nil {
		return Answer{}, err
	}
	detail := e.nextDetail(m)
	if !query.To.Listed || query.From.Form == "" {
		return Answer{Outcome: UnknownWord}, nil
	}
	if query.From.Length != query.To.Length && !query.Moves.JoinsLengths() {
		return Answer{Outcome: DifferentLengths}, nil
	}

	answer := Answer{Outcome: NotConnected}
	var err error
	if !query.Filter.Avoids(query.To) {
		answer, err = e.search(ctx, query, m, detail, find)
	}
	if err == nil && answer.Outcome == NotConnected && query.Filter != nil {
		answer.Outcome, err = e.blameFilter(ctx, query, detail)
	}
	if err != nil {
		return Answer{}, err
	}
	return answer, nil
}

// nextDetail spares an engine that is asked only once the work of preparing for many queries.
func (e *Engine) nextDetail(m method) moves.Detail {
	if m == byComparing {
		return moves.WordsOnly
	}
	// Load comes first, since a write would make every processor fetch the flag again.
	if e.searched.Load() || e.searched.Swap(true) {
		return moves.FastLinks
	}
	return moves.HubLinks
}

// search lends find the working memory that it needs.
func (e *Engine) search(ctx context.Context, query Query, m method, detail moves.Detail, find finder) (Answer, error) {
	pool := &e.byKind[query.Moves]().byMethod[m]
	w, err := pool.borrow(ctx)
	if err != nil {
		return Answer{}, err
	}
	defer pool.giveBack(w)

	if err := w.begin(ctx, e.index, query, detail); err != nil {
		return Answer{}, err
	}
	found, err := find(w, ctx)
	// A length that failed to load ends a search early, whatever that then made of it.
	if loadErr := w.space.Err(); loadErr != nil {
		return Answer{}, loadErr
	}
	if !found {
		w.answer.Outcome = NotConnected
	}
	return w.answer, err
}

// blameFilter tells a pair that only the filter keeps apart from one that is not connected.
func (e *Engine) blameFilter(ctx context.Context, query Query, detail moves.Detail) (Outcome, error) {
	query.Filter = nil
	unfiltered, err := e.search(ctx, query, methodOf(query.Algorithm), detail, (*workspace).findAnyLadder)
	if unfiltered.Outcome == Found {
		return Filtered, err
	}
	return NotConnected, err
}
