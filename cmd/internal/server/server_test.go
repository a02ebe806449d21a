package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/index"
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

// cube has every word of twelve a's and b's, with 479 million ladders from corner to corner, and six others.
func cube() (words []string) {
	for n := range 1 << 12 {
		words = append(words, strings.NewReplacer("0", "a", "1", "b").Replace(fmt.Sprintf("%012b", n)))
	}
	return append(words, strings.Fields("hot dot dog lot log cog")...)
}

const corners = "from=aaaaaaaaaaaa&to=bbbbbbbbbbbb"

func serverFor(tb testing.TB, options Options, change func(*limits)) *Server {
	tb.Helper()
	var err error
	if options.Index == nil {
		options.Index, err = index.New(tb.Context(), listOf(tb, cube()...), index.Options{})
		must(tb, err)
	}
	l := defaultLimits()
	if options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler)); change != nil {
		change(&l)
	}
	s, err := newServer(options, l)
	must(tb, err)
	return s
}

// send takes "METHOD TARGET BODY".
func send(ctx context.Context, s *Server, request string) *httptest.ResponseRecorder {
	parts, reply := append(strings.SplitN(request, " ", 3), ""), httptest.NewRecorder()
	s.ServeHTTP(reply, httptest.NewRequestWithContext(ctx, parts[0], parts[1], strings.NewReader(parts[2])))
	return reply
}

func TestRefusalsAreJSONInTheAPIsOwnTerms(t *testing.T) {
	s := serverFor(t, Options{}, func(l *limits) { l.replyBytes, l.bodyBytes, l.batchLines = 1<<16, 100, 3 })
	for request, want := range map[string]string{
		"GET /api/solve?from=hot":                              "400 to is needed",
		"GET /api/solve?from=hot&to=cog&top=0":                 "400 top takes a whole number",
		"GET /api/solve?from=hot&to=cog&to=dog":                "400 to is given twice",
		"GET /api/solve?from=hot&to=cog&avoid-file=x":          "400 this route has no parameter",
		"GET /api/solve?from=hot&to=cog&all=true&count=1":      "400 all and count cannot go together",
		"GET /api/solve?from=hot&to=cog&avoid=a*b":             "400 avoid: ",
		"GET /api/solve?from=h*t&to=cog":                       "400 ",
		"GET /api/solve?from=%zz":                              "400 the query is malformed",
		"GET /api/solve?all=true&" + corners:                   "400 the reply would be larger",
		"GET /api/puzzle?count=1001":                           "400 n is over the limit",
		"GET /api/daily?date=1999-01-01":                       "400 date is from",
		"GET /api/check?ladder=" + strings.Repeat("a,", 1000):  "400 ladder has more items",
		"GET /api/match?pattern=" + strings.Repeat("a", 17000): "400 the query is longer",
		"POST /api/batch " + strings.Repeat("a", 101):          "400 the body is larger",
		"POST /api/batch a\nb\nc\nd\n":                         "400 the body has more lines",
		"GET /api/batch":                                       "405 this route takes POST",
		"DELETE /api/info":                                     "405 ",
		"GET /../go.mod":                                       "404 ",
	} {
		reply, body := send(t.Context(), s, request), errorJSON{}
		must(t, json.Unmarshal(reply.Body.Bytes(), &body))
		if got := fmt.Sprint(reply.Code, " ", body.Error); !strings.HasPrefix(got, want) || strings.Contains(got, "--") {
			t.Errorf("%.60s: got %q, want %q", request, got, want)
		}
	}
}

// endless is a request that works until its context ends.
const endless = "GET /api/solve?all=true&" + corners

func TestACostlyRequestStarvesNoOtherAndEndsWithItsClient(t *testing.T) {
	s := serverFor(t, Options{}, func(l *limits) { l.replyBytes, l.work, l.slowAtOnce, l.slowQueue = 1<<30, time.Hour, 1, 0 })
	client, leave := context.WithCancel(t.Context())
	var costly sync.WaitGroup
	costly.Go(func() { send(client, s, endless) })
	for s.slow.running.TryAcquire(1) {
		s.slow.running.Release(1)
		runtime.Gosched()
	}
	if reply := send(t.Context(), s, "GET /api/solve?from=hot&to=cog"); reply.Code != http.StatusOK {
		t.Errorf("a cheap request: %d %s", reply.Code, reply.Body)
	}
	if reply := send(t.Context(), s, "GET /api/stats"); reply.Code != http.StatusServiceUnavailable || reply.Header().Get("Retry-After") == "" {
		t.Errorf("a second costly one: %d %s", reply.Code, reply.Body)
	}
	leave()
	if costly.Wait(); send(t.Context(), s, "GET /api/stats?length=3").Code != http.StatusOK {
		t.Error("the slow lane is not free again")
	}
}

