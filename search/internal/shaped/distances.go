package shaped

import (
	"context"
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

// measureDistances leaves its tables unfinished if the context ends.
func measureDistances(ctx context.Context, graph Graph, shape Shape) distances {
	d := distances{toStop: make([]distanceTable, len(shape.Stops)), leastRank: math.MaxInt}
	between := withoutStops{Graph: graph, stops: shape.Stops}
	var search bfs.Search
	for i := 1; i < len(shape.Stops); i++ {
		d.toStop[i] = make(distanceTable, graph.Len())
		search.Start(between, shape.Stops[i])
		for len(search.Frontier()) > 0 && ctx.Err() == nil {
			for _, word := range search.Frontier() {
				d.toStop[i][word] = uint8(min(search.Depth()+1, math.MaxUint8))
				d.leastRank = min(d.leastRank, graph.Rank(word))
			}
			if search.Depth()+1 == shape.Steps { // nothing farther is of use
				break
			}
			search.Expand(true)
		}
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
