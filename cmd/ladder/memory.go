package main

import (
	"os"
	"runtime/debug"
)

// collectEagerly trades little time for much memory, where that memory is large
// arrays of words and links. They hold no pointers, and so are quick to collect.
func collectEagerly() {
	const gcPercent = 25
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
}
