package server

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/wordladder/wordladder/cmd/internal/answer"
)

// limits are stated in docs/server.md.
type limits struct {
	queryBytes, bodyBytes, replyBytes int
	// listWords bounds the words of one parameter, and count any number that says how many things to make.
	listWords, count, batchLines int

	// A request that is not done in fastWork starts again in the slow lane, and has work there.
	fastWork, work                    time.Duration
	fastAtOnce, slowAtOnce, slowQueue int
	slowWait                          time.Duration

	readHeader, read, write, idle time.Duration
}

func defaultLimits() limits {
	return limits{
		queryBytes: 16 << 10, bodyBytes: 1 << 20, replyBytes: 8 << 20,
		listWords: 1000, count: 1000, batchLines: 10_000,
		fastWork: 500 * time.Millisecond, work: 10 * time.Second,
		fastAtOnce: 512, slowAtOnce: max(1, runtime.GOMAXPROCS(0)/2), slowQueue: 16, slowWait: 2 * time.Second,
		readHeader: 5 * time.Second, read: 10 * time.Second, write: 10 * time.Second, idle: time.Minute,
	}
}

var errBusy = errors.New("the server is busy; try again shortly")

// A lane lets so many requests run at once, and so many more wait a while for their turn.
type lane struct {
	running, admitted chan struct{}
	wait              time.Duration
}

func newLane(atOnce, queue int, wait time.Duration) *lane {
	return &lane{make(chan struct{}, atOnce), make(chan struct{}, atOnce+queue), wait}
}

// run gives work so long, once its turn has come.
func (l *lane) run(ctx context.Context, allowed time.Duration, work func(context.Context) error) error {
	select {
	case l.admitted <- struct{}{}:
		defer func() { <-l.admitted }()
	default:
		return errBusy
	}
	if l.wait > 0 {
		select {
		case l.running <- struct{}{}:
			defer func() { <-l.running }()
		case <-time.After(l.wait):
			return errBusy
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	ctx, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	return work(ctx)
}

// A replyBuffer holds a reply until it is known to be whole, and stops the work of one that is too large or too late.
type replyBuffer struct {
	ctx   context.Context
	most  int
	bytes []byte
}

func (b *replyBuffer) Write(p []byte) (int, error) {
	if len(b.bytes)+len(p) > b.most {
		return 0, answer.InvalidError(fmt.Sprintf("the reply would be larger than the limit of %d bytes; ask for less, as with limit", b.most))
	}
	b.bytes = append(b.bytes, p...)
	return len(p), b.ctx.Err()
}
