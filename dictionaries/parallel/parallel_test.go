package parallel

import (
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
)

func TestResultsComeInOrderThoughTheFirstFinishesLast(t *testing.T) {
	secondDone := make(chan struct{})
	var got []int
	err := Pipeline[int, int]{
		Jobs:    2,
		Produce: Each([]int{1, 2, 3}),
		Work: func(_ context.Context, n int) (int, error) {
			switch n {
			case 1:
				<-secondDone
			case 2:
				close(secondDone)
			}
			return n * n, nil
		},
		Consume: func(square int) error {
			got = append(got, square)
			return nil
		},
	}.Run(t.Context())
	if err != nil || !slices.Equal(got, []int{1, 4, 9}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestTheErrorOfTheEarliestItemWins(t *testing.T) {
	errs := []error{errors.New("first"), errors.New("second")}
	secondFailed := make(chan struct{})
	err := Pipeline[int, int]{
		Jobs:    2,
		Produce: Each([]int{0, 1}),
		Work: func(_ context.Context, n int) (int, error) {
			if n == 0 {
				<-secondFailed
			} else {
				close(secondFailed)
			}
			return 0, errs[n]
		},
		Consume: func(int) error { return nil },
	}.Run(t.Context())
	if !errors.Is(err, errs[0]) {
		t.Errorf("got %v", err)
	}
}

func TestAFailedConsumerStopsEndlessWorkAndLeavesNoneRunning(t *testing.T) {
	errFull := errors.New("full")
	var running atomic.Int32
	err := Pipeline[int, int]{
		Produce: func(_ context.Context, emit func(int) error) error {
			for n := 0; ; n++ {
				if err := emit(n); err != nil {
					return err
				}
			}
		},
		Work: func(ctx context.Context, n int) (int, error) {
			running.Add(1)
			defer running.Add(-1)
			if n > 0 {
				<-ctx.Done()
			}
			return n, nil
		},
		Consume: func(int) error { return errFull },
	}.Run(t.Context())
	if !errors.Is(err, errFull) || running.Load() != 0 {
		t.Errorf("got %v, with %d still running", err, running.Load())
	}
}

func TestJobsHasADefaultAndACeiling(t *testing.T) {
	processors := runtime.GOMAXPROCS(0)
	for asked, want := range map[int]int{-1: processors, 0: processors, 1: 1, math.MaxInt: 4 * processors} {
		if got := Jobs(asked); got != want {
			t.Errorf("Jobs(%d) = %d, want %d", asked, got, want)
		}
	}
}
