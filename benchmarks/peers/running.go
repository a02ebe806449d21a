package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// A runningServer is "ladder serve" on loopback.
type runningServer struct {
	cmd     *exec.Cmd
	address string
}

func (b *bench) startServer(ctx context.Context, args ...string) (runningServer, error) {
	cmd := exec.CommandContext(ctx, b.ladder, append([]string{"serve", "--addr", "127.0.0.1:0"}, args...)...)
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return runningServer{}, err
	}
	if err := cmd.Start(); err != nil {
		return runningServer{}, err
	}
	server := runningServer{cmd: cmd}
	line, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		server.stop()
		return runningServer{}, err
	}
	server.address = strings.Trim(strings.TrimPrefix(line, "http://"), "/\n")
	return server, nil
}

// stop ignores errors, since the figures stand however the server ends.
func (s runningServer) stop() {
	_ = s.cmd.Process.Kill()
	_ = s.cmd.Wait()
}

// megabytes returns one of the sizes that Linux keeps: VmRSS for the memory in use, or VmHWM for its peak.
func (s runningServer) megabytes(field string) (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid))
	if err != nil {
		return 0, err
	}
	found := regexp.MustCompile(field + `:\s*(\d+) kB`).FindSubmatch(status)
	if found == nil {
		return 0, fmt.Errorf("the server has no %s, so it must have died", field)
	}
	kibibytes, err := strconv.ParseFloat(string(found[1]), 64)
	return kibibytes * 1024 / 1e6, err
}

// processorTime returns all that the server has used.
func (s runningServer) processorTime() (time.Duration, error) {
	const (
		userField = 13
		tick      = 10 * time.Millisecond
	)
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.cmd.Process.Pid))
	if err != nil {
		return 0, err
	}
	var user, system time.Duration
	_, err = fmt.Sscan(strings.Join(strings.Fields(string(stat))[userField:], " "), &user, &system)
	return (user + system) * tick, err
}

// timeUntilIdle waits until the server uses less than a fifth of a processor.
func (s runningServer) timeUntilIdle() (time.Duration, error) {
	const interval = 100 * time.Millisecond
	start := time.Now()
	for {
		busyUntil := time.Since(start)
		before, err := s.processorTime()
		if err != nil {
			return 0, err
		}
		time.Sleep(interval)
		after, err := s.processorTime()
		if err != nil || after-before < interval/5 || busyUntil > time.Minute {
			return busyUntil, err
		}
	}
}
