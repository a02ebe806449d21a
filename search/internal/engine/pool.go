package engine

import (
	"context"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/wordladder/wordladder/search/internal/moves"
)

// A method is a way to search, with its own kind of working memory.
type method int

const (
	byLevels method = iota
	byCosts
	byComparing
	byShape
	methodCount
)

func methodOf(algorithm Algorithm) method {
	if algorithm == Naive {
		return byComparing
	}
	return byLevels
}

// poolBytes bounds the working memory of one pool, unless two queries need more.
const poolBytes = 64 << 20

// pools are those of one kind of move. Each method has its own, so that slow queries hold up no quick ones.
type pools struct {
	network  moves.Network
	byMethod [methodCount]pool
}

func newPools(network moves.Network) *pools {
	const leastBytes = 64 << 10
	bytesPerWord := [methodCount]int64{byLevels: 3, byCosts: 20, byComparing: 120, byShape: 50}
	words := int64(network.MostWords())
	p := &pools{network: network}
	for m := range methodCount {
		workspaces := poolBytes / (leastBytes + bytesPerWord[m]*words)
		p.byMethod[m].room = semaphore.NewWeighted(max(2, workspaces))
		p.byMethod[m].network = network
	}
	return p
}

// A pool lends working memory to a bounded number of queries, and has the rest wait their turn.
type pool struct {
	room    *semaphore.Weighted
	network moves.Network

	mutex sync.Mutex
	idle  []*workspace // the last is the likeliest to be in the processor's cache
}

func (p *pool) borrow(ctx context.Context) (*workspace, error) {
	if err := p.room.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(p.idle) == 0 {
		walker, _ := p.network.(moves.Walker)
		return &workspace{space: space{whole: p.network.NewGraph(), walker: walker}}, nil
	}
	last := len(p.idle) - 1
	w := p.idle[last]
	p.idle = p.idle[:last]
	return w, nil
}

func (p *pool) giveBack(w *workspace) {
	p.mutex.Lock()
	p.idle = append(p.idle, w)
	p.mutex.Unlock()
	p.room.Release(1)
}
