package survey

import (
	"context"
	"math"
	"slices"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/bfs"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// A diameterSearch finds a graph's exact diameter by bounding eccentricities,
// the method of Takes and Kosters.
//
// A word's eccentricity is its distance from the word farthest from it. A
// search from a word of eccentricity e shows that a word d steps away has one
// between max(d, e-d) and e+d. Searches from central words lower the upper
// bounds, and searches from remote ones raise the best distance known, until no
// word could beat it. Real dictionaries need few searches. A graph that looks
// much the same from every word needs one from each, and those are run in bulk.
type diameterSearch struct {
	graph        moves.Snapshot
	search       bfs.Search
	lower, upper []int32
	searchedHubs map[index.ID]bool
	// workLimit is how many words may be visited in one component before the bounds count as stalled.
	workLimit int

	best     int32
	from, to index.ID
}

const (
	unbounded = math.MaxInt32
	// The bounds have stalled once they have had a few searches, and those have visited so many words.
	fewSearches      = 32
	defaultWorkLimit = 4 << 20
	// A bulk search works on a word at every level, so from this diameter on single searches are quicker.
	tooLongForBulk = 64
)

// farthestPair returns the two ends of a longest shortest ladder.
// It needs the size of each component, at the place of its first word.
func farthestPair(
	ctx context.Context, graph moves.Snapshot, sizes []int32, workLimit int,
) (from, to index.ID, err error) {
	d := diameterSearch{
		graph:        graph,
		lower:        make([]int32, graph.Len()),
		upper:        slices.Repeat([]int32{unbounded}, graph.Len()),
		searchedHubs: map[index.ID]bool{},
		workLimit:    workLimit,
	}
	// The largest component goes first, and its diameter rules out most others by size.
	if err := d.settle(ctx, largestComponent(sizes)); err != nil {
		return 0, 0, err
	}
	for first, size := range sizes {
		if size-1 <= d.best || d.upper[first] != unbounded {
			continue
		}
		if err := d.settle(ctx, index.ID(first)); err != nil {
			return 0, 0, err
		}
	}
	return d.from, d.to, nil
}

// settle searches one component until none of its words could beat the best.
func (d *diameterSearch) settle(ctx context.Context, first index.ID) error {
	d.searchFromWord(first)
	members := slices.Clone(d.search.Reached())
	candidates := slices.Clone(members)
	workPerSearch := min(len(members), d.workLimit/fewSearches+1)
	for searches := 0; ctx.Err() == nil; searches++ {
		candidates = slices.DeleteFunc(candidates, func(word index.ID) bool { return d.upper[word] <= d.best })
		if len(candidates) == 0 {
			break
		}
		hasStalled := searches*workPerSearch > d.workLimit
		if hasStalled && d.best < tooLongForBulk {
			return d.settleInBulk(ctx, members, candidates)
		}
		if searches%2 == 0 {
			d.searchFromRemote(candidates)
		} else {
			d.searchFromCentral(members)
		}
	}
	return ctx.Err()
}

func (d *diameterSearch) settleInBulk(ctx context.Context, members, candidates []index.ID) error {
	source, err := d.graph.Sparse()
	if err != nil {
		return err
	}
	bulk := newBulkSearch(source, members, candidates)
	for {
		remote, found := bulk.findRemote(ctx, int(d.best))
		if !found {
			return ctx.Err()
		}
		d.searchFromWord(remote)
	}
}

// searchFromRemote searches from the candidate with the highest upper bound.
func (d *diameterSearch) searchFromRemote(candidates []index.ID) {
	remote := candidates[0]
	for _, word := range candidates {
		if d.upper[word] > d.upper[remote] {
			remote = word
		}
	}
	d.searchFromWord(remote)
	// The words of a large pattern are much alike, and one search bounds them all.
	for _, link := range d.graph.Links(remote) {
		if int(link) >= d.graph.Len() && !d.searchedHubs[link] {
			d.searchedHubs[link] = true
			d.searchFromHub(link)
		}
	}
}

// searchFromCentral searches from the unsettled word with the lowest lower bound, and then the most links.
func (d *diameterSearch) searchFromCentral(members []index.ID) {
	central := members[0]
	lowest := int32(unbounded)
	for _, word := range members {
		lower := d.lower[word]
		if lower >= d.upper[word] || lower > lowest {
			continue
		}
		if lower < lowest || len(d.graph.Links(word)) > len(d.graph.Links(central)) {
			central = word
			lowest = lower
		}
	}
	d.searchFromWord(central)
}

// lastLevelFrom searches a whole component, and returns the number of the last level that has words.
func (d *diameterSearch) lastLevelFrom(root index.ID) int32 {
	d.search.Component(d.graph, root)
	return int32(d.search.Depth() - 1)
}

func (d *diameterSearch) searchFromWord(root index.ID) {
	eccentricity := d.lastLevelFrom(root)
	if eccentricity > d.best {
		d.best = eccentricity
		d.from = root
		d.to = slices.Min(d.search.Level(int(eccentricity)))
	}
	for distance := range eccentricity + 1 {
		for _, word := range d.search.Level(int(distance)) {
			d.lower[word] = max(d.lower[word], distance, eccentricity-distance)
			d.upper[word] = min(d.upper[word], eccentricity+distance)
		}
	}
}

// searchFromHub finds a hub's words at level 1. Any word can reach any other by
// going to the nearest of them, stepping across the pattern, and going on.
func (d *diameterSearch) searchFromHub(hub index.ID) {
	last := d.lastLevelFrom(hub)
	for level := int32(1); level <= last; level++ {
		for _, word := range d.search.Level(int(level)) {
			d.upper[word] = min(d.upper[word], (level-1)+1+(last-1))
		}
	}
}
