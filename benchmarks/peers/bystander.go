package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"time"
)

// watchCheapSolves runs a bystander until the context ends, and returns the slowest answer that it had.
// That is a process of its own, or it would wait its turn among the goroutines of the load.
func watchCheapSolves(ctx context.Context, address string) (time.Duration, error) {
	self, err := os.Executable()
	if err != nil {
		return 0, err
	}
	bystander := exec.Command(self, "-bystander", address)
	bystander.Stderr = os.Stderr
	stdin, err := bystander.StdinPipe()
	if err != nil {
		return 0, err
	}
	context.AfterFunc(ctx, func() { stdin.Close() })
	out, err := bystander.Output()
	if err != nil {
		return 0, err
	}
	return time.ParseDuration(strings.TrimSpace(string(out)))
}

// standBy prints the slowest of the cheap solves that it has had when its input ends.
func standBy(ctx context.Context, address string) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin) // any failure is an end too
		stop()
	}()
	slowest, err := slowestCheapSolve(ctx, address)
	fmt.Println(slowest)
	return err
}

// slowestCheapSolve asks for one ladder again and again, each time as a new client, until the context ends.
func slowestCheapSolve(ctx context.Context, address string) (time.Duration, error) {
	var slowest time.Duration
	for ctx.Err() == nil {
		start := time.Now()
		status, err := load{behaviour: reads}.runClient(address, getRequest("solve?from=kota&to=psem"))
		if err != nil || status != http.StatusOK {
			return 0, fmt.Errorf("a cheap solve failed with status %d: %w", status, err)
		}
		slowest = max(slowest, time.Since(start))
		time.Sleep(20 * time.Millisecond)
	}
	return slowest, nil
}
