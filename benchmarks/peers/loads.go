package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// A behaviour is what a client does once it has sent its request.
type behaviour int

const (
	reads behaviour = iota
	neverReads
	stalls // before the last byte of its request
	leaves
)

var behaviourNames = map[behaviour]string{neverReads: ", never read", stalls: ", stalled", leaves: ", left"}

// A load is many clients at once, of one kind.
type load struct {
	name      string
	clients   int
	behaviour behaviour
	// request returns what the nth client sends.
	request func(n int) string
}

func getRequest(target string) string {
	return "GET /api/" + target + " HTTP/1.1\r\nHost: ladder\r\n\r\n"
}

func postRequest(route, body string) string {
	return fmt.Sprintf("POST /api/%s HTTP/1.1\r\nHost: ladder\r\nContent-Length: %d\r\n\r\n%s", route, len(body), body)
}

func always(request string) func(int) string { return func(int) string { return request } }

// loadOf returns so many clients that all ask the same.
func loadOf(clients int, target string, b behaviour) load {
	return load{name: "`" + target + "`", clients: clients, behaviour: b, request: always(getRequest(target))}
}

// polishLoads returns a heavy load for every route, given some words of nine letters.
func polishLoads(words []string) []load {
	var pars []string
	for most := 1; most <= 300; most++ {
		pars = append(pars, fmt.Sprintf("1-%d", most))
	}
	list := strings.Join(words, ",")
	answers := strings.Repeat(`{"from":"kota","to":"psem","answer":"kota kosa kosy"}`+"\n", 10_000)
	gameData := func(n int) string {
		files := []string{"game", fmt.Sprintf("words-%d", 2+n%23), fmt.Sprintf("days-%d", 2000+n%200)}
		return "GET /data/" + files[n%len(files)] + ".json HTTP/1.1\r\nHost: ladder\r\n\r\n"
	}
	daily := func(n int) string { return getRequest(fmt.Sprintf("daily?date=%d-01-01", 2000+n%200)) }
	return []load{
		loadOf(50, "puzzle?moves=edit&seed=1", reads),
		{
			name:    "`puzzle` of 1,000, with 300 pars",
			clients: 1,
			request: always(getRequest("puzzle?length=12&n=1000&seed=1&steps=" + strings.Join(pars, ","))),
		},
		loadOf(50, "match?pattern=...........", reads),
		loadOf(70, "match?pattern=..........", neverReads),
		loadOf(300, "match?pattern=...........", leaves),
		{
			name:      "`batch` of 1 MiB",
			clients:   900,
			behaviour: stalls,
			request:   always(postRequest("batch", strings.Repeat("k", 1<<20))),
		},
		{
			name:    "`batch` of 10,000 pairs",
			clients: 100,
			request: always(postRequest("batch", strings.Repeat("kota psem\n", 10_000))),
		},
		{name: "`check/batch` of 10,000 answers", clients: 100, request: always(postRequest("check/batch", answers))},
		loadOf(200, "solve?from=kotem&to=psami&exactly=40&count=true", reads),
		loadOf(50, "solve?from=kot&to=pies&via=lis,wilk&moves=edit,anagram", reads),
		loadOf(50, "puzzle?length=3-30&n=30&seed=1", reads),
		{name: "`daily` for 200 years", clients: 400, request: daily},
		{name: "The game's data, for every length", clients: 400, request: gameData},
		loadOf(50, "bench", reads),
		loadOf(50, "bench", leaves),
		loadOf(50, "chain?length=12&steps=900", reads),
		loadOf(50, "stats", reads),
		loadOf(50, "stats?moves=edit", leaves),
		loadOf(50, "distances?word=kot&moves=edit", reads),
		loadOf(200, "distances?word=kotem", reads),
		loadOf(200, "solve?from=kot&to=kotwicami&moves=edit&familiar=true", reads),
		loadOf(50, "solve?from=kotem&to=psami&algorithm=naive", reads),
		loadOf(200, "outline?from=kot&to=kotwicami&moves=edit", reads),
		loadOf(200, "neighbors?word=kot&toward=kotwicami&moves=edit", reads),
		loadOf(200, "check?ladder=kot&to=kotwicami&moves=edit", reads),
		{name: "`measure` of 1,000 words", clients: 50, request: always(getRequest("measure?words=" + list))},
		loadOf(50, "minimal-pairs", reads),
		loadOf(400, "spell?word=kotwicamii", reads),
		loadOf(400, "info", reads),
	}
}

