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

// laneLimits say how many requests run at once and for how long, and how many more may wait and for how long.
type laneLimits struct {
	atOnce, queue int
	work, wait    time.Duration
}

// A lane takes requests of like cost in turn, so that none waits behind a far costlier one.
type lane struct {
	laneLimits
	running, admitted *semaphore.Weighted
}

func newLane(l laneLimits) *lane {
	return &lane{
		laneLimits: l,
		running:    semaphore.NewWeighted(int64(l.atOnce)),
		admitted:   semaphore.NewWeighted(int64(l.atOnce + l.queue)),
	}
}

// run calls work once its turn has come, with a context that ends when its time is up.
func (l *lane) run(ctx context.Context, work func(context.Context) error) error {
	if !l.admitted.TryAcquire(1) {
		return errBusy
	}
	defer l.admitted.Release(1)
	if err := l.waitForTurn(ctx); err != nil {
		return err
	}
	defer l.running.Release(1)

	ctx, cancel := context.WithTimeout(ctx, l.work)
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

// lanes are the server's three.
type lanes struct{ quick, ordinary, costly *lane }

// of returns the lane in which a request starts.
func (l lanes) of(request answer.Request) *lane {
	switch {
	case isCostly(request):
		return l.costly
	case isQuick(request):
		return l.quick
	default:
		return l.ordinary
	}
}

// isCostly reports whether a request is known to take seconds, or memory in proportion to the whole dictionary.
func isCostly(request answer.Request) bool {
	const puzzlesInAMonth = 31
	switch r := request.(type) {
	case *answer.SolveRequest:
		return r.Algorithm == search.Naive || r.All && r.Limit == 0 || r.IsShaped() && r.Moves.JoinsLengths()
	case *answer.BatchRequest:
		return r.IsSlow()
	case *answer.DistancesRequest:
		return r.Moves.JoinsLengths()
	case *answer.PuzzleRequest:
		return r.Count > puzzlesInAMonth || r.Moves.JoinsLengths() || r.MaxLength > 0
	case *answer.BenchRequest, *answer.CompareRequest, *answer.ChainRequest, *answer.StatsRequest,
		*answer.MinimalPairsRequest:
		return true
	default:
		return false
	}
}

// isQuick reports whether a request is for one ladder, by a search from both ends within one length.
func isQuick(request answer.Request) bool {
	r, isSolve := request.(*answer.SolveRequest)
	if !isSolve {
		return false
	}
	isForMore := r.All || r.Trace || r.Count || r.IsShaped()
	return !isForMore && r.Algorithm != search.BFS && !r.Moves.JoinsLengths()
}
