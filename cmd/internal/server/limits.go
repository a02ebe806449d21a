package server

import (
	"context"
	"fmt"
	"runtime"
	"time"
)

// limits are stated in docs/server.md. A parameter's own bound is in its param.Param.
type limits struct {
	queryBytes, bodyBytes, replyBytes int
	listItems, batchLines             int

	// A request that is not done in fastWork starts again in the slow lane, and has work there.
	fastWork, work                    time.Duration
	fastAtOnce, slowAtOnce, slowQueue int
	slowWait                          time.Duration

	readHeader, read, write, idle time.Duration
}

func defaultLimits() limits {
	return limits{
		queryBytes: 16 << 10,
		bodyBytes:  1 << 20,
		replyBytes: 8 << 20,
		listItems:  1000,
		batchLines: 10_000,

		fastWork:   500 * time.Millisecond,
		work:       10 * time.Second,
		fastAtOnce: 512,
		slowAtOnce: max(1, runtime.GOMAXPROCS(0)/2),
		slowQueue:  16,
		slowWait:   2 * time.Second,

		readHeader: 5 * time.Second,
		read:       10 * time.Second,
		write:      10 * time.Second,
		idle:       time.Minute,
	}
}

// A replyBuffer holds a reply until it is known to be whole, and stops the work of one that is too large or too late.
type replyBuffer struct {
	ctx   context.Context
	most  int
	bytes []byte
}

func (b *replyBuffer) Write(p []byte) (int, error) {
	if len(b.bytes)+len(p) > b.most {
		return 0, fmt.Errorf("the reply would be larger than the limit of %d bytes; ask for less", b.most)
	}
	b.bytes = append(b.bytes, p...)
	return len(p), b.ctx.Err()
}
