// Package survey measures and exports the whole graph of a dictionary, in which
// words are joined if they are one step apart.
package survey

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
)

// Options tune [Stats]. The zero value is ready to use.
type Options struct {
	// Length, unless 0, is the only word length to measure.
	Length int
	// Jobs bounds how many lengths are measured at once. Zero means one for each processor.
	Jobs int
	// Progress, if set, is told how many words are done, from one goroutine at a time.
	Progress func(done, total int)

	// Moves, if [search.Edit], makes one graph of all lengths.
	Moves search.Moves
	// Top, unless 0, leaves out the words of a worse rank, and Avoid leaves out those that it lists.
	Top   int
	Avoid []string
	// Distances adds [Distances], whose time grows with the square of the largest component.
	Distances bool
}

// LengthStats describes the graph of the words of one length, or under edit moves that of all, as length 0.
type LengthStats struct {
	Length int   `json:"length"`
	Words  int   `json:"words"`
	Edges  int64 `json:"edges"`
	// Components includes each of the Aloof words, which have no neighbour.
	Components       int `json:"components"`
	Aloof            int `json:"aloof"`
	LargestComponent int `json:"largest_component"`
	MaxDegree        int `json:"max_degree"`
	// Diameter is the most steps that any shortest ladder takes, and Longest is such a ladder.
	Diameter int      `json:"diameter"`
	Longest  []string `json:"longest"`
	// Distances is nil unless it was asked for.
	*Distances
}

// Stats measures each length that has words, shortest first.
func Stats(ctx context.Context, ix *index.Index, options Options) ([]LengthStats, error) {
	scope, err := newScope(ix, options.Length, search.Options{Moves: options.Moves, Top: options.Top, Avoid: options.Avoid})
	if err != nil {
		return nil, err
	}
	s := &surveyor{scope: scope, options: options, jobs: cmp.Or(max(options.Jobs, 0), runtime.GOMAXPROCS(0))}
	for _, part := range s.parts {
		s.total += part.Words
	}
	stats := make([]LengthStats, len(s.parts))
	group, ctx := errgroup.WithContext(ctx)
	if group.SetLimit(s.jobs); options.Distances {
		group.SetLimit(1) // the work is in a few components, so it is shared out within each
	}
	for i, part := range s.parts {
		group.Go(func() (err error) {
			stats[i], err = s.measure(ctx, part)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return slices.DeleteFunc(stats, func(l LengthStats) bool { return l.Words == 0 }), nil
}

// A surveyor is one call of [Stats].
type surveyor struct {
	*scope
	options Options
	jobs    int

	reporting   sync.Mutex
	done, total int
}

func (s *surveyor) report(words int) {
	if s.options.Progress != nil && words > 0 {
		s.reporting.Lock()
		defer s.reporting.Unlock()
		s.done += words
		s.options.Progress(s.done, s.total)
	}
}

func (s *surveyor) measure(ctx context.Context, part index.LengthInfo) (LengthStats, error) {
	g, err := s.graph(ctx, part.Length)
	if err != nil || g.Len() == 0 {
		s.report(part.Words)
		return LengthStats{}, err
	}
	stats, sizes := count(g)
	from, to, err := farthestPair(ctx, g, sizes, stalledWork)
	if err != nil {
		return LengthStats{}, err
	}
	longest, err := s.solver.Solve(ctx, g.Word(min(from, to)), g.Word(max(from, to)))
	stats.Length, stats.Diameter, stats.Longest = part.Length, longest.Steps, longest.Ladder
	reported := 0
	if err == nil && s.options.Distances {
		stats.Distances, reported, err = measureDistances(ctx, g, sizes, s.jobs, s.report)
	}
	s.report(part.Words - reported)
	return stats, err
}

// count also returns the size of each component, at the place of its first word.
func count(g graph) (stats LengthStats, sizes []int32) {
	stats.Words, sizes = g.Len(), make([]int32, g.Len())
	for word := range index.ID(g.Len()) {
		neighbors := degree(g, word)
		stats.Edges += int64(neighbors)
		stats.MaxDegree = max(stats.MaxDegree, neighbors)
		sizes[g.Component(word)]++
	}
	stats.Edges /= 2
	for _, size := range sizes {
		stats.Components += int(min(size, 1))
		stats.LargestComponent = max(stats.LargestComponent, int(size))
		if size == 1 {
			stats.Aloof++
		}
	}
	return stats, sizes
}
