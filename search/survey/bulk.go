package survey

import (
	"context"
	"slices"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/multibfs"
	"github.com/wordladder/wordladder/search/internal/subgraph"
)

// A bulkSearch rules out the candidates of one component, hundreds at a time.
//
// A candidate is a word that may yet be an end of a longer ladder than the best
// so far. Both ends of such a ladder are candidates, so a word is ruled out once
// it is near all of those.
type bulkSearch struct {
	component   *subgraph.Graph
	search      multibfs.Search
	candidates  []index.ID
	isCandidate []bool
}

// newBulkSearch takes a component's words, which it sorts, and those of them that are candidates.
func newBulkSearch(source subgraph.Source, members, candidates []index.ID) *bulkSearch {
	slices.Sort(members)
	b := &bulkSearch{
		component:   subgraph.NewCutter(source).Cut(members),
		isCandidate: make([]bool, len(members)),
	}
	for _, word := range candidates {
		at, _ := slices.BinarySearch(members, word)
		b.candidates = append(b.candidates, index.ID(at))
		b.isCandidate[at] = true
	}
	slices.Sort(b.candidates)
	return b
}

// findRemote returns a word, by its number in the source, that is more than best steps from another, if any is.
func (b *bulkSearch) findRemote(ctx context.Context, best int) (word index.ID, found bool) {
	b.ruleOutByHubs(ctx, best)
	for len(b.candidates) > 0 && ctx.Err() == nil {
		sources := b.candidates[:min(len(b.candidates), multibfs.Width)]
		b.searchFrom(sources, best)
		for _, candidate := range b.candidates {
			if !b.search.IsReachedByAll(candidate) {
				return b.component.Origin(candidate), true
			}
		}
		for _, source := range sources {
			b.isCandidate[source] = false
		}
		b.dropRuledOut()
	}
	return 0, false
}

// ruleOutByHubs rules out all the words of a hub with one bit, if one step to spare lets them cross it first.
func (b *bulkSearch) ruleOutByHubs(ctx context.Context, best int) {
	var hubs []index.ID
	for hub := b.component.Len(); hub < b.component.Nodes(); hub++ {
		hubs = append(hubs, index.ID(hub))
	}
	candidatesOf := make([]int, b.component.Nodes())
	for len(b.candidates) > multibfs.Width && ctx.Err() == nil {
		clear(candidatesOf)
		for _, word := range b.candidates {
			for _, link := range b.component.Links(word) {
				candidatesOf[link]++
			}
		}
		hubs = slices.DeleteFunc(hubs, func(hub index.ID) bool { return candidatesOf[hub] < 2 })
		if len(hubs) == 0 {
			return
		}
		slices.SortStableFunc(hubs, func(x, y index.ID) int { return candidatesOf[y] - candidatesOf[x] })
		sources := hubs[:min(len(hubs), multibfs.Width)]
		hubs = hubs[len(sources):]

		b.searchFrom(sources, best-1)
		nearAll := b.search.ReachingAll(b.candidates)
		for bit, hub := range sources {
			if !nearAll.Has(bit) {
				continue
			}
			for _, word := range b.component.Links(hub) {
				b.isCandidate[word] = false
			}
		}
		b.dropRuledOut()
	}
}

func (b *bulkSearch) searchFrom(sources []index.ID, steps int) {
	b.search.Start(b.component, sources)
	for range steps {
		b.search.Expand()
	}
}

func (b *bulkSearch) dropRuledOut() {
	b.candidates = slices.DeleteFunc(b.candidates, func(word index.ID) bool { return !b.isCandidate[word] })
}
