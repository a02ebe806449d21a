// Package survey measures and exports the whole graph of a dictionary, in which
// words are joined if they differ in one letter.
package survey

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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
}

// LengthStats describes the graph of the words of one length.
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
}

// Stats measures each length that has words, shortest first.
func Stats(ctx context.Context, ix *index.Index, options Options) ([]LengthStats, error) {
	lengths, err := chooseLengths(ix, options.Length)
	if err != nil {
		return nil, err
	}
	solver, err := search.New(ix, search.Options{})
	if err != nil {
		return nil, err
	}
	var done, total int
	for _, l := range lengths {
		total += l.Words
	}
	var reporting sync.Mutex
	stats := make([]LengthStats, len(lengths))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(cmp.Or(max(options.Jobs, 0), runtime.GOMAXPROCS(0)))
	for i, l := range lengths {
		group.Go(func() (err error) {
			if stats[i], err = measure(ctx, ix, solver, l.Length); err != nil || options.Progress == nil {
				return err
			}
			reporting.Lock()
			defer reporting.Unlock()
			done += l.Words
			options.Progress(done, total)
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return stats, nil
}

func chooseLengths(ix *index.Index, only int) ([]index.LengthInfo, error) {
	if ix == nil {
		return nil, errors.New("the index is nil")
	}
	if only < 0 {
		return nil, fmt.Errorf("no word has %d letters", only)
	}
	return slices.DeleteFunc(ix.Info().Lengths, func(l index.LengthInfo) bool { return only != 0 && l.Length != only }), nil
}

func measure(ctx context.Context, ix *index.Index, solver *search.Solver, length int) (LengthStats, error) {
	if err := ctx.Err(); err != nil {
		return LengthStats{}, err
	}
	graph, err := ix.Graph(length)
	if err != nil {
		return LengthStats{}, err
	}
	stats := LengthStats{Length: length, Words: graph.Len()}
	sizes := make([]int32, graph.Len())
	for word := range index.ID(graph.Len()) {
		degree := graph.Degree(word)
		stats.Edges += int64(degree)
		stats.MaxDegree = max(stats.MaxDegree, degree)
		sizes[graph.Component(word)]++
	}
	stats.Edges /= 2
	for _, size := range sizes {
		stats.Components += int(min(size, 1))
		stats.LargestComponent = max(stats.LargestComponent, int(size))
		if size == 1 {
			stats.Aloof++
		}
	}
	from, to, err := farthestPair(ctx, graph, sizes)
	if err != nil {
		return LengthStats{}, err
	}
	longest, err := solver.Solve(ctx, graph.Word(min(from, to)), graph.Word(max(from, to)))
	stats.Diameter, stats.Longest = longest.Steps, longest.Ladder
	return stats, err
}
