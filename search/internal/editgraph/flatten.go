package editgraph

import (
	"context"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/dictionaries/parallel"
	"github.com/wordladder/wordladder/index"
)

// FlattenAll works out the links of every word, for a caller that will look at them all.
func (g *Graph) FlattenAll(ctx context.Context) error {
	// Neighbouring lengths share work, so each goroutine takes a run of them: one upwards, and one downwards.
	var taking sync.Mutex
	left := g.index.Info().Lengths
	take := func(fromTop bool) (length int) {
		taking.Lock()
		defer taking.Unlock()
		switch last := len(left) - 1; {
		case last < 0:
		case fromTop:
			length, left = left[last].Length, left[:last]
		default:
			length, left = left[0].Length, left[1:]
		}
		return length
	}
	group, ctx := errgroup.WithContext(ctx)
	for _, fromTop := range []bool{false, true} {
		group.Go(func() error {
			for length := take(fromTop); length > 0; length = take(fromTop) {
				graph, err := g.index.Graph(length)
				if err != nil {
					return err
				}
				if err := g.flatten(ctx, graph, length); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

// flatten works out the links of every word of a length, in time linear in
// the letters of that length and the next.
func (g *Graph) flatten(ctx context.Context, graph *index.Graph, length int) error {
	if g.flat[length].Load() != nil {
		return nil
	}
	shorter, err := g.shorterLinks(ctx, length)
	if err != nil {
		return err
	}
	fromLonger, err := g.shorterLinks(ctx, length+1)
	if err != nil {
		return err
	}
	longer := fromLonger.reversed(graph.Len())

	size := len(shorter.items) + len(longer.items)
	for id := range index.ID(graph.Len()) {
		size += len(graph.Links(id))
	}
	flat := &lists{
		starts: make([]uint32, 1, graph.Len()+1),
		items:  make([]index.ID, 0, size+stride),
	}
	for id := range index.ID(graph.Len()) {
		flat.items = g.appendChanged(flat.items, graph, length, id)
		for _, other := range shorter.at(id) {
			flat.items = append(flat.items, g.firsts[length-1]+other)
		}
		for _, other := range longer.at(id) {
			flat.items = append(flat.items, g.firsts[length+1]+other)
		}
		flat.starts = append(flat.starts, uint32(len(flat.items)))
	}
	flat.items = flat.items[:size+stride]
	g.flat[length].Store(flat)
	return nil
}

// shorterLinks returns, for each word of a length, those that it gives by losing a letter.
func (g *Graph) shorterLinks(ctx context.Context, length int) (*lists, error) {
	leftBehind := g.lengths[length].shorter.Swap(nil)
	if leftBehind != nil {
		return leftBehind, nil
	}
	words, err := g.index.Lexicon(length)
	if err != nil {
		return nil, err
	}
	shorter, err := g.index.Lexicon(length - 1)
	if err != nil {
		return nil, err
	}
	const wordsPerPiece = 8192
	links := &lists{starts: make([]uint32, words.Len()+1)}
	pieces := make([][]index.ID, (words.Len()+wordsPerPiece-1)/wordsPerPiece)
	var group errgroup.Group
	group.SetLimit(parallel.Jobs(0))
	for p := range pieces {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			var found []index.ID
			for id := p * wordsPerPiece; id < min((p+1)*wordsPerPiece, words.Len()); id++ {
				before := len(found)
				found = shorter.NearForm(found, words.Form(index.ID(id)))
				links.starts[id+1] = uint32(len(found) - before)
			}
			pieces[p] = found
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	sizesToStarts(links.starts)
	links.items = slices.Concat(pieces...)
	g.lengths[length].shorter.Store(links)
	return links, nil
}

// sizesToStarts turns sizes into running totals. The size of each list must be in the place after its own.
func sizesToStarts(sizes []uint32) {
	for i := 1; i < len(sizes); i++ {
		sizes[i] += sizes[i-1]
	}
}

// reversed returns, for each of so many words, the lists that hold it, in order.
func (l *lists) reversed(words int) *lists {
	// One place further on than usual: filling a list then moves its start to the next one's.
	starts := make([]uint32, words+2)
	items := make([]index.ID, len(l.items))
	for _, item := range l.items {
		starts[item+2]++
	}
	sizesToStarts(starts)
	for id := range index.ID(len(l.starts) - 1) {
		for _, item := range l.at(id) {
			items[starts[item+1]] = id
			starts[item+1]++
		}
	}
	return &lists{starts: starts[:words+1], items: items}
}
