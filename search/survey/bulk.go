package survey

import (
	"context"
	"slices"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/flood"
	"github.com/wordladder/wordladder/search/internal/subgraph"
)

// A bulk settles a component by floods. Only two hopeful words can be further
// apart than the best pair, so a word is cleared once it is near all of those.
type bulk struct {
	component *subgraph.Graph
	flood     flood.Flood
	hopeful   []index.ID
	isHopeful []bool
}

func (b *bounder) settleInBulk(ctx context.Context, members, hopeful []index.ID) error {
	source, err := b.graph.sparse()
	if err != nil {
		return err
	}
	slices.Sort(members)
	k := bulk{component: subgraph.NewCutter(source).Cut(members), isHopeful: make([]bool, len(members))}
	for _, word := range hopeful {
		at, _ := slices.BinarySearch(members, word)
		k.hopeful, k.isHopeful[at] = append(k.hopeful, index.ID(at)), true
	}
	slices.Sort(k.hopeful)
	for ctx.Err() == nil {
		k.clearHubs(ctx, int(b.best))
		remote, found := k.findRemote(ctx, int(b.best))
		if !found {
			break
		}
		b.search(k.component.Origin(remote))
	}
	return ctx.Err()
}

func (k *bulk) spread(sources []index.ID, steps int) {
	k.flood.Start(k.component, sources)
	for range steps {
		k.flood.Advance()
	}
}

func (k *bulk) forget() {
	k.hopeful = slices.DeleteFunc(k.hopeful, func(word index.ID) bool { return !k.isHopeful[word] })
}

// clearHubs clears all the words of a hub with one bit, if one step to spare lets them cross it first.
func (k *bulk) clearHubs(ctx context.Context, best int) {
	var hubs []index.ID
	for hub := k.component.Len(); hub < k.component.Nodes(); hub++ {
		hubs = append(hubs, index.ID(hub))
	}
	hopes := make([]int, k.component.Nodes())
	for len(k.hopeful) > flood.Width && ctx.Err() == nil {
		clear(hopes)
		for _, word := range k.hopeful {
			for _, link := range k.component.Links(word) {
				hopes[link]++
			}
		}
		if hubs = slices.DeleteFunc(hubs, func(hub index.ID) bool { return hopes[hub] < 2 }); len(hubs) == 0 {
			return
		}
		slices.SortStableFunc(hubs, func(a, b index.ID) int { return hopes[b] - hopes[a] })
		sources := hubs[:min(len(hubs), flood.Width)]
		k.spread(sources, best-1)
		near := k.flood.ReachingAll(k.hopeful)
		for bit, hub := range sources {
			for _, word := range k.component.Links(hub) {
				k.isHopeful[word] = k.isHopeful[word] && !near.Has(bit)
			}
		}
		hubs = hubs[len(sources):]
		k.forget()
	}
}

// findRemote clears words until it finds one that is more than best steps from another.
func (k *bulk) findRemote(ctx context.Context, best int) (word index.ID, found bool) {
	for len(k.hopeful) > 0 && ctx.Err() == nil {
		sources := k.hopeful[:min(len(k.hopeful), flood.Width)]
		k.spread(sources, best)
		if at := slices.IndexFunc(k.hopeful, func(word index.ID) bool { return !k.flood.IsReachedByAll(word) }); at >= 0 {
			return k.hopeful[at], true
		}
		for _, source := range sources {
			k.isHopeful[source] = false
		}
		k.forget()
	}
	return 0, false
}
