package puzzle

import (
	"context"
	"fmt"
	"iter"
	"slices"
)

// A lengthRange is some word lengths, from min to max.
type lengthRange struct{ min, max int }

// A chooser deals out the picks of a plan, for whichever par is next.
// Where the plan's lengths are graphs of their own, it draws one for each puzzle.
type chooser struct {
	grader *grader
	plan   resolvedPlan
	// graphs has the lengths of each graph.
	graphs []lengthRange
	random random

	// These are made when they are first needed.
	pickers map[lengthRange]*picker
	streams map[streamKey]stream
	// unspent has, for each par, the graphs that may have more puzzles.
	unspent map[Par][]lengthRange
}

type streamKey struct {
	graph lengthRange
	par   Par
}

// A stream is the picks of one graph at one par.
type stream struct {
	next func() (pick, error, bool)
	stop func()
}

// newChooser returns a chooser, which must be closed.
func newChooser(g *grader, plan resolvedPlan) *chooser {
	c := &chooser{
		grader:  g,
		plan:    plan,
		graphs:  graphsOf(g, plan),
		random:  newRandom(^plan.Seed), // so as not to draw what a picker does
		pickers: map[lengthRange]*picker{},
		streams: map[streamKey]stream{},
		unspent: map[Par][]lengthRange{},
	}
	for _, par := range plan.Pars {
		c.unspent[par] = slices.Clone(c.graphs)
	}
	return c
}

// graphsOf returns those of a plan's lengths that have words: together if its moves join them, and otherwise apart.
func graphsOf(g *grader, plan resolvedPlan) []lengthRange {
	joinsLengths := g.rules.Moves.JoinsLengths()
	var graphs []lengthRange
	for _, info := range g.index.Info().Lengths {
		switch length := info.Length; {
		case length < plan.Length || length > max(plan.Length, plan.MaxLength):
		case joinsLengths && len(graphs) > 0:
			graphs[0].max = length
		case joinsLengths || plan.fixedEnd == nil || plan.fixedEnd.Length == length:
			graphs = append(graphs, lengthRange{min: length, max: length})
		}
	}
	return graphs
}

func (c *chooser) close() {
	for _, s := range c.streams {
		s.stop()
	}
}

// next returns another pick of a par.
func (c *chooser) next(ctx context.Context, par Par) (pick, error) {
	for len(c.unspent[par]) > 0 {
		if err := ctx.Err(); err != nil {
			return pick{}, err
		}
		drawn := c.random.below(len(c.unspent[par]))
		key := streamKey{graph: c.unspent[par][drawn], par: par}
		if err := c.open(ctx, key); err != nil {
			return pick{}, err
		}
		picked, err, found := c.streams[key].next()
		if err == nil {
			err = c.pickers[key.graph].board.Err()
		}
		if found || err != nil {
			return picked, err
		}
		c.unspent[par] = slices.Delete(c.unspent[par], drawn, drawn+1)
	}
	if len(c.unspent) > 1 {
		return pick{}, fmt.Errorf("%w at par %v", ErrTooFew, par)
	}
	return pick{}, ErrTooFew
}

// open makes a stream and its picker, unless they exist.
func (c *chooser) open(ctx context.Context, key streamKey) error {
	if c.pickers[key.graph] == nil {
		b, err := newBoard(ctx, c.grader, key.graph)
		if err != nil {
			return err
		}
		const leastWindow = 1024
		window := max(startsInMemory/len(c.plan.Pars)/len(c.graphs), leastWindow)
		c.pickers[key.graph] = newPicker(c.grader.index, b, c.plan, window)
	}
	if c.streams[key].next == nil {
		next, stop := iter.Pull2(c.pickers[key.graph].picks(ctx, key.par))
		c.streams[key] = stream{next: next, stop: stop}
	}
	return nil
}
