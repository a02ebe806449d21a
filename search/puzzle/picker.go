package puzzle

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// defaultPatience is how many links may be followed without finding a puzzle,
// which takes some seconds. It counts work and not time, so that a seed gives
// the same puzzles on any machine.
const defaultPatience = 1_000_000_000

// A picker chooses pairs of words.
type picker struct {
	Options
	graph    *index.Graph
	flood    *flood
	random   *rand.PCG
	patience int64

	taken map[[2]index.ID]bool
	uses  []int
	// reach bounds the steps of any shortest ladder from each word.
	reach []int
}

func newPicker(graph *index.Graph, options Options) *picker {
	p := &picker{
		Options: options, graph: graph, flood: newFlood(graph), random: rand.NewPCG(options.Seed, 0), patience: defaultPatience,
		taken: map[[2]index.ID]bool{}, uses: make([]int, graph.Len()), reach: make([]int, graph.Len()),
	}
	sizes := make([]int, graph.Len())
	for word := range index.ID(graph.Len()) {
		sizes[graph.Component(word)]++
	}
	for word := range index.ID(graph.Len()) {
		// A shortest ladder from a word holds only one of its neighbours.
		p.reach[word] = sizes[graph.Component(word)] - max(graph.Degree(word), 1)
	}
	return p
}

// pick returns up to count new pairs of words of rank top or better. It works
// in rounds, each of which lets a word be used twice as often as the last.
func (p *picker) pick(ctx context.Context, top, count int) (pairs [][2]string, err error) {
	var starts []index.ID
	for word := range index.ID(p.graph.Len()) {
		if p.graph.Rank(word) <= top {
			starts = append(starts, word)
		}
	}
	p.shuffle(starts)
	for quota := 1; len(starts) > 0; quota = min(2*quota, math.MaxInt32/2) {
		unspent := starts[:0]
		for _, start := range starts {
			switch {
			case len(pairs) == count || ctx.Err() != nil:
				return pairs, ctx.Err()
			case p.flood.work > p.patience:
				return pairs, ErrGaveUp
			case p.reach[start] < p.Steps:
				continue
			case p.uses[start] >= quota:
				unspent = append(unspent, start)
				continue
			}
			targets := p.targets(start, top)
			for len(targets) > 0 && len(pairs) < count && max(p.uses[start], p.uses[targets[0]]) < quota {
				pairs, targets = append(pairs, p.take(start, targets[0])), targets[1:]
			}
			if len(targets) > 0 {
				unspent = append(unspent, start)
			}
		}
		starts = unspent
	}
	return pairs, nil
}

func (p *picker) take(start, target index.ID) [2]string {
	p.taken[unordered(start, target)] = true
	p.uses[start]++
	p.uses[target]++
	p.flood.work = 0
	return [2]string{p.graph.Word(start), p.graph.Word(target)}
}

func unordered(a, b index.ID) [2]index.ID { return [2]index.ID{min(a, b), max(a, b)} }

// targets returns the words that make a new puzzle with start, best first.
func (p *picker) targets(start index.ID, top int) []index.ID {
	atPar, depth := p.flood.run(start, p.Steps, top)
	if depth < p.Steps {
		// No word is farther from another than by way of start.
		for _, node := range p.flood.visited {
			if int(node) < p.graph.Len() {
				p.reach[node] = min(p.reach[node], p.flood.steps(node)+depth)
			}
		}
		return nil
	}
	targets := slices.DeleteFunc(atPar, func(word index.ID) bool {
		paths := p.flood.paths[word]
		return !paths.common || p.Unique && paths.count > 1 || p.taken[unordered(start, word)]
	})
	// The order of the graph's links is no part of the promise about seeds.
	slices.Sort(targets)
	p.shuffle(targets)
	shared := make(map[index.ID]int, len(targets))
	for _, word := range targets {
		shared[word] = lettersInPlace(p.graph.Word(start), p.graph.Word(word))
	}
	slices.SortStableFunc(targets, func(a, b index.ID) int { return cmp.Or(p.uses[a]-p.uses[b], shared[a]-shared[b]) })
	return targets
}

func lettersInPlace(a, b string) int {
	same := 0
	for letter := range spelling.Letters(a) {
		other := spelling.First(b)
		if b = b[len(other):]; letter == other {
			same++
		}
	}
	return same
}

// shuffle uses nothing of math/rand but PCG's raw output, which its definition fixes.
func (p *picker) shuffle(words []index.ID) {
	for i := len(words) - 1; i > 0; i-- {
		j, _ := bits.Mul64(p.random.Uint64(), uint64(i+1))
		words[i], words[j] = words[j], words[i]
	}
}
