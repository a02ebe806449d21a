package puzzle

import (
	"github.com/wordladder/wordladder/search/internal/bfs"
	"github.com/wordladder/wordladder/search/internal/branchless"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// A scout is a breadth-first search that also learns about the shortest
// ladders to each word, so that one search judges every puzzle from its start.
type scout struct {
	*board
	// countsLadders is set if paths need their counts, which takes a second look at every link.
	countsLadders bool
	// work counts the links followed.
	work int64

	search bfs.Search
	paths  []paths
	// hubs are those that have paths.
	hubs []moves.Node
}

// paths sums up the shortest ladders from the start to one node. Its
// facts are numbers, so that they can be passed on without a branch.
type paths struct {
	words    int32 // in each ladder; 0 for a node not reached
	count    uint8 // stops at 2
	showable uint8 // 1 if some ladder has only words that may be shown
}

func newScout(b *board, countsLadders bool) *scout {
	return &scout{board: b, countsLadders: countsLadders, paths: make([]paths, b.Nodes())}
}

// Gather implements [bfs.Graph], and counts the work.
func (s *scout) Gather(buffer, nodes []moves.Node) []moves.Node {
	links := s.board.Gather(buffer, nodes)
	s.work += int64(len(links) - len(buffer))
	return links
}

// Partition implements [bfs.Filter].
func (s *scout) Partition(nodes []moves.Node) (kept int) {
	if s.avoided == nil {
		return len(nodes)
	}
	return moves.KeepUnavoided(nodes, s.avoided, moves.NoNode)
}

// visited returns the words that the last run reached.
func (s *scout) visited() []moves.Node { return s.search.Reached() }

// steps returns the distance of a visited word from the start.
func (s *scout) steps(word moves.Node) int { return int(s.paths[word].words) - 1 }

// run goes so many steps from start, or as far as it can, and returns how far that is.
func (s *scout) run(start moves.Node, steps, top int) (depth int) {
	for _, nodes := range [][]moves.Node{s.visited(), s.hubs} {
		for _, node := range nodes {
			s.paths[node] = paths{}
		}
	}
	s.hubs = s.hubs[:0]
	s.paths[start] = paths{words: 1, count: 1, showable: 1}
	s.search.Start(s, start)
	for ; depth < steps; depth++ {
		s.search.Expand(true)
		if len(s.search.Frontier()) == 0 {
			break
		}
		s.learnLevel(depth+1, top)
	}
	return depth
}

// learnLevel fills in the paths of the newest level, from those of the level before.
func (s *scout) learnLevel(level, top int) {
	words := int32(level + 1)
	for _, word := range s.search.Level(level) {
		s.paths[word].words = words
	}
	oldHubs := len(s.hubs)
	for _, word := range s.search.Level(level - 1) {
		if s.countsLadders || s.paths[word].showable == 1 {
			s.passOn(word, words)
		}
	}
	for _, hub := range s.hubs[oldHubs:] {
		s.passOn(hub, words)
	}
	for _, word := range s.search.Level(level) {
		if s.paths[word].showable == 1 && !s.shows(word, top) {
			s.paths[word].showable = 0
		}
	}
}

// passOn gives a node's ladders to those of its links where they will have so many words.
func (s *scout) passOn(node moves.Node, words int32) {
	from := s.paths[node]
	firstHub := moves.Node(s.Len())
	for _, link := range s.Links(node) {
		to := &s.paths[link]
		if link >= firstHub && to.words == 0 {
			to.words = words
			s.hubs = append(s.hubs, link)
		}
		isNext := uint8(branchless.OneIf(to.words == words))
		to.count = min(to.count+from.count*isNext, 2)
		to.showable |= from.showable & isNext
	}
}
