package puzzle

import "github.com/wordladder/wordladder/search/internal/moves"

// A scout is a breadth-first search that also learns about the shortest
// ladders to each word, so that one search judges every puzzle from its start.
type scout struct {
	board   *board
	paths   []paths
	visited []moves.Node
	// work counts the links followed.
	work int64
}

// paths sums up the shortest ladders from the start to one node.
type paths struct {
	words    int32 // in each ladder; 0 for a node not reached
	count    uint8 // stops at 2
	showable bool  // some ladder has only words that may be shown
}

func newScout(b *board) *scout {
	return &scout{board: b, paths: make([]paths, b.Nodes())}
}

// steps returns the distance of a visited word from the start.
func (s *scout) steps(word moves.Node) int { return int(s.paths[word].words) - 1 }

// run goes so many steps from start, or as far as it can, and returns how far that is.
func (s *scout) run(start moves.Node, steps, top int) (depth int) {
	for _, node := range s.visited {
		s.paths[node] = paths{}
	}
	s.paths[start] = paths{words: 1, count: 1, showable: true}
	s.visited = append(s.visited[:0], start)

	firstHub := moves.Node(s.board.Len())
	frontier := []moves.Node{start}
	for ; depth < steps; depth++ {
		levelStart := len(s.visited)
		words := int32(depth + 2)
		for _, word := range frontier {
			s.extend(word, words, top)
		}
		// Hubs pass their ladders on within the same step, and queue more words as they do.
		frontier = frontier[:0]
		for i := levelStart; i < len(s.visited); i++ {
			if node := s.visited[i]; node < firstHub {
				frontier = append(frontier, node)
			} else {
				s.extend(node, words, top)
			}
		}
		if len(frontier) == 0 {
			break
		}
	}
	return depth
}

// extend passes a node's ladders on to its links, where they will have so many words.
func (s *scout) extend(node moves.Node, words int32, top int) {
	from := s.paths[node]
	links := s.board.Links(node)
	s.work += int64(len(links))
	for _, link := range links {
		to := &s.paths[link]
		if to.words == 0 && !s.board.avoided.Has(link) {
			to.words = words
			s.visited = append(s.visited, link)
		}
		if to.words != words {
			continue
		}
		to.count = min(to.count+from.count, 2)
		if from.showable && !to.showable {
			to.showable = s.board.shows(link, top)
		}
	}
}
