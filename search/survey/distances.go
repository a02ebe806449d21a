package survey

import (
	"context"
	"math"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/flood"
	"github.com/wordladder/wordladder/search/internal/subgraph"
	"github.com/wordladder/wordladder/search/internal/wave"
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

// measureDistances takes the size of each component, at the place of its first word.
// It reports on the words of the large ones as it goes, and returns how many those were.
func measureDistances(ctx context.Context, g graph, sizes []int32, jobs int, report func(words int)) (d *Distances, reported int, err error) {
	source, err := g.sparse()
	if err != nil {
		return nil, 0, err
	}
	cutter, largest := subgraph.NewCutter(source), slices.Index(sizes, slices.Max(sizes))
	tallies := make([]tally, min(jobs, (int(sizes[largest])+flood.Width-1)/flood.Width))
	d = &Distances{PairsBySteps: []int64{}}
	var w wave.Wave
	for first, size := range sizes {
		if size < 2 && first != largest {
			continue
		}
		component := cutter.Cut(reachable(&w, g, index.ID(first)))
		if size <= flood.Width {
			err = tallies[0].addWhole(ctx, component)
		} else {
			err = addInParallel(ctx, tallies, component, report)
			reported += int(size)
		}
		if err != nil {
			return nil, 0, err
		}
		if first == largest {
			d.Center = g.Word(center(component, tallies))
		}
	}
	d.addUp(tallies)
	return d, reported, nil
}

// A tally is one goroutine's share of the sums.
type tally struct {
	flood flood.Flood
	// pairs counts ordered ones, by steps less 1.
	pairs []int64
	// totals has the steps to each word of the latest component.
	totals []int64
	all    []index.ID
}

func (t *tally) add(ctx context.Context, component *subgraph.Graph, sources []index.ID) error {
	t.flood.Start(component, sources)
	for level, left := 0, int64(len(sources))*int64(component.Len()-1); left > 0; level++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		if level == len(t.pairs) {
			t.pairs = append(t.pairs, 0)
		}
		joined := t.flood.Advance()
		t.pairs[level], left = t.pairs[level]+joined, left-joined
	}
	for word := range t.totals {
		t.totals[word] += t.flood.TotalSteps(index.ID(word))
	}
	return nil
}

func (t *tally) begin(component *subgraph.Graph) {
	t.totals = append(t.totals[:0], make([]int64, component.Len())...)
}

// addWhole is for a component that one flood holds.
func (t *tally) addWhole(ctx context.Context, component *subgraph.Graph) error {
	for t.begin(component); len(t.all) < component.Len(); {
		t.all = append(t.all, index.ID(len(t.all)))
	}
	return t.add(ctx, component, t.all[:component.Len()])
}

func addInParallel(ctx context.Context, tallies []tally, component *subgraph.Graph, report func(words int)) error {
	untaken := clusters{component: component, taken: make([]bool, component.Len()), left: component.Len()}
	var group errgroup.Group
	for i := range tallies {
		group.Go(func() error {
			tallies[i].begin(component)
			for sources := untaken.next(); len(sources) > 0; sources = untaken.next() {
				if err := tallies[i].add(ctx, component, sources); err != nil {
					return err
				}
				report(len(sources))
			}
			return nil
		})
	}
	return group.Wait()
}

// clusters deals out a component's words so that those of one flood lie close together.
type clusters struct {
	mutex     sync.Mutex
	component *subgraph.Graph
	taken     []bool
	left      int
	wave      wave.Wave
}

func (c *clusters) next() []index.ID {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	size := min(c.left, flood.Width)
	if c.left -= size; size == 0 {
		return nil
	}
	words := make([]index.ID, 0, size)
	for c.wave.Start(c.component, index.ID(slices.Index(c.taken, false))); len(words) < size; c.wave.Advance(true) {
		for _, word := range c.wave.Frontier() {
			if !c.taken[word] && len(words) < size {
				c.taken[word], words = true, append(words, word)
			}
		}
	}
	return words
}

// center uses the tallies' totals, which are those of the component that was added last.
func center(component *subgraph.Graph, tallies []tally) (best index.ID) {
	lowest := int64(math.MaxInt64)
	for word := range index.ID(component.Len()) {
		var total int64
		for i := range tallies {
			total += tallies[i].totals[word]
		}
		if origin := component.Origin(word); total < lowest || total == lowest && origin < best {
			best, lowest = origin, total
		}
	}
	return best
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
		d.PairsBySteps[level] /= 2
		pairs, steps = pairs+float64(d.PairsBySteps[level]), steps+float64(d.PairsBySteps[level])*float64(level+1)
	}
	if pairs > 0 {
		d.MeanSteps = new(steps / pairs)
	}
}
