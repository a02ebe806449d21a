package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A command is a program and its arguments.
type command struct {
	args []string
	exit int // the code that it should end with
}

// command returns a command that runs ladder.
func (b *bench) command(args ...string) command {
	return command{args: append([]string{b.ladder}, args...)}
}

// exec runs the command. It discards the output if stdout is nil.
func (c command) exec(ctx context.Context, stdout *bytes.Buffer) error {
	cmd := exec.CommandContext(ctx, c.args[0], c.args[1:]...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	cmd.Env = append(os.Environ(), "LC_ALL=C", "PYTHONUTF8=1")
	if stdout != nil {
		cmd.Stdout = stdout
	}
	err := cmd.Run()
	if cmd.ProcessState.ExitCode() != c.exit {
		return fmt.Errorf("%.200s: %w: %s", strings.Join(c.args, " "), err, &stderr)
	}
	return nil
}

// run returns the whole process's time.
func (c command) run(ctx context.Context) (time.Duration, error) {
	start := time.Now()
	err := c.exec(ctx, nil)
	return time.Since(start), err
}

func (c command) output(ctx context.Context) (string, error) {
	var out bytes.Buffer
	err := c.exec(ctx, &out)
	return out.String(), err
}

// peakMegabytes returns a command's peak memory. It asks GNU time, since a
// child's own figure starts from its parent's.
func (b *bench) peakMegabytes(ctx context.Context, c command) (float64, error) {
	report := b.path("time.txt")
	c.args = append([]string{"time", "-q", "-f", "%M", "-o", report}, c.args...)
	if err := c.exec(ctx, nil); err != nil {
		return 0, err
	}
	text, err := os.ReadFile(report)
	if err != nil {
		return 0, err
	}
	kibibytes, err := strconv.ParseFloat(strings.TrimSpace(string(text)), 64)
	return kibibytes * 1024 / 1e6, err
}

// A trial is one timed run.
type trial = func(context.Context) (time.Duration, error)

// medians runs the trials in turn, round after round, so that a busy spell on
// the machine falls on all alike. It returns the median time of each.
func medians(ctx context.Context, rounds int, trials ...trial) ([]time.Duration, error) {
	times := make([][]time.Duration, len(trials))
	for range rounds {
		for i, run := range trials {
			elapsed, err := run(ctx)
			if err != nil {
				return nil, err
			}
			times[i] = append(times[i], elapsed)
		}
	}
	result := make([]time.Duration, len(trials))
	for i := range times {
		result[i] = median(times[i])
	}
	return result, nil
}

func ratio(a, b time.Duration) float64 { return float64(a) / float64(b) }

func median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }
