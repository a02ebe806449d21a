package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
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

// peakMegabytes returns the most memory that the server has used.
func (s runningServer) peakMegabytes() (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid))
	if err != nil {
		return 0, err
	}
	found := regexp.MustCompile(`VmHWM:\s*(\d+) kB`).FindSubmatch(status)
	if found == nil {
		return 0, errors.New("the server has died")
	}
	kibibytes, err := strconv.ParseFloat(string(found[1]), 64)
	return kibibytes * 1024 / 1e6, err
}
