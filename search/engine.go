package search

import (
	"context"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/semaphore"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/editgraph"
)

// An engine is what a Solver shares with those derived from it: all that
// depends on the index and not on the options.
type engine struct {
	index     *index.Index
	worstRank int
	searched  atomic.Bool

	changePools, editPools func() *pools
}

func newEngine(ix *index.Index) *engine {
	info := ix.Info()
	e := &engine{index: ix, worstRank: info.WorstRank}
	e.changePools = sync.OnceValue(func() *pools {
		largest := 0
		for _, l := range info.Lengths {
			largest = max(largest, l.Words)
		}
		return newPools(largest, func() moveGraph { return &changeMoves{index: ix} })
	})
	e.editPools = sync.OnceValue(func() *pools {
		graph := editgraph.New(ix)
		return newPools(graph.Len(), func() moveGraph { return &editMoves{Reader: editgraph.Reader{Graph: graph}, index: ix} })
	})
	return e
}

// A method is a way to search, with its own kind of working memory.
type method int

const (
	byWaves method = iota
	byCosts
	byComparing
	methods
)

func (e *engine) pool(moves Moves, m method) *pool {
	if moves == Edit {
		return &e.editPools()[m]
	}
	return &e.changePools()[m]
}

// nextForm spares an engine that is asked only once the work of preparing for many questions.
func (e *engine) nextForm(m method) form {
	switch {
	case m == byComparing:
		return wordsOnly
	case e.searched.Load() || e.searched.Swap(true):
		return expandedGraph
	default:
		return hubGraph
	}
}

// poolBytes bounds the working memory of one pool, unless two queries need more.
const poolBytes = 64 << 20

// pools are those of one kind of move. Each method has its own, so that slow queries hold up no quick ones.
type pools [methods]pool

func newPools(words int, newGraph func() moveGraph) *pools {
	const leastBytes = 64 << 10
	p := new(pools)
	for m, bytesPerWord := range [methods]int64{byWaves: 3, byCosts: 20, byComparing: 120} {
		p[m].room = semaphore.NewWeighted(max(2, poolBytes/(leastBytes+bytesPerWord*int64(words))))
		p[m].newGraph = newGraph
	}
	return p
}

// A pool lends working memory to a bounded number of queries, and has the rest wait their turn.
type pool struct {
	room     *semaphore.Weighted
	newGraph func() moveGraph

	mutex sync.Mutex
	idle  []*query // the last is the likeliest to be in the processor's cache
}

func (p *pool) borrow(ctx context.Context) (*query, error) {
	if err := p.room.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(p.idle) == 0 {
		return &query{space: space{moveGraph: p.newGraph()}}, nil
	}
	q := p.idle[len(p.idle)-1]
	p.idle = p.idle[:len(p.idle)-1]
	return q, nil
}

func (p *pool) giveBack(q *query) {
	p.mutex.Lock()
	p.idle = append(p.idle, q)
	p.mutex.Unlock()
	p.room.Release(1)
}
