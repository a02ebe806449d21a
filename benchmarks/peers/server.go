package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	clients          = 16
	requestsPerRound = 50_000
	serverRounds     = 10
	differentSolves  = 20_000
	// minRateRatio is the floor for the rate of solves, as a share of that of /healthz.
	minRateRatio = 0.4
)

// timeServer sends a million solves to "ladder serve" on loopback, in turn with health checks.
func (b *bench) timeServer(ctx context.Context) error {
	filtered, mixed, err := b.variedSolves(ctx)
	if err != nil {
		return err
	}
	server, err := b.startServer(ctx)
	if err != nil {
		return err
	}
	defer server.stop()
	return b.timeRequests(ctx, server, filtered, mixed)
}

// A traffic is one kind of request, and what was measured of it.
type traffic struct {
	paths     []string
	perRound  time.Duration
	latencies []time.Duration
}

// timeRequests times each kind of request to a running server, and watches its memory.
func (b *bench) timeRequests(ctx context.Context, server runningServer, filteredPaths, mixedPaths []string) error {
	health := &traffic{paths: []string{"/healthz"}}
	filtered := &traffic{paths: filteredPaths}
	mixed := &traffic{paths: mixedPaths}
	kinds := []*traffic{health, filtered, mixed}

	var memory []float64 // after each trial
	var trials []trial
	for _, kind := range kinds {
		trials = append(trials, func(ctx context.Context) (time.Duration, error) {
			elapsed, latencies, err := sendRound(ctx, server.address, kind.paths)
			if err != nil {
				return 0, err
			}
			kind.latencies = append(kind.latencies, latencies...)
			resident, err := server.megabytes("VmRSS")
			memory = append(memory, resident)
			return elapsed, err
		})
	}
	times, err := medians(ctx, serverRounds, trials...)
	if err != nil {
		return err
	}
	for i, kind := range kinds {
		kind.perRound = times[i]
	}

	b.recordRate("`/api/solve`, with `top` and `avoid` always new, against `/healthz`", filtered, health)
	b.recordRate("The same, with a quarter each of `count`, `familiar` and `moves=edit`", mixed, health)
	afterFirstRound := memory[len(kinds)-1]
	afterLastRound := memory[len(memory)-1]
	b.targets = append(b.targets, target{
		name:  "The server's memory after a million solves against a tenth as many",
		basis: showMegabytes(afterLastRound) + " against " + showMegabytes(afterFirstRound),
		value: afterLastRound / afterFirstRound,
		unit:  "×",
		goal:  goal{must: 1.2},
	})
	return nil
}

// recordRate records the rate of some solves against that of health checks.
func (b *bench) recordRate(name string, solves, health *traffic) {
	slices.Sort(solves.latencies)
	percentile99 := solves.latencies[len(solves.latencies)*99/100]
	basis := fmt.Sprintf("%s against %s a second; 99%% within %s",
		showNumber(solves.perSecond()), showNumber(health.perSecond()), showTime(percentile99))
	b.targets = append(b.targets, target{
		name:    name,
		basis:   basis,
		value:   ratio(health.perRound, solves.perRound),
		unit:    "×",
		goal:    goal{must: minRateRatio},
		atLeast: true,
	})
}

func (t *traffic) perSecond() float64 { return requestsPerRound / t.perRound.Seconds() }

// variedSolves returns requests for puzzles of the built-in English, no two with the same options.
func (b *bench) variedSolves(ctx context.Context) (filtered, mixed []string, err error) {
	out, err := b.command("puzzle", "--seed", "1", "-n", "1000").output(ctx)
	if err != nil {
		return nil, nil, err
	}
	puzzles := slices.Collect(strings.Lines(out))
	random := rand.New(rand.NewPCG(seed, 0))
	pick := func() []string { return strings.Fields(puzzles[random.IntN(len(puzzles))]) }
	extras := []string{"", "&count=true", "&familiar=true", "&moves=edit"}
	for i := range differentSolves {
		ends := pick()
		avoid := pick()[0] + "," + pick()[1]
		path := fmt.Sprintf("/api/solve?from=%s&to=%s&top=%d&avoid=%s", ends[0], ends[1], 30_000+i, avoid)
		filtered = append(filtered, path)
		mixed = append(mixed, path+extras[i%len(extras)])
	}
	return filtered, mixed, nil
}

// sendRound sends one round of requests, and returns its time and the latency of each.
//
// The clients write their requests by hand, since an http.Client costs more than
// the server does and would hide the difference between two routes.
func sendRound(ctx context.Context, address string, paths []string) (time.Duration, []time.Duration, error) {
	latencies := make([]time.Duration, requestsPerRound)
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
			for i := client; i < len(latencies); i += clients {
				sent := time.Now()
				request := "GET " + paths[i%len(paths)] + " HTTP/1.1\r\nHost: " + address + "\r\n\r\n"
				if err := exchange(connection, replies, request); err != nil {
					return err
				}
				latencies[i] = time.Since(sent)
			}
			return nil
		})
	}
	err := group.Wait()
	return time.Since(start), latencies, err
}

// exchange sends a request and reads its reply, which must be a success.
func exchange(connection io.Writer, replies *bufio.Reader, request string) error {
	if _, err := io.WriteString(connection, request); err != nil {
		return err
	}
	reply, err := http.ReadResponse(replies, nil)
	if err != nil {
		return err
	}
	closeErr := reply.Body.Close() // reads the rest of the reply
	if reply.StatusCode != http.StatusOK {
		return fmt.Errorf("%q: %s", request, reply.Status)
	}
	return closeErr
}
