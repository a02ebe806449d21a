package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/index"
)

func waitFlag() cli.Flag {
	return &cli.DurationFlag{Name: "wait", Value: 10 * time.Second, Usage: "wait this `LONG` for another writer"}
}

// writeIndex calls write, which replaces an index file, with the options that the flags give.
// Only now are signals caught, so that it can clear up; before, there is nothing to lose by dying at once.
func (s *session) writeIndex(c *cli.Context, write func(context.Context, index.Options) error) error {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(c.Context, signals...)
	defer stop()

	progress := s.startProgress("indexing")
	defer s.clearProgress()

	wait := c.Duration("wait")
	if wait == 0 {
		wait = -1 // to the library, zero means its default
	}
	return write(ctx, index.Options{
		Jobs:     c.Int("jobs"),
		Force:    c.Bool("force"),
		Progress: progress,
		LockWait: wait,
		Waiting: func() {
			s.clearProgress()
			s.complain(fmt.Sprintf("waiting up to %v for another writer", wait))
		},
	})
}
