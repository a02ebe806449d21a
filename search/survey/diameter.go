package survey

import (
	"context"
	"math"
	"slices"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/wave"
)

// A bounder finds a graph's exact diameter by bounding eccentricities, the
// method of Takes and Kosters.
//
// A word's eccentricity is its distance from the word farthest from it. A
// search from a word of eccentricity e shows that a word d steps away has one
// between max(d, e-d) and e+d. Searches from central words lower the upper
// bounds, and searches from remote ones raise the best distance known, until no
// word could beat it. Real dictionaries need few searches. A graph that looks
// much the same from every word needs one from each, and those are run in bulk.
type bounder struct {
	graph        graph
	wave         wave.Wave
	lower, upper []int32
	crossed      map[index.ID]bool
	// patience is how many words may be visited in one component before the bounds count as stalled.
	patience int

	best     int32
	from, to index.ID
}

const (
	// The bounds have stalled once they have had a few searches, and those have visited so many words.
	fewSearches = 32
	stalledWork = 4 << 20
	// A flood works on a word at every level, so in a very long graph single searches are quicker.
	longForAFlood = 64
)

// farthestPair takes the size of each component, at the place of its first word.
func farthestPair(ctx context.Context, graph graph, sizes []int32, patience int) (from, to index.ID, err error) {
	b := bounder{graph: graph, patience: patience, lower: make([]int32, graph.Len()), upper: slices.Repeat([]int32{math.MaxInt32}, graph.Len()), crossed: map[index.ID]bool{}}
	// The largest component goes first, and its diameter rules out most others by size.
	if err := b.settle(ctx, index.ID(slices.Index(sizes, slices.Max(sizes)))); err != nil {
		return 0, 0, err
	}
	for first, size := range sizes {
		if size-1 > b.best && b.upper[first] == math.MaxInt32 {
			if err := b.settle(ctx, index.ID(first)); err != nil {
				return 0, 0, err
			}
		}
	}
	return b.from, b.to, nil
}

// settle searches one component until none of its words could beat the best.
func (b *bounder) settle(ctx context.Context, first index.ID) error {
	b.search(first)
	members := slices.Clone(b.wave.Reached())
	hopeful := slices.Clone(members)
	for turn := 0; ctx.Err() == nil; turn++ {
		if hopeful = slices.DeleteFunc(hopeful, func(word index.ID) bool { return b.upper[word] <= b.best }); len(hopeful) == 0 {
			break
		}
		if turn*min(len(members), b.patience/fewSearches+1) > b.patience && b.best < longForAFlood {
			return b.settleInBulk(ctx, members, hopeful)
		}
		if turn%2 == 0 {
			b.searchRemote(hopeful)
		} else {
			b.searchCentral(members)
		}
	}
	return ctx.Err()
}

func (b *bounder) searchRemote(hopeful []index.ID) {
	remote := hopeful[0]
	for _, word := range hopeful {
		if b.upper[word] > b.upper[remote] {
			remote = word
		}
	}
	b.search(remote)
	// The words of a large pattern are much alike, and one search bounds them all.
	for _, link := range b.graph.Links(remote) {
		if int(link) >= b.graph.Len() && !b.crossed[link] {
			b.crossed[link] = true
			b.searchHub(link)
		}
	}
}

func (b *bounder) searchCentral(members []index.ID) {
	central, lowest := members[0], int32(math.MaxInt32)
	for _, word := range members {
		if lower := b.lower[word]; lower < b.upper[word] && (lower < lowest ||
			lower == lowest && len(b.graph.Links(word)) > len(b.graph.Links(central))) {
			central, lowest = word, lower
		}
	}
	b.search(central)
}

// spread returns the number of the last level that has words.
func (b *bounder) spread(root index.ID) int32 {
	reachable(&b.wave, b.graph, root)
	return int32(b.wave.Depth() - 1)
}

func (b *bounder) search(root index.ID) {
	eccentricity := b.spread(root)
	if eccentricity > b.best {
		b.best, b.from, b.to = eccentricity, root, slices.Min(b.wave.Level(int(eccentricity)))
	}
	for distance := range eccentricity + 1 {
		for _, word := range b.wave.Level(int(distance)) {
			b.lower[word] = max(b.lower[word], distance, eccentricity-distance)
			b.upper[word] = min(b.upper[word], eccentricity+distance)
		}
	}
}

// searchHub finds a hub's words at level 1. Any word can reach any other by
// going to the nearest of them, stepping across the pattern, and going on.
func (b *bounder) searchHub(hub index.ID) {
	last := b.spread(hub)
	for level := int32(1); level <= last; level++ {
		for _, word := range b.wave.Level(int(level)) {
			b.upper[word] = min(b.upper[word], (level-1)+1+(last-1))
		}
	}
}
