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
	requestsARound  = 50_000
	serverRounds    = 10
	differentSolves = 20_000
)

// timeServer sends a million solves to "ladder serve" on loopback, in turn with health checks.
func (b *bench) timeServer(ctx context.Context) error {
	filtered, mixed, err := b.variedSolves(ctx)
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

	var memory []float64
	waits := make([][]time.Duration, 3)
	round := func(kind int, paths []string) trial {
		return func(ctx context.Context) (time.Duration, error) {
			elapsed, each, err := load(ctx, address, paths)
			resident, memoryErr := residentMegabytes(server.Process.Pid)
			waits[kind], memory = append(waits[kind], each...), append(memory, resident)
			return elapsed, cmp.Or(err, memoryErr)
		}
	}
	times, err := medians(ctx, serverRounds, round(0, []string{"/healthz"}), round(1, filtered), round(2, mixed))
	if err != nil {
		return err
	}
	compare := func(kind int, measure string) target {
		slices.Sort(waits[kind])
		basis := fmt.Sprintf("%s against %s a second; 99%% within %s",
			showNumber(requestsARound/times[kind].Seconds()), showNumber(requestsARound/times[0].Seconds()), showTime(waits[kind][len(waits[kind])*99/100]))
		return target{measure, basis, ratio(times[0], times[kind]), "×", 0.5, 0, true}
	}
	first, last := memory[2], memory[len(memory)-1]
	b.targets = append(b.targets, compare(1, "`/api/solve`, with `top` and `avoid` always new, against `/healthz`"),
		compare(2, "The same, with a quarter each of `count`, `familiar` and `moves=edit`"),
		target{"The server's memory after a million solves against a tenth as many", showNumber(last) + " MB against " + showNumber(first) + " MB", last / first, "×", 1.2, 0, false})
	return nil
}

// variedSolves returns requests for puzzles of the built-in English, no two with the same options.
func (b *bench) variedSolves(ctx context.Context) (filtered, mixed []string, err error) {
	out, err := b.command("puzzle", "--seed", "1", "-n", "1000").output(ctx)
	if err != nil {
		return nil, nil, err
	}
	puzzles, random := slices.Collect(strings.Lines(out)), rand.New(rand.NewPCG(seed, 0))
	pick := func() []string { return strings.Fields(puzzles[random.IntN(len(puzzles))]) }
	for i := range differentSolves {
		ends := pick()
		path := fmt.Sprintf("/api/solve?from=%s&to=%s&top=%d&avoid=%s,%s", ends[0], ends[1], 30_000+i, pick()[0], pick()[1])
		filtered, mixed = append(filtered, path), append(mixed, path+[]string{"", "&count=true", "&familiar=true", "&moves=edit"}[i%4])
	}
	return filtered, mixed, nil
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
