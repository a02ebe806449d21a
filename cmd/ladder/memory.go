package main

import (
	"os"
	"runtime/debug"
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
		debug.SetGCPercent(gcPercent)
	}
}