func TestTimeLimits(t *testing.T) {
	s := serverFor(t, Options{}, func(l *limits) { l.fastWork = 0 })
	if reply := send(t.Context(), s, "GET /api/solve?from=hot&to=cog"); !strings.Contains(reply.Body.String(), `"steps":3`) {
		t.Errorf("a request that outlasts the fast lane: %s", reply.Body)
	}
	s = serverFor(t, Options{}, func(l *limits) { l.work = time.Millisecond })
	if reply := send(t.Context(), s, endless); reply.Code != http.StatusServiceUnavailable || !strings.Contains(reply.Body.String(), "limit of 1ms") {
		t.Errorf("one that outlasts the slow lane: %d %s", reply.Code, reply.Body)
	}
}

func TestASlowClientIsCutOff(t *testing.T) {
	s := serverFor(t, Options{}, func(l *limits) { l.readHeader = 20 * time.Millisecond })
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	ctx, stop := context.WithCancel(t.Context())
	var serving errgroup.Group
	serving.Go(func() error { return s.Serve(ctx, listener) })
	client, err := net.Dial("tcp", listener.Addr().String())
	must(t, err)
	defer client.Close()
	fmt.Fprint(client, "GET /healthz HTTP/1.1\r\n")
	must(t, client.SetDeadline(time.Now().Add(time.Minute)))
	_, err = io.ReadAll(client)
	stop()
	must(t, errors.Join(err, serving.Wait()))
}

func TestOnlyNamedOriginsMayCall(t *testing.T) {
	s := serverFor(t, Options{Origins: []string{"https://game.example"}}, nil)
	for origin, want := range map[string]string{"https://game.example": "204 https://game.example", "https://other.example": "405 "} {
		request, reply := httptest.NewRequest(http.MethodOptions, "/api/batch", nil), httptest.NewRecorder()
		request.Header.Set("Origin", origin)
		if s.ServeHTTP(reply, request); fmt.Sprint(reply.Code, " ", reply.Header().Get("Access-Control-Allow-Origin")) != want {
			t.Errorf("%s: %d %v", origin, reply.Code, reply.Header())
		}
	}
}

func TestConcurrentRequestsSurviveReloadsAndDamageIsKeptOut(t *testing.T) {
	path, log := filepath.Join(t.TempDir(), "words.ladder"), new(bytes.Buffer)
	must(t, index.Build(t.Context(), path, listOf(t, "cat", "cot", "cold", "cord"), index.Options{}))
	ix, err := index.Open(path)
	must(t, err)
	s := serverFor(t, Options{Index: ix, Path: path, Log: slog.New(slog.NewTextHandler(log, nil))}, nil)
	ctx, stop := context.WithCancel(t.Context())
	var clients sync.WaitGroup
	for range 4 {
		clients.Go(func() {
			for ctx.Err() == nil {
				if reply := send(t.Context(), s, "GET /api/solve?from=cold&to=cord"); reply.Code != http.StatusOK {
					t.Errorf("%d %s", reply.Code, reply.Body)
					return
				}
			}
		})
	}
	follow := func(word string) (listed bool) {
		if s.dictionary.hasChanged() {
			s.dictionary.reload(t.Context())
		}
		return strings.Contains(send(t.Context(), s, "GET /api/spell?word="+word).Body.String(), `"listed":true`)
	}
	for word := range strings.FieldsSeq("cut hot hat hit") {
		if _, err := index.Add(t.Context(), path, []string{word}, index.Options{}); err != nil || !follow(word) {
			t.Errorf("%s is not served: %v", word, err)
		}
	}
	content, err := os.ReadFile(path)
	must(t, errors.Join(err, os.WriteFile(path+".new", bytes.ReplaceAll(content, []byte("cold"), []byte("bold")), 0o644), os.Rename(path+".new", path)))
	kept := follow("cold")
	stop()
	if clients.Wait(); !kept || !strings.Contains(log.String(), "keeping the old index") || !strings.Contains(log.String(), "checksum") {
		t.Errorf("after damage: kept %v\n%s", kept, log)
	}
	must(t, s.dictionary.close())
}

func BenchmarkSolveWithDifferingOptions(b *testing.B) {
	s := serverFor(b, Options{}, nil)
	for i := 0; b.Loop(); i++ {
		if reply := send(b.Context(), s, fmt.Sprint("GET /api/solve?from=hot&to=cog&avoid=dot&top=", 5000+i)); reply.Code != http.StatusOK {
			b.Fatal(reply.Body)
		}
	}
}
