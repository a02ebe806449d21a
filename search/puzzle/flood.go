package puzzle

import "github.com/wordladder/wordladder/index"

// A flood is a breadth-first search that also learns about the shortest
// ladders to each word, so that one search judges every puzzle from its start.
type flood struct {
	board   *board
	paths   []paths
	visited []index.ID
	// work counts the links followed.
	work int64
}

// paths sums up the shortest ladders from the start to one node.
type paths struct {
	words  int32 // in each ladder; 0 for a node not reached
	count  uint8 // stops at 2
	common bool  // some ladder has only words that may be shown
}

func newFlood(b *board) *flood {
	return &flood{board: b, paths: make([]paths, b.Nodes())}
}

func (f *flood) steps(node index.ID) int { return int(f.paths[node].words) - 1 }

// run goes so many steps from start, or as far as it can, and returns how far that is.
func (f *flood) run(start index.ID, steps, top int) (depth int) {
	for _, node := range f.visited {
		f.paths[node] = paths{}
	}
	f.paths[start], f.visited = paths{1, 1, true}, append(f.visited[:0], start)
	for frontier := []index.ID{start}; depth < steps; depth++ {
		level, words := len(f.visited), int32(depth+2)
		for _, word := range frontier {
			f.extend(word, words, top)
		}
		// Hubs pass their ladders on within the same step, and queue more words as they do.
		var next []index.ID
		for i := level; i < len(f.visited); i++ {
			if node := f.visited[i]; int(node) < f.board.Len() {
				next = append(next, node)
			} else {
				f.extend(node, words, top)
			}
		}
		if len(next) == 0 {
			break
		}
		frontier = next
	}
	return depth
}

func (f *flood) extend(node index.ID, words int32, top int) {
	from, links := f.paths[node], f.board.Links(node)
	f.work += int64(len(links))
	for _, link := range links {
		to := &f.paths[link]
		if to.words == 0 && !f.board.avoided.has(link) {
			to.words, f.visited = words, append(f.visited, link)
		}
		if to.words == words {
			to.count = min(to.count+from.count, 2)
			to.common = to.common || from.common && f.board.shows(link, top)
		}
	}
}
