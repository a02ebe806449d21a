// Ladder solves, sets and checks word ladders, from a dictionary that it
// indexes once. Run "ladder --help", or see docs/commands.md.
package main

import (
	"context"
	"os"
)

func main() {
	s := newSession(os.Stdin, os.Stdout, os.Stderr)
	err := run(context.Background(), s, os.Args[1:])
	os.Exit(s.finish(err))
}
