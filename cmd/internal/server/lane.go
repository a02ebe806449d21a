package server

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/search"
)

var errBusy = errors.New("the server is busy; try again shortly")

// A lane lets so many requests run at once, and so many more wait a while for their turn.
type lane struct {
	running, admitted *semaphore.Weighted
	wait              time.Duration
}

func newLane(atOnce, queue int, wait time.Duration) *lane {
	return &lane{
		running:  semaphore.NewWeighted(int64(atOnce)),
		admitted: semaphore.NewWeighted(int64(atOnce + queue)),
		wait:     wait,
	}
}

// run gives work so long, once its turn has come.
func (l *lane) run(ctx context.Context, allowed time.Duration, work func(context.Context) error) error {
	if !l.admitted.TryAcquire(1) {
		return errBusy
	}
	defer l.admitted.Release(1)
	if err := l.waitForTurn(ctx); err != nil {
		return err
	}
	defer l.running.Release(1)

	ctx, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	return work(ctx)
}

func (l *lane) waitForTurn(ctx context.Context) error {
	if l.running.TryAcquire(1) {
		return nil
	}
	waiting, cancel := context.WithTimeoutCause(ctx, l.wait, errBusy)
	defer cancel()
	if l.running.Acquire(waiting, 1) != nil {
		return context.Cause(waiting)
	}
	return nil
}

// isCostly reports whether a request is known beforehand to belong in the slow lane.
func isCostly(request answer.Request) bool {
	switch r := request.(type) {
	case *answer.SolveRequest:
		return r.Algorithm == search.Naive || r.All && r.Limit == 0
	case *answer.BatchRequest:
		return r.IsSlow()
	case *answer.DistancesRequest:
		return r.Moves.JoinsLengths()
	case *answer.PuzzleRequest:
		return r.Count > 31
	case *answer.BenchRequest, *answer.StatsRequest:
		return true
	default:
		return false
	}
}
