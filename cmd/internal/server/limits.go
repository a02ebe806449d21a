package server

import (
	"runtime"
	"time"
)

// limits are stated in docs/server.md. A parameter's own bound is in its param.Param.
//
// Whatever a request holds is counted against one of them: its connection, its
// body, its turn in a lane and its reply. So memory follows from the dictionary
// and the processors, and not from the clients.
type limits struct {
	// These are for one request.
	queryBytes, bodyBytes, replyBytes int
	listItems, batchLines             int

	// These are for all requests together.
	connections             int
	allBodies, allReplies   int
	quick, ordinary, costly laneLimits

	readHeader, read, write, idle time.Duration
}

const (
	replyBytes = 8 << 20
	// mostDistances stops a search as soon as its reply could not fit.
	mostDistances = replyBytes / len(`{"word":"a","steps":1},`)
)

func defaultLimits() limits {
	const (
		bodyBytes = 1 << 20
		wait      = 2 * time.Second
	)
	processors := runtime.GOMAXPROCS(0)
	return limits{
		queryBytes: 16 << 10,
		bodyBytes:  bodyBytes,
		replyBytes: replyBytes,
		listItems:  1000,
		batchLines: 10_000,

		connections: 1024 * max(processors, 2),
		allBodies:   8 * bodyBytes * processors,
		allReplies:  2 * replyBytes * processors,
		quick:       laneLimits{atOnce: 4 * processors, queue: 512, wait: wait, work: 500 * time.Millisecond},
		ordinary:    laneLimits{atOnce: processors, queue: 512, wait: wait, work: 500 * time.Millisecond},
		costly:      laneLimits{atOnce: max(1, processors/2), queue: 16, wait: wait, work: 10 * time.Second},

		readHeader: 5 * time.Second,
		read:       10 * time.Second,
		write:      10 * time.Second,
		idle:       time.Minute,
	}
}

// longestRequest returns how long a request may take, from its first byte to the last of its reply.
func (l limits) longestRequest() time.Duration {
	return l.read + l.ordinary.wait + l.ordinary.work + l.costly.wait + l.costly.work + l.write
}
