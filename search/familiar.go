package search

import (
	"cmp"
	"container/heap"
	"context"
	"slices"
	"strings"
)

// rarestCost is how many steps on the commonest words are worth one on the rarest.
const rarestCost = 4

// A route is a way from a word to the target. Its cost includes landing on that word.
type route struct {
	node  node
	word  string
	cost  int64
	steps int
	next  *route
}

// stepCost runs from 1 to rarestCost, in units that keep it a whole number.
func (q *query) stepCost(rank int) int64 {
	return int64(q.worstRank-1) + (rarestCost-1)*int64(rank-1)
}

// findFamiliar is Dijkstra's algorithm, from the target back to the start, in
// O(E + N log N) time. The cost lies on words and not on steps, so the first
// route to reach a word is its best, and each word is queued only once.
func (q *query) findFamiliar(ctx context.Context) (found bool, err error) {
	if q.source == q.target {
		q.result.Ladder = []string{q.result.To}
		return true, nil
	}
	if !q.mayConnect() {
		return false, nil
	}
	q.forward.Start(&q.space, q.source)
	firstSteps := slices.Sorted(slices.Values(q.forward.Spread([]node{q.source})))
	q.forward.Start(&q.space, q.target)
	for open := (routes{{node: q.target, word: q.result.To, steps: 1}}); len(open) > 0 && ctx.Err() == nil; {
		best := open.takeBest()
		q.result.Visited = q.forward.Visited()
		if _, isFirstStep := slices.BinarySearch(firstSteps, best.node); isFirstStep {
			q.result.Steps, q.result.Ladder = best.steps, []string{q.result.From}
			for r := best; r != nil; r = r.next {
				q.result.Ladder = append(q.result.Ladder, r.word)
			}
			return true, nil
		}
		for _, n := range q.forward.Spread([]node{best.node}) {
			word, rank := q.entry(n)
			heap.Push(&open, &route{n, word, best.cost + q.stepCost(rank), best.steps + 1, best})
		}
	}
	return false, ctx.Err()
}

// routes is a heap with the best route on top.
type routes []*route

func (r routes) Len() int      { return len(r) }
func (r routes) Swap(i, j int) { r[i], r[j] = r[j], r[i] }

func (r routes) Less(i, j int) bool {
	a, b := r[i], r[j]
	return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(a.steps, b.steps), strings.Compare(a.word, b.word)) < 0
}

func (r *routes) Push(item any) { *r = append(*r, item.(*route)) }

func (r *routes) Pop() any {
	last := (*r)[len(*r)-1]
	*r = (*r)[:len(*r)-1]
	return last
}

func (r *routes) takeBest() *route { return heap.Pop(r).(*route) }
