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
	// ends are the words of the puzzles' length, whose nodes are numbered from firstEnd.
	ends     *index.Lexicon
	firstEnd moves.Node
	// No ladder lands on an avoided word, and no answer shows an unshown one.
	avoided, unshown bitset.Set
	// reach bounds the steps of any shortest ladder from each end.
	reach []int
}

func newBoard(ctx context.Context, g *grader, length int) (*board, error) {
	ends, err := g.index.Lexicon(length)
	if err != nil {
		return nil, err
	}
	b := &board{Graph: g.engine.Network(g.rules.Moves).NewGraph(), ends: ends}
	if err := b.Open(ctx, length, moves.FastLinks, nil); err != nil {
		return nil, err
	}
	if ends.Len() == 0 {
		return b, nil
	}
	b.firstEnd = b.FirstNode(length)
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
	b.reach = make([]int, b.ends.Len())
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
	for end := range index.ID(b.ends.Len()) {
		word := b.firstEnd + end
		component, _ := b.Component(word)
		// A shortest ladder from a word holds only one of its neighbours.
		b.reach[end] = sizes[component] - max(moves.Degree(b, word), 1)
	}
}

// endAt returns the ID of a node among the ends, if it is one.
func (b *board) endAt(node moves.Node) (id index.ID, isEnd bool) {
	id = node - b.firstEnd
	return id, node >= b.firstEnd && int(id) < b.ends.Len()
}

// shows reports whether a node may be in the answer to a puzzle of words of rank top or better.
func (b *board) shows(node moves.Node, top int) bool {
	if id, isEnd := b.endAt(node); isEnd {
		return b.ends.Rank(id) <= top && !b.unshown.Has(node)
	}
	if int(node) >= b.Len() { // a hub
		return true
	}
	words, id := b.Locate(node)
	return words.Rank(id) <= top && !b.unshown.Has(node)
}
