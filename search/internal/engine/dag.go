package engine

import (
	"iter"
	"math/big"
	"slices"
	"strings"
)

// A DAG is the directed graph whose paths are all the shortest ladders of one
// query. It never changes, and so is safe for concurrent use.
type DAG struct {
	words  []string // for each place, with "" for a hub
	edges  []edge   // in the order of the layers
	next   [][]Place
	target Place
	steps  int
}

// newDAG copies the layers out of a query's working memory.
func newDAG(l *layers, s *space, steps int) *DAG {
	d := &DAG{
		words: make([]string, len(l.nodes)),
		edges: slices.Clone(l.edges),
		next:  make([][]Place, len(l.nodes)),
		steps: steps,
	}
	for i, n := range l.nodes {
		if !s.isHub(n) {
			d.words[i] = s.word(n)
		}
		if n == s.target {
			d.target = Place(i)
		}
	}
	for _, e := range d.edges {
		d.next[e.from] = append(d.next[e.from], e.to)
	}
	return d
}

// Places returns a number above every place.
func (d *DAG) Places() int { return len(d.words) }

// Word returns the word at a place.
func (d *DAG) Word(at Place) string { return d.words[at] }

func (d *DAG) isHub(at Place) bool { return d.words[at] == "" }

// Successors returns the words that can follow one, in code-point order.
func (d *DAG) Successors(at Place) []Place {
	words := make([]Place, 0, len(d.next[at]))
	for _, next := range d.next[at] {
		if d.isHub(next) {
			words = append(words, d.next[next]...)
		} else {
			words = append(words, next)
		}
	}
	d.Sort(words)
	return words
}

// Sort puts words in code-point order.
func (d *DAG) Sort(words []Place) {
	slices.SortFunc(words, func(a, b Place) int { return strings.Compare(d.words[a], d.words[b]) })
}

// Count returns the number of ladders, without listing them. A nil DAG has none.
func (d *DAG) Count() *big.Int {
	if d == nil {
		return new(big.Int)
	}
	return d.countWays(func(Place, *big.Int) {})
}

// countWays returns the number of ways from the start to the target, and shows visit the number from
// each place on the way. It keeps a number only while it is needed, since each may have thousands of digits.
func (d *DAG) countWays(visit func(at Place, ways *big.Int)) *big.Int {
	usesLeft := make([]int32, len(d.words))
	for _, e := range d.edges {
		usesLeft[e.to]++
	}
	ways := make([]*big.Int, len(d.words))
	ways[d.target] = big.NewInt(1)
	var spare []*big.Int
	for _, e := range d.edges {
		if ways[e.from] == nil && len(spare) > 0 {
			ways[e.from] = spare[len(spare)-1].SetInt64(0)
			spare = spare[:len(spare)-1]
		} else if ways[e.from] == nil {
			ways[e.from] = new(big.Int)
		}
		ways[e.from].Add(ways[e.from], ways[e.to])
		usesLeft[e.to]--
		if usesLeft[e.to] == 0 {
			visit(e.to, ways[e.to])
			spare = append(spare, ways[e.to])
		}
	}
	visit(0, ways[0])
	return ways[0]
}

// Ladders yields every ladder in code-point order, each in a slice of its own.
// Its memory does not grow with their number.
func (d *DAG) Ladders() iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		ladder := make([]string, d.steps+1)
		// untried holds, for each step of the ladder in hand, the words yet to be tried there.
		untried := make([][]Place, d.steps+1)
		untried[0] = []Place{0}
		for step := 0; step >= 0; {
			if len(untried[step]) == 0 {
				step--
				continue
			}
			at := untried[step][0]
			untried[step] = untried[step][1:]
			ladder[step] = d.words[at]
			if step < d.steps {
				step++
				untried[step] = d.Successors(at)
			} else if !yield(slices.Clone(ladder)) {
				return
			}
		}
	}
}

// Shares returns, for each place, the share of all the ladders that pass through it.
func (d *DAG) Shares() []float64 {
	const mostBits = 256 // far more than a share can show
	ways := make([]big.Float, len(d.words))
	d.countWays(func(at Place, count *big.Int) {
		var exact big.Float
		exact.SetInt(count)
		ways[at].Copy(exact.SetPrec(min(exact.Prec(), mostBits)))
	})
	shares := make([]float64, len(d.words))
	shares[0] = 1
	var part, whole big.Float
	for _, e := range slices.Backward(d.edges) {
		part.Set(&ways[e.to])
		whole.Set(&ways[e.from])
		ratio, _ := part.Quo(&part, &whole).Float64()
		shares[e.to] += shares[e.from] * ratio
	}
	return shares
}

// WordsByStep returns the words that ladders have at each step, from the start to the target.
func (d *DAG) WordsByStep() [][]Place {
	stepOf := make([]int, len(d.words))
	for _, e := range slices.Backward(d.edges) {
		stepOf[e.to] = stepOf[e.from]
		if !d.isHub(e.to) {
			stepOf[e.to]++
		}
	}
	byStep := make([][]Place, d.steps+1)
	for at := range Place(len(d.words)) {
		if !d.isHub(at) {
			byStep[stepOf[at]] = append(byStep[stepOf[at]], at)
		}
	}
	for _, words := range byStep {
		d.Sort(words)
	}
	return byStep
}
