package puzzle

import (
	"context"
	"math"
	"slices"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/internal/editgraph"
	"github.com/wordladder/wordladder/search/internal/subgraph"
)

// A board is the words that a puzzle may use, and the steps between them.
type board struct {
	subgraph.Source
	// ends are the words of the puzzles' length, which are numbered from first.
	ends  *index.Lexicon
	first index.ID
	// rank returns that of any word. err reports a length that could not be loaded.
	rank func(index.ID) int
	err  func() error

	avoided, hidden bitset
	// reach bounds the steps of any shortest ladder from each end.
	reach []int
}

type bitset []uint64

func (b bitset) has(n index.ID) bool { return b != nil && b[n/64]>>(n%64)&1 != 0 }

func newBoard(ctx context.Context, ix *index.Index, plan Plan) (*board, error) {
	words, err := ix.Graph(plan.Length)
	if err != nil {
		return nil, err
	}
	b := &board{Source: words, ends: words.Lexicon, rank: words.Rank, err: func() error { return nil }, reach: make([]int, words.Len())}
	firstOf := func(length int) (first index.ID, onBoard bool) { return 0, length == plan.Length }
	if plan.Moves == search.Edit && words.Len() > 0 {
		edits := &editgraph.Reader{Graph: editgraph.New(ix)}
		edits.Begin(ctx)
		b.Source, b.first, b.err = edits, edits.First(plan.Length), edits.Err
		b.rank = func(word index.ID) int {
			length, id := edits.Locate(word)
			lexicon, _ := ix.Lexicon(length) // loaded already, since one of its words was reached
			return lexicon.Rank(id)
		}
		b.reach = slices.Repeat([]int{math.MaxInt}, words.Len())
		firstOf = func(length int) (index.ID, bool) { return edits.First(length), true }
	} else {
		b.boundByComponents(words)
	}
	if b.avoided, err = b.mark(ix, plan.Avoid, firstOf); err != nil {
		return nil, err
	}
	b.hidden, err = b.mark(ix, plan.Hide, firstOf)
	return b, err
}

func (b *board) boundByComponents(words *index.Graph) {
	sizes := make([]int, words.Len())
	for word := range index.ID(words.Len()) {
		sizes[words.Component(word)]++
	}
	for word := range index.ID(words.Len()) {
		// A shortest ladder from a word holds only one of its neighbours.
		b.reach[word] = sizes[words.Component(word)] - max(words.Degree(word), 1)
	}
}

func (b *board) mark(ix *index.Index, texts []string, firstOf func(length int) (index.ID, bool)) (marked bitset, err error) {
	for _, text := range texts {
		word, length, err := ix.Spell(text)
		if err != nil {
			continue // it is on no board
		}
		first, onBoard := firstOf(length)
		if !onBoard {
			continue
		}
		words, err := ix.Lexicon(length)
		if err != nil {
			return nil, err
		}
		if id, listed := words.Find(word); listed {
			if marked == nil {
				marked = make(bitset, b.Nodes()/64+1)
			}
			marked[(first+id)/64] |= 1 << ((first + id) % 64)
		}
	}
	return marked, nil
}

// end returns the place of a node among the ends, if it is one.
func (b *board) end(node index.ID) (id index.ID, isEnd bool) {
	return node - b.first, node >= b.first && int(node-b.first) < b.ends.Len()
}

// shows reports whether a node may be in the answer to a puzzle of words of rank top or better.
func (b *board) shows(node index.ID, top int) bool {
	return int(node) >= b.Len() || b.rank(node) <= top && !b.hidden.has(node) && !b.avoided.has(node)
}
