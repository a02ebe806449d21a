package puzzle

import (
	"context"
	"math"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/bitset"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// A board is the words that a puzzle may use, and the steps between them.
type board struct {
	moves.Graph
	// The nodes of the ends are numbered from firstEnd.
	ends     ends
	firstEnd moves.Node
	// No ladder lands on an avoided word, and no answer shows an unshown one.
	avoided, unshown bitset.Set
	// reach bounds the steps of any shortest ladder from each end.
	reach []int
}

// newBoard returns the board for some lengths that are in one graph. The first must have words.
func newBoard(ctx context.Context, g *grader, lengths lengthRange) (*board, error) {
	ends, err := newEnds(g.index, lengths)
	if err != nil {
		return nil, err
	}
	b := &board{Graph: g.engine.Network(g.rules.Moves).NewGraph(), ends: ends}
	if err := b.Open(ctx, lengths.min, moves.FastLinks, nil); err != nil {
		return nil, err
	}
	b.firstEnd = b.FirstNode(lengths.min)
	b.boundReach()
	b.avoided, err = moves.NodesOf(b, g.avoided)
	if err != nil {
		return nil, err
	}
	b.unshown, err = moves.NodesOf(b, g.unshown)
	if err != nil {
		return nil, err
	}
	return b, nil
}

// boundReach bounds each end's ladders by the size of its component, where that is known.
func (b *board) boundReach() {
	b.reach = make([]int, b.ends.count)
	if _, known := b.Component(b.firstEnd); !known {
		for end := range b.reach {
			b.reach[end] = math.MaxInt
		}
		return
	}
	sizes := make([]int, b.Len())
	for word := range moves.Node(b.Len()) {
		component, _ := b.Component(word)
		sizes[component]++
	}
	for end := range index.ID(b.ends.count) {
		word := b.firstEnd + end
		component, _ := b.Component(word)
		// A shortest ladder from a word holds only one of its neighbours.
		b.reach[end] = sizes[component] - max(moves.Degree(b, word), 1)
	}
}

// endAt returns the ID of a node among the ends, if it is one.
func (b *board) endAt(node moves.Node) (id index.ID, isEnd bool) {
	id = node - b.firstEnd
	return id, node >= b.firstEnd && int(id) < b.ends.count
}

// shows reports whether a word may be in the answer to a puzzle of words of rank top or better.
func (b *board) shows(node moves.Node, top int) bool {
	if id, isEnd := b.endAt(node); isEnd {
		return b.ends.rank(id) <= top && !b.unshown.Has(node)
	}
	return b.Rank(node) <= top && !b.unshown.Has(node)
}
