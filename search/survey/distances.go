package survey

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/bfs"
	"github.com/wordladder/wordladder/search/internal/moves"
	"github.com/wordladder/wordladder/search/internal/multibfs"
	"github.com/wordladder/wordladder/search/internal/subgraph"
)

// Distances describes the shortest ladders between all pairs of words that have one.
type Distances struct {
	// MeanSteps is nil if no two words are connected.
	MeanSteps *float64 `json:"mean_steps"`
	// PairsBySteps counts the unordered pairs that are 1, 2, … steps apart.
	PairsBySteps []int64 `json:"pairs_by_steps"`
	// Center is the word of the largest component with the lowest mean distance to the others.
	// A tie, of words or of components, goes to the shortest word and then by code point.
	Center string `json:"center"`
}

// measureDistances searches from every word of a graph, given its [componentSizes].
// It reports on the words of the large components as it goes, and returns how many those were.
func measureDistances(
	ctx context.Context, graph moves.Snapshot, sizes []int32, jobs int, report func(words int),
) (_ *Distances, reported int, err error) {
	source, err := graph.Sparse()
	if err != nil {
		return nil, 0, err
	}
	cutter := subgraph.NewCutter(source)
	largest := centralComponent(graph, sizes)
	mostSearches := (int(sizes[largest]) + multibfs.Width - 1) / multibfs.Width
	tallies := make([]tally, min(jobs, mostSearches))
	distances := &Distances{PairsBySteps: []int64{}}

	var search bfs.Search
	for first := range index.ID(len(sizes)) {
		size := int(sizes[first])
		if size < 2 && first != largest {
			continue
		}
		component := cutter.Cut(search.Component(graph, first))
		if size <= multibfs.Width {
			err = tallies[0].addWhole(ctx, component)
		} else {
			err = addInParallel(ctx, tallies, component, report)
			reported += size
		}
		if err != nil {
			return nil, 0, err
		}
		if first == largest {
			distances.Center = centerOf(graph, component, tallies).Word
		}
	}
	distances.addUp(tallies)
	return distances, reported, nil
}

// centralComponent returns the first node of the largest component. Of several, it takes
// the one with the first word, which in an index of forms need not be the first node.
func centralComponent(graph moves.Snapshot, sizes []int32) index.ID {
	central := largestComponent(sizes)
	first := graph.Term(central)
	for word := range index.ID(graph.Len()) {
		component := graph.Component(word)
		if sizes[component] != sizes[central] {
			continue
		}
		if term := graph.Term(word); comesBefore(term, first) {
			central = component
			first = term
		}
	}
	return central
}

// comesBefore orders words by length, and then by code point.
func comesBefore(a, b index.Term) bool {
	return cmp.Or(a.Length-b.Length, strings.Compare(a.Word, b.Word)) < 0
}

// A tally is one goroutine's share of the sums.
type tally struct {
	search multibfs.Search
	// pairs counts ordered ones, by steps less 1.
	pairs []int64
	// totals has the steps to each word of the latest component.
	totals []int64
	// numbers is 0, 1, 2 and so on.
	numbers []index.ID
}

func (t *tally) begin(component *subgraph.Graph) {
	t.totals = append(t.totals[:0], make([]int64, component.Len())...)
}

// add counts the ladders from some words to all the others of their component.
func (t *tally) add(ctx context.Context, component *subgraph.Graph, sources []index.ID) error {
	t.search.Start(component, sources)
	pairsLeft := int64(len(sources)) * int64(component.Len()-1)
	for level := 0; pairsLeft > 0; level++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		if level == len(t.pairs) {
			t.pairs = append(t.pairs, 0)
		}
		joined := t.search.Expand()
		t.pairs[level] += joined
		pairsLeft -= joined
	}
	for word := range t.totals {
		t.totals[word] += t.search.TotalSteps(index.ID(word))
	}
	return nil
}

// addWhole counts all the ladders of a component that one search can hold.
func (t *tally) addWhole(ctx context.Context, component *subgraph.Graph) error {
	t.begin(component)
	for len(t.numbers) < component.Len() {
		t.numbers = append(t.numbers, index.ID(len(t.numbers)))
	}
	return t.add(ctx, component, t.numbers[:component.Len()])
}

func addInParallel(ctx context.Context, tallies []tally, component *subgraph.Graph, report func(words int)) error {
	untaken := clusters{component: component, taken: make([]bool, component.Len()), left: component.Len()}
	var group errgroup.Group
	for i := range tallies {
		group.Go(func() error {
			tallies[i].begin(component)
			for {
				sources := untaken.next()
				if len(sources) == 0 {
					return nil
				}
				if err := tallies[i].add(ctx, component, sources); err != nil {
					return err
				}
				report(len(sources))
			}
		})
	}
	return group.Wait()
}

// clusters deals out a component's words so that those of one search lie close together.
type clusters struct {
	mutex     sync.Mutex
	component *subgraph.Graph
	taken     []bool
	left      int
	search    bfs.Search
}

// next returns the words for one search, or none when all have been dealt.
func (c *clusters) next() []index.ID {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	size := min(c.left, multibfs.Width)
	if size == 0 {
		return nil
	}
	c.left -= size
	words := make([]index.ID, 0, size)
	c.search.Start(c.component, index.ID(slices.Index(c.taken, false)))
	for len(words) < size {
		for _, word := range c.search.Frontier() {
			if !c.taken[word] && len(words) < size {
				c.taken[word] = true
				words = append(words, word)
			}
		}
		c.search.Expand(true)
	}
	return words
}

// centerOf returns the word nearest to the rest of the component that was added last.
func centerOf(graph moves.Snapshot, component *subgraph.Graph, tallies []tally) index.Term {
	var center index.Term
	lowest := int64(math.MaxInt64)
	for word := range index.ID(component.Len()) {
		var total int64
		for i := range tallies {
			total += tallies[i].totals[word]
		}
		if total > lowest {
			continue
		}
		term := graph.Term(component.Origin(word))
		if total < lowest || comesBefore(term, center) {
			center = term
			lowest = total
		}
	}
	return center
}

func (d *Distances) addUp(tallies []tally) {
	for i := range tallies {
		for level, pairs := range tallies[i].pairs {
			if level == len(d.PairsBySteps) {
				d.PairsBySteps = append(d.PairsBySteps, 0)
			}
			d.PairsBySteps[level] += pairs
		}
	}
	var pairs, steps float64
	for level := range d.PairsBySteps {
		d.PairsBySteps[level] /= 2 // each was counted from both ends
		pairs += float64(d.PairsBySteps[level])
		steps += float64(d.PairsBySteps[level]) * float64(level+1)
	}
	if pairs > 0 {
		d.MeanSteps = new(steps / pairs)
	}
}
