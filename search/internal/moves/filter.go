package moves

import (
	"errors"
	"math"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/bitset"
	"github.com/wordladder/wordladder/search/internal/branchless"
)

// A Filter says which words a step may land on. It is safe for concurrent use,
// and a nil one admits all.
type Filter struct {
	top     int
	avoided *WordSet
}

const anyRank = math.MaxInt

// NewFilter bars the words of a worse rank than top, unless that is 0, and the
// avoided ones. It returns nil if that leaves nothing to bar.
func NewFilter(top int, avoided *WordSet) (*Filter, error) {
	switch {
	case top < 0:
		return nil, errors.New("the top rank cannot be negative")
	case top > 0:
		return &Filter{top: top, avoided: avoided}, nil
	case avoided != nil:
		return &Filter{top: anyRank, avoided: avoided}, nil
	default:
		return nil, nil
	}
}

// NewFilterOf is NewFilter for words that have yet to be spelt.
func NewFilterOf(ix *index.Index, top int, avoid []string) (*Filter, error) {
	avoided, err := NewWordSet(ix, avoid)
	if err != nil {
		return nil, err
	}
	return NewFilter(top, avoided)
}

// Prepare looks up the avoided words of a length, for Avoids and Admits. That is needed unless the length is loaded.
func (f *Filter) Prepare(length int) error {
	_, err := f.avoidedOf(length)
	return err
}

func (f *Filter) avoidedOf(length int) (bitset.Set, error) {
	if f == nil {
		return nil, nil
	}
	return f.avoided.ofLength(length)
}

// Avoids reports whether a word is one of the avoided.
func (f *Filter) Avoids(word index.Term) bool { return f != nil && f.avoided.Has(word) }

// Admits reports whether a step may land on a listed word.
func (f *Filter) Admits(word index.Term) bool {
	return f == nil || word.Rank <= f.top && !f.avoided.Has(word)
}

// Top returns the worst rank that the filter admits.
func (f *Filter) Top() int {
	if f == nil {
		return anyRank
	}
	return f.top
}

// A lengthFilter is a Filter in terms of one length's IDs, for a search's inner loop.
type lengthFilter struct {
	words   *index.Lexicon
	top     int
	avoided bitset.Set // nil if none is
}

func (f *Filter) forLength(length int, words *index.Lexicon) lengthFilter {
	avoided, _ := f.avoidedOf(length) // its words are loaded
	return lengthFilter{words: words, top: f.Top(), avoided: avoided}
}

// oneIfAdmitted returns 1 or 0, for its caller to add up: a branch on it could not be predicted.
func (f *lengthFilter) oneIfAdmitted(id index.ID) int {
	commonEnough := branchless.OneIf(f.top == anyRank || f.words.Rank(id) <= f.top)
	return commonEnough &^ branchless.OneIf(f.avoided.Has(id))
}

// keepAdmitted is [Graph.KeepAdmitted] for the nodes of the length's own graph.
func (f *lengthFilter) keepAdmitted(nodes []Node, exempt Node) (kept int) {
	kept = len(nodes)
	if f.top != anyRank {
		kept = keepCommon(nodes, f.words, f.top, exempt)
	}
	if f.avoided != nil {
		kept = KeepUnavoided(nodes[:kept], f.avoided, exempt)
	}
	return kept
}

func keepCommon(nodes []Node, words *index.Lexicon, top int, exempt Node) (kept int) {
	firstHub := Node(words.Len())
	for i, node := range nodes {
		rank := 0
		if node < firstHub && node != exempt {
			rank = words.Rank(node)
		}
		if kept != i {
			nodes[i], nodes[kept] = nodes[kept], node
		}
		kept += branchless.OneIf(rank <= top)
	}
	return kept
}

// KeepUnavoided is [Graph.KeepAdmitted] for a set of nodes to avoid.
func KeepUnavoided(nodes []Node, avoided bitset.Set, exempt Node) (kept int) {
	// Few words are avoided, as a rule, so most often nothing need move.
	for kept < len(nodes) && !avoided.Has(nodes[kept]) {
		kept++
	}
	for i := kept; i < len(nodes); i++ {
		node := nodes[i]
		nodes[i], nodes[kept] = nodes[kept], node
		kept += branchless.OneIf(!avoided.Has(node) || node == exempt)
	}
	return kept
}
