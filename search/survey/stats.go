// Package survey measures and exports the whole graph of a dictionary, in which
// words are joined if they are one step apart.
package survey

import (
	"context"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/dictionaries/parallel"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// Options tune [Stats]. The zero value is ready to use.
type Options struct {
	// Length, unless 0, is the only word length to measure.
	Length int
	// Jobs bounds how many lengths are measured at once. Zero means one for each processor.
	Jobs int
	// Progress, if set, is told how many words are done, from one goroutine at a time.
	Progress func(done, total int)

	// Moves, if they join lengths, make one graph of them all.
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
	rules := search.Options{Moves: options.Moves, Top: options.Top, Avoid: options.Avoid}
	scope, err := newScope(ix, options.Length, rules)
	if err != nil {
		return nil, err
	}
	s := &surveyor{scope: scope, options: options, jobs: parallel.Jobs(options.Jobs)}
	for _, part := range s.parts {
		s.total += part.Words
	}

	group, ctx := errgroup.WithContext(ctx)
	if options.Distances {
		group.SetLimit(1) // the work is in a few components, so it is shared out within each
	} else {
		group.SetLimit(s.jobs)
	}
	stats := make([]LengthStats, len(s.parts))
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

// report tells the caller that so many more words are done.
func (s *surveyor) report(words int) {
	if s.options.Progress == nil || words == 0 {
		return
	}
	s.reporting.Lock()
	defer s.reporting.Unlock()
	s.done += words
	s.options.Progress(s.done, s.total)
}

// measure returns the statistics of one part, which are zero if all its words are left out.
func (s *surveyor) measure(ctx context.Context, part index.LengthInfo) (LengthStats, error) {
	graph, err := s.graph(ctx, part)
	if err != nil {
		return LengthStats{}, err
	}
	if graph.Len() == 0 {
		s.report(part.Words)
		return LengthStats{}, nil
	}
	sizes := componentSizes(graph)
	stats := LengthStats{Length: part.Length, Words: graph.Len()}
	stats.countEdges(graph)
	stats.countComponents(sizes)

	from, to, err := farthestPair(ctx, graph, sizes, defaultWorkLimit)
	if err != nil {
		return LengthStats{}, err
	}
	longest, err := s.ladder(ctx, graph, min(from, to), max(from, to))
	if err != nil {
		return LengthStats{}, err
	}
	stats.Diameter = longest.Steps
	stats.Longest = longest.Ladder

	reported := 0
	if s.options.Distances {
		stats.Distances, reported, err = measureDistances(ctx, graph, sizes, s.jobs, s.report)
	}
	s.report(part.Words - reported)
	return stats, err
}

func (l *LengthStats) countEdges(graph moves.Snapshot) {
	for word := range index.ID(graph.Len()) {
		degree := moves.Degree(graph, word)
		l.Edges += int64(degree)
		l.MaxDegree = max(l.MaxDegree, degree)
	}
	l.Edges /= 2 // each was counted from both ends
}

func (l *LengthStats) countComponents(sizes []int32) {
	for _, size := range sizes {
		if size > 0 {
			l.Components++
		}
		if size == 1 {
			l.Aloof++
		}
		l.LargestComponent = max(l.LargestComponent, int(size))
	}
}
