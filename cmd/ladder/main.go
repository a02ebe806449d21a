// Ladder solves, sets and checks word ladders, from a dictionary that it
// indexes once. Run "ladder --help", or see docs/commands.md.
package main

import (
	"context"
	"os"
)

func main() {
	s := newSession(os.Stdin, os.Stdout, os.Stderr)
	os.Exit(s.finish(run(context.Background(), s, os.Args[1:])))
}