// loadServer puts each load on a new server of Polish, and prints how that bore it.
func (b *bench) loadServer(ctx context.Context) error {
	matches, err := b.command("match", "-i", b.polish.index, "kot......").output(ctx)
	if err != nil {
		return err
	}
	words := slices.DeleteFunc(strings.Fields(matches), func(word string) bool { return len(word) != 9 })
	words = slices.Repeat(words, 1000/len(words)+1)[:1000]

	printHeader("Load", "Clients", "Answered", "503", "Peak memory", "Slowest cheap solve")
	for _, l := range polishLoads(words) {
		o, err := b.applyLoad(ctx, l)
		if err != nil {
			return fmt.Errorf("%s: %w", l.name, err)
		}
		printRow(l.name+behaviourNames[l.behaviour], showCount(l.clients), showCount(o.answered), showCount(o.refused),
			showMegabytes(o.peak), showTime(o.slowestSolve))
	}
	return nil
}

// An outcome is how a server bore one load.
type outcome struct {
	answered, refused int
	peak              float64 // in megabytes
	slowestSolve      time.Duration
}

func (b *bench) applyLoad(ctx context.Context, l load) (outcome, error) {
	server, err := b.startServer(ctx, "-i", b.polish.index)
	if err != nil {
		return outcome{}, err
	}
	defer server.stop()

	var o outcome
	var bystander errgroup.Group
	watching, stopWatching := context.WithCancel(ctx)
	defer stopWatching()
	bystander.Go(func() (err error) {
		o.slowestSolve, err = watchCheapSolves(watching, server.address)
		return err
	})
	o.answered, o.refused, err = l.send(server.address)
	stopWatching()
	if err := errors.Join(err, bystander.Wait()); err != nil {
		return outcome{}, err
	}
	o.peak, err = server.peakMegabytes()
	return o, err
}

// send runs all the clients, and counts the statuses that they saw.
func (l load) send(address string) (answered, refused int, err error) {
	var answers, refusals atomic.Int64
	var group errgroup.Group
	for n := range l.clients {
		group.Go(func() error {
			status, err := l.runClient(address, l.request(n))
			switch status {
			case 0:
			case http.StatusOK, http.StatusBadRequest: // a reply over the limit is refused with the reason
				answers.Add(1)
			case http.StatusServiceUnavailable:
				refusals.Add(1)
			default:
				return fmt.Errorf("status %d", status)
			}
			return err
		})
	}
	err = group.Wait()
	return int(answers.Load()), int(refusals.Load()), err
}

// runClient returns the status of its reply, or 0 if it left before that.
func (l load) runClient(address, request string) (status int, err error) {
	const pause = 3 * time.Second
	connection, err := net.Dial("tcp", address)
	if err != nil {
		return 0, err
	}
	defer connection.Close()
	if err := connection.SetDeadline(time.Now().Add(time.Minute)); err != nil {
		return 0, err
	}
	if l.behaviour == stalls {
		request = request[:len(request)-1]
	}
	if _, err := io.WriteString(connection, request); err != nil {
		return 0, err
	}
	switch l.behaviour {
	case leaves:
		time.Sleep(pause / 10)
		return 0, nil
	case neverReads, stalls:
		time.Sleep(pause)
	}
	reply, err := http.ReadResponse(bufio.NewReader(connection), nil)
	if err != nil {
		return 0, err
	}
	if l.behaviour == reads {
		_, err = io.Copy(io.Discard, reply.Body)
	}
	return reply.StatusCode, err
}
