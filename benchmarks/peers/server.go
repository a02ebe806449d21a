package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

// The clients write their requests by hand, since an http.Client costs more than
// the server does and would hide the difference between two routes.
const (
	clients         = 16
	requestsARound  = 100_000
	serverRounds    = 10
	differentSolves = 20_000
)

// timeServer sends a million solves to "ladder serve" on loopback, in turn with as many health checks.
func (b *bench) timeServer(ctx context.Context) error {
	solves, err := b.variedSolves(ctx)
	if err != nil {
		return err
	}
	server := exec.CommandContext(ctx, b.ladder, "serve", "--addr", "127.0.0.1:0")
	stdout, err := server.StdoutPipe()
	if err := cmp.Or(err, server.Start()); err != nil {
		return err
	}
	defer func() { _ = errors.Join(server.Process.Signal(os.Interrupt), server.Wait()) }() // the figures stand however it ends
	line, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		return err
	}
	address := strings.Trim(strings.TrimPrefix(line, "http://"), "/\n")

	var waits []time.Duration
	var memory []float64
	times, err := medians(ctx, serverRounds, func(ctx context.Context) (time.Duration, error) {
		elapsed, _, err := load(ctx, address, []string{"/healthz"})
		return elapsed, err
	}, func(ctx context.Context) (time.Duration, error) {
		elapsed, each, err := load(ctx, address, solves)
		resident, memoryErr := residentMegabytes(server.Process.Pid)
		waits, memory = append(waits, each...), append(memory, resident)
		return elapsed, cmp.Or(err, memoryErr)
	})
	if err != nil {
		return err
	}
	slices.Sort(waits)
	perSecond := func(round time.Duration) string { return showNumber(requestsARound / round.Seconds()) }
	first, last := memory[0], memory[len(memory)-1]
	b.targets = append(b.targets,
		target{"`/api/solve` against `/healthz`, requests a second",
			perSecond(times[1]) + " against " + perSecond(times[0]) + "; 99% within " + showTime(waits[len(waits)*99/100]), ratio(times[0], times[1]), "×", 0.5, 0, true},
		target{"The server's memory after a million solves against a tenth as many",
			showNumber(last) + " MB against " + showNumber(first) + " MB", last / first, "×", 1.2, 0, false})
	return nil
}

// variedSolves returns requests for puzzles of the built-in English, no two with the same options.
func (b *bench) variedSolves(ctx context.Context) ([]string, error) {
	out, err := b.command("puzzle", "--seed", "1", "-n", "1000").output(ctx)
	var puzzles [][]string
	for line := range strings.Lines(out) {
		puzzles = append(puzzles, strings.Fields(line))
	}
	if err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(1, 1))
	pick := func() []string { return puzzles[random.IntN(len(puzzles))] }
	paths := make([]string, differentSolves)
	for i := range paths {
		ends := pick()
		paths[i] = fmt.Sprintf("/api/solve?from=%s&to=%s&top=%d&avoid=%s,%s", ends[0], ends[1], 30_000+i, pick()[0], pick()[1]) +
			[]string{"", "&count=true", "&familiar=true", "&moves=edit"}[i%4]
	}
	return paths, nil
}

// load returns the time for one round of requests, and that of each.
func load(ctx context.Context, address string, paths []string) (time.Duration, []time.Duration, error) {
	waits := make([]time.Duration, requestsARound)
	group, ctx := errgroup.WithContext(ctx)
	start := time.Now()
	for client := range clients {
		group.Go(func() error {
			connection, err := new(net.Dialer).DialContext(ctx, "tcp", address)
			if err != nil {
				return err
			}
			defer connection.Close()
			replies := bufio.NewReader(connection)
			for i := client; i < len(waits) && err == nil; i += clients {
				sent := time.Now()
				err = exchange(connection, replies, "GET "+paths[i%len(paths)]+" HTTP/1.1\r\nHost: "+address+"\r\n\r\n")
				waits[i] = time.Since(sent)
			}
			return err
		})
	}
	err := group.Wait()
	return time.Since(start), waits, err
}

func exchange(connection io.Writer, replies *bufio.Reader, request string) error {
	if _, err := io.WriteString(connection, request); err != nil {
		return err
	}
	reply, err := http.ReadResponse(replies, nil)
	if err != nil {
		return err
	}
	if reply.StatusCode != http.StatusOK {
		err = fmt.Errorf("%q: %s", request, reply.Status)
	}
	return cmp.Or(err, reply.Body.Close())
}

func residentMegabytes(process int) (float64, error) {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", process))
	if err != nil {
		return 0, err
	}
	var size, pages int
	_, err = fmt.Sscan(string(text), &size, &pages)
	return float64(pages*os.Getpagesize()) / 1e6, err
}
