package shaped

import (
	"cmp"
	"math"
	"slices"

	"github.com/wordladder/wordladder/search/internal/bfs"
)

// never is more steps than any ladder has. A few of them can be added up.
const never = math.MaxInt32 >> 6

// distances say how far each word is from each stop, by way of no other stop.
// They take no account of the words that a ladder has used, so they are lower bounds.
type distances struct {
	// toStop has a table for each stop but the first.
	toStop []distanceTable
	// inReach counts the words in the last table.
	inReach int
	// leastRank is the best rank of any word in the tables.
	leastRank int
	// isWhole is unset if some table stops short of words that it could reach.
	isWhole bool
}

// A distanceTable has 1 plus the steps from each word, as far as a byte can count, or 0 for no way.
// So it also says which words the filter admits.
type distanceTable []uint8

func (t distanceTable) reaches(word node) bool { return t[word] != 0 }

func (t distanceTable) stepsFrom(word node) int {
	if !t.reaches(word) {
		return never
	}
	return int(t[word]) - 1
}

// measureDistances goes only so far past each leg's shortest as a ladder with that slack could use.
// It leaves its tables unfinished if the context ends.
func (t *trail) measureDistances(slack int) distances {
	stops := t.shape.Stops
	d := distances{toStop: make([]distanceTable, len(stops)), leastRank: math.MaxInt, isWhole: true}
	between := withoutStops{Graph: t.graph, stops: stops}
	var search bfs.Search
	for i := 1; i < len(stops); i++ {
		table := make(distanceTable, t.graph.Len())
		firstWords := t.appendNeighbors(nil, stops[i-1])
		farthest := cmp.Or(t.shape.Steps, never) - 1
		search.Start(between, stops[i])
		for len(search.Frontier()) > 0 && t.work.ctx.Err() == nil {
			for _, word := range search.Frontier() {
				table[word] = uint8(min(search.Depth()+1, math.MaxUint8))
				d.leastRank = min(d.leastRank, t.graph.Rank(word))
			}
			if slices.ContainsFunc(firstWords, table.reaches) {
				farthest = min(farthest, search.Depth()+slack)
			}
			if search.Depth() == farthest {
				d.isWhole = false
				break
			}
			search.Expand(true)
		}
		d.toStop[i] = table
		d.inReach = search.Visited()
	}
	return d
}

// withoutStops is a graph in which no step lands on a stop.
type withoutStops struct {
	Graph
	stops []node
}

// Partition implements [bfs.Filter].
func (g withoutStops) Partition(nodes []node) (kept int) {
	for i, n := range nodes[:g.Graph.Partition(nodes)] {
		if !slices.Contains(g.stops, n) {
			nodes[i], nodes[kept] = nodes[kept], n
			kept++
		}
	}
	return kept
}
