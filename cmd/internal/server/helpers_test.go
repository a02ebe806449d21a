package server

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/cmd/internal/site"
	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/translation"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func listOf(tb testing.TB, words ...string) *dictionaries.List {
	tb.Helper()
	list, err := dictionaries.Read(tb.Context(), dictionaries.Options{Ranked: true}, dictionaries.Slice("words", words))
	must(tb, err)
	return list
}

// cube returns every word of twelve a's and b's, with 479 million ladders from corner to corner, and six others.
func cube() []string {
	words := strings.Fields("hot dot dog lot log cog")
	toLetters := strings.NewReplacer("0", "a", "1", "b")
	for n := range 1 << 12 {
		words = append(words, toLetters.Replace(fmt.Sprintf("%012b", n)))
	}
	return words
}

const (
	corners    = "from=aaaaaaaaaaaa&to=bbbbbbbbbbbb"
	cheapSolve = "GET /api/solve?from=hot&to=cog"
	// endless is a request that works until its context ends, or its reply is too large.
	endless = "GET /api/solve?all=true&" + corners
)

// serverFor serves the cube, unless the options have an index. Its limits are the default ones after change.
func serverFor(tb testing.TB, options Options, change func(*limits)) *Server {
	tb.Helper()
	if options.Index == nil {
		ix, err := index.New(tb.Context(), listOf(tb, cube()...), index.Options{})
		must(tb, err)
		options.Index = ix
	}
	if options.Log == nil {
		options.Log = slog.New(slog.DiscardHandler)
	}
	l := defaultLimits()
	if change != nil {
		change(&l)
	}
	options.Look.Wording = englishWording(tb)
	s, err := newServer(tb.Context(), options, l)
	must(tb, err)
	return s
}

func englishWording(tb testing.TB) translation.Wording {
	tb.Helper()
	wording, err := site.NewWording("en", spelling.Rules{})
	must(tb, err)
	return wording
}

// send handles a request that is written as "METHOD TARGET BODY". Each header is a name and then a value.
func send(ctx context.Context, s *Server, request string, headers ...string) *httptest.ResponseRecorder {
	method, rest, _ := strings.Cut(request, " ")
	target, body, _ := strings.Cut(rest, " ")
	r := httptest.NewRequestWithContext(ctx, method, target, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	reply := httptest.NewRecorder()
	s.ServeHTTP(reply, r)
	return reply
}

// listen serves on loopback until the test ends, and returns a way to connect.
func listen(t *testing.T, s *Server) (dial func() net.Conn) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	var serving errgroup.Group
	serving.Go(func() error { return s.Serve(t.Context(), listener) })
	t.Cleanup(func() { must(t, serving.Wait()) })
	return func() net.Conn {
		client, err := net.Dial("tcp", listener.Addr().String())
		must(t, err)
		t.Cleanup(func() { client.Close() })
		must(t, client.SetDeadline(time.Now().Add(time.Minute)))
		return client
	}
}
