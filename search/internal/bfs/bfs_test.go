package bfs

import (
	"slices"
	"testing"

	"github.com/wordladder/wordladder/index"
)

// A listGraph has the links of each node. Those from words on are hubs.
type listGraph struct {
	words int
	links [][]index.ID
}

func (g listGraph) Len() int   { return g.words }
func (g listGraph) Nodes() int { return len(g.links) }

func (g listGraph) Gather(buffer, nodes []index.ID) []index.ID {
	for _, node := range nodes {
		buffer = append(buffer, g.links[node]...)
	}
	return buffer
}

// Word 0 is next to 1, which shares hub 5 with 2 and 3. Word 4 is next to 3.
var example = listGraph{words: 5, links: [][]index.ID{{1}, {0, 5}, {5}, {5, 4}, {3}, {1, 2, 3}}}

func TestCrossingAHubCostsNoStep(t *testing.T) {
	var search Search
	search.Component(example, 0)
	for steps, want := range [][]index.ID{{0}, {1}, {2, 3}, {4}} {
		if got := search.Level(steps); !slices.Equal(got, want) {
			t.Errorf("level %d is %v, want %v", steps, got, want)
		}
	}
}

func TestTwoSearchesMeet(t *testing.T) {
	var forward, backward Search
	forward.Start(example, 0)
	forward.StartOpposite(&backward, 4)
	if forward.Expand(true) || backward.Expand(true) {
		t.Fatal("they met too soon")
	}
	if !forward.Expand(true) {
		t.Fatal("they did not meet")
	}
	if got := forward.AppendMeeting(nil); !slices.Equal(got, []index.ID{3}) {
		t.Errorf("they met at %v", got)
	}
}
