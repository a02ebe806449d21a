package main

import (
	"cmp"
	"os"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"
)

// These say by what percentage the heap may grow between collections, where Go's own is 100.
const (
	eagerly = 40
	// veryEagerly is for work that holds much and makes little garbage.
	veryEagerly = 15
)

// collectGarbage trades little time for much memory, where that memory is large
// arrays of words and links. They hold no pointers, and so are quick to collect.
func collectGarbage(gcPercent int) {
	if os.Getenv("GOGC") == "" {
		wantedPercent.Store(int64(gcPercent))
		debug.SetGCPercent(gcPercent)
	}
}

// wantedPercent is 0 for Go's own.
var wantedPercent atomic.Int64

// postponeCollection spares a single query its one collection, which would be a fifth of its
// time. In a large index that is set off by arrays of which the query touches only a few pages.
var postponeCollection = sync.OnceFunc(func() {
	const singleQuery = 10 * time.Millisecond
	if os.Getenv("GOGC") == "" {
		usual := debug.SetGCPercent(-1)
		time.AfterFunc(singleQuery, func() { debug.SetGCPercent(cmp.Or(int(wantedPercent.Load()), usual)) })
	}
})
