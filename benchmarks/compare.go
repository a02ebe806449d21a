// Package benchmarks times the three search algorithms against each other. The
// comparison with other programs is in the nested module under peers.
package benchmarks

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/wordladder/wordladder/benchmarks/internal/draw"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
)

// ErrDisagreement is returned if two algorithms give different answers.
var ErrDisagreement = errors.New("the algorithms disagree")

// Options tune [Compare]. The zero value is ready to use.
type Options struct {
	// Length, unless 0, is the only word length to draw pairs from.
	Length int
	// Pairs is how many to draw, at most a million. Zero means 200.
	Pairs int
	Seed  uint64
	// From and To, if set, are the only pair, in place of any that are drawn.
	From, To string
	// Moves is the kind of step.
	Moves search.Moves
	// NaiveTime bounds the naive solver, which answers as many pairs as fit. Zero means five seconds.
	NaiveTime time.Duration
}

// A Timing is one algorithm's result. Its means are over the pairs that it answered.
type Timing struct {
	Algorithm search.Algorithm `json:"algorithm"`
	Pairs     int              `json:"pairs"`
	PerQuery  time.Duration    `json:"ns_per_query"`
	Visited   float64          `json:"words_visited"`
	// SpeedUp is against the naive solver, on the pairs that it answered. It is 0 if it answered none.
	SpeedUp float64 `json:"speed_up"`
}

const (
	maxPairs         = 1_000_000
	defaultPairs     = 200
	defaultNaiveTime = 5 * time.Second
	// steadyTime is how long a fast algorithm is run, so that the clock's grain does not show.
	steadyTime = 100 * time.Millisecond
)

// Compare times warm steps queries by each algorithm, on one thread and on the
// same connected pairs. The naive solver comes first in the result.
func Compare(ctx context.Context, ix *index.Index, options Options) ([]Timing, error) {
	if ix == nil {
		return nil, errors.New("the index is nil")
	}
	negative := options.Length < 0 || options.Pairs < 0 || options.NaiveTime < 0
	if negative || options.Pairs > maxPairs {
		return nil, fmt.Errorf("no option can be negative, and the most pairs are %d", maxPairs)
	}
	drawn, err := choosePairs(ctx, ix, options)
	if err != nil {
		return nil, err
	}
	naive, err := measureNaive(ctx, ix, options, drawn)
	if err != nil {
		return nil, err
	}
	runs := []run{naive}
	for _, algorithm := range []search.Algorithm{search.BFS, search.Bidirectional} {
		r, err := measure(ctx, ix, search.Options{Algorithm: algorithm, Moves: options.Moves}, drawn)
		if err != nil {
			return nil, err
		}
		runs = append(runs, r)
	}
	return summarize(runs, drawn)
}

// choosePairs returns the pair that the options name, or else draws some.
func choosePairs(ctx context.Context, ix *index.Index, options Options) ([]draw.Pair, error) {
	if options.From != "" || options.To != "" {
		return []draw.Pair{{From: options.From, To: options.To}}, nil
	}
	var lengths []int
	if options.Length > 0 {
		lengths = []int{options.Length}
	}
	choose := draw.Connected
	if options.Moves == search.Anagram { // the only kind that does not join all that changes do
		choose = draw.Anagrams
	}
	return choose(ctx, ix, cmp.Or(options.Pairs, defaultPairs), options.Seed, lengths...)
}

// measureNaive times the naive solver on as many pairs as fit in its time.
func measureNaive(ctx context.Context, ix *index.Index, options Options, drawn []draw.Pair) (run, error) {
	bounded, cancel := context.WithTimeout(ctx, cmp.Or(options.NaiveTime, defaultNaiveTime))
	defer cancel()
	r, err := measure(bounded, ix, search.Options{Algorithm: search.Naive, Moves: options.Moves}, drawn)
	outOfTime := bounded.Err() != nil && ctx.Err() == nil
	if err != nil && !outOfTime {
		return run{}, err
	}
	return r, nil
}

// A run has one algorithm's answer and mean time for each pair that it finished.
type run struct {
	algorithm search.Algorithm
	results   []search.Result
	times     []time.Duration
}

// measure times one algorithm on the pairs. If the context ends, it returns what
// it has along with the error.
func measure(ctx context.Context, ix *index.Index, options search.Options, drawn []draw.Pair) (run, error) {
	r := run{algorithm: options.Algorithm}
	options.Measured = true
	solver, err := search.New(ix, options)
	if err != nil {
		return r, err
	}
	// The first pass warms up. It counts only if it is too slow to repeat,
	// and it may search another way, so a later one replaces its count with its time.
	begun := time.Now()
	for pass := 0; pass == 0 || time.Since(begun) < steadyTime; pass++ {
		for i, pair := range drawn {
			start := time.Now()
			result, err := solver.Steps(ctx, pair.From, pair.To)
			elapsed := time.Since(start)
			switch {
			case err != nil:
				return r, err
			case pass == 0:
				r.results = append(r.results, result)
				r.times = append(r.times, elapsed)
			default:
				r.results[i] = result
				r.times[i] += (elapsed - r.times[i]) / time.Duration(pass) // a running mean
			}
		}
	}
	return r, nil
}

// summarize returns the timing of each run, and checks that their answers agree.
// The naive run must be first, and a complete one last.
func summarize(runs []run, drawn []draw.Pair) ([]Timing, error) {
	naive := runs[0]
	reference := runs[len(runs)-1]
	timings := make([]Timing, len(runs))
	for i, r := range runs {
		t := Timing{Algorithm: r.algorithm, Pairs: len(r.results)}
		for j, result := range r.results {
			want := reference.results[j]
			if result.Steps != want.Steps || result.Reason != want.Reason {
				return nil, fmt.Errorf("%w: from %s to %s, %s takes %d steps and %s takes %d",
					ErrDisagreement, drawn[j].From, drawn[j].To,
					r.algorithm, result.Steps, reference.algorithm, want.Steps)
			}
			t.Visited += float64(result.Visited) / float64(t.Pairs)
		}
		t.PerQuery = sum(r.times) / time.Duration(max(t.Pairs, 1))
		onNaivePairs := sum(r.times[:len(naive.times)])
		t.SpeedUp = float64(sum(naive.times)) / float64(max(onNaivePairs, 1))
		timings[i] = t
	}
	return timings, nil
}

func sum(times []time.Duration) (total time.Duration) {
	for _, t := range times {
		total += t
	}
	return total
}
