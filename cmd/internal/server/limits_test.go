package server

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestACostlyRequestStarvesNoOtherAndEndsWithItsClient(t *testing.T) {
	s := serverFor(t, Options{}, func(l *limits) {
		l.replyBytes = 1 << 30
		l.allReplies = 1 << 30
		// The request must be able to wait, since the loop below takes its turn for a moment.
		l.costly = laneLimits{atOnce: 1, work: time.Hour, wait: time.Hour}
	})
	client, leave := context.WithCancel(t.Context())
	var costly sync.WaitGroup
	costly.Go(func() { send(client, s, endless) })
	for s.lanes.costly.running.TryAcquire(1) {
		s.lanes.costly.running.Release(1)
		runtime.Gosched()
	}

	if reply := send(t.Context(), s, cheapSolve); reply.Code != http.StatusOK {
		t.Errorf("a cheap request: %d %s", reply.Code, reply.Body)
	}
	reply := send(t.Context(), s, "GET /api/stats")
	if reply.Code != http.StatusServiceUnavailable || reply.Header().Get("Retry-After") == "" {
		t.Errorf("a second costly one: %d %s", reply.Code, reply.Body)
	}
	leave()
	costly.Wait()
	if send(t.Context(), s, "GET /api/stats?length=3").Code != http.StatusOK {
		t.Error("the costly lane is not free again")
	}
}

func TestTimeLimits(t *testing.T) {
	s := serverFor(t, Options{}, func(l *limits) { l.quick.work = 0 })
	if reply := send(t.Context(), s, cheapSolve); !strings.Contains(reply.Body.String(), `"steps":3`) {
		t.Errorf("a request that outlasts the quick lane: %s", reply.Body)
	}
	s = serverFor(t, Options{}, func(l *limits) { l.costly.work = time.Millisecond })
	reply := send(t.Context(), s, endless)
	if reply.Code != http.StatusServiceUnavailable || !strings.Contains(reply.Body.String(), "limit of 1ms") {
		t.Errorf("one that outlasts the costly lane: %d %s", reply.Code, reply.Body)
	}
}

func TestASlowClientIsCutOff(t *testing.T) {
	dial := listen(t, serverFor(t, Options{}, func(l *limits) { l.readHeader = 20 * time.Millisecond }))
	client := dial()
	fmt.Fprint(client, "GET /healthz HTTP/1.1\r\n")
	_, err := io.ReadAll(client)
	must(t, err)
}

// occupy takes every turn in a lane and every place in its queue.
func occupy(t *testing.T, l *lane) {
	t.Helper()
	must(t, l.admitted.Acquire(t.Context(), int64(l.atOnce+l.queue)))
}

func TestACheapSolveWaitsBehindNoOtherKindOfRequest(t *testing.T) {
	s := serverFor(t, Options{}, nil)
	occupy(t, s.lanes.ordinary)
	occupy(t, s.lanes.costly)
	for request := range strings.FieldsSeq(`daily?date=2100-01-01 match?pattern=... puzzle measure?words=hot info
		solve?from=hot&to=cog&moves=edit solve?from=hot&to=cog&all=true&limit=9`) {
		if reply := send(t.Context(), s, "GET /api/"+request); reply.Code != http.StatusServiceUnavailable {
			t.Errorf("%s took the quick lane", request)
		}
	}
	if reply := send(t.Context(), s, cheapSolve); reply.Code != http.StatusOK {
		t.Errorf("%d %s", reply.Code, reply.Body)
	}
}

// An unreadReply is a client that takes nothing until it is released.
type unreadReply struct {
	*httptest.ResponseRecorder
	begun   func()
	release chan struct{}
}

func (r unreadReply) Write(p []byte) (int, error) {
	r.begun()
	<-r.release
	return len(p), nil
}

func TestRepliesThatAreNotReadShareOneBudget(t *testing.T) {
	const long = "/api/match?pattern=............" // 61 KB
	s := serverFor(t, Options{}, func(l *limits) { l.allReplies = 4 * chunkSize })
	writing := make(chan struct{})
	stalled := unreadReply{
		ResponseRecorder: httptest.NewRecorder(),
		begun:            sync.OnceFunc(func() { close(writing) }),
		release:          make(chan struct{}),
	}
	var first sync.WaitGroup
	first.Go(func() { s.ServeHTTP(stalled, httptest.NewRequestWithContext(t.Context(), http.MethodGet, long, nil)) })
	<-writing

	if reply := send(t.Context(), s, "GET "+long); reply.Code != http.StatusServiceUnavailable {
		t.Errorf("a second long reply: %d", reply.Code)
	}
	if reply := send(t.Context(), s, cheapSolve); reply.Code != http.StatusOK {
		t.Errorf("a short reply: %d %s", reply.Code, reply.Body)
	}
	close(stalled.release)
	first.Wait()
	var words []string
	must(t, json.Unmarshal(send(t.Context(), s, "GET "+long).Body.Bytes(), &words))
	if len(words) != 1<<12 {
		t.Errorf("once the first is read, the second has %d words", len(words))
	}
}

func statusOf(t *testing.T, client *bufio.Reader) int {
	t.Helper()
	reply, err := http.ReadResponse(client, nil)
	must(t, err)
	must(t, reply.Body.Close())
	return reply.StatusCode
}

func TestBodiesThatStallShareOneBudget(t *testing.T) {
	const post = "POST /api/batch HTTP/1.1\r\nHost: ladder\r\nContent-Length: 8\r\n"
	dial := listen(t, serverFor(t, Options{}, func(l *limits) { l.allBodies = 10 }))
	first := dial()
	firstReplies := bufio.NewReader(first)
	fmt.Fprint(first, post+"Expect: 100-continue\r\n\r\n")
	if status := statusOf(t, firstReplies); status != http.StatusContinue {
		t.Fatalf("the first body is not asked for: %d", status)
	}

	second := dial()
	fmt.Fprint(second, post+"\r\nhot cog")
	if status := statusOf(t, bufio.NewReader(second)); status != http.StatusServiceUnavailable {
		t.Errorf("the second, which lacks its last byte: %d", status)
	}
	must(t, second.Close())
	fmt.Fprint(first, "hot cog\n")
	if status := statusOf(t, firstReplies); status != http.StatusOK {
		t.Errorf("the first, once it is whole: %d", status)
	}
}

func TestTheLongestSilentConnectionMakesRoom(t *testing.T) {
	dial := listen(t, serverFor(t, Options{}, func(l *limits) {
		l.connections = 2
		l.readHeader = time.Hour
	}))
	oldest := dial()
	newer := dial()
	for _, client := range []net.Conn{dial(), newer} {
		fmt.Fprint(client, "GET /healthz HTTP/1.1\r\nHost: ladder\r\n\r\n")
		if status := statusOf(t, bufio.NewReader(client)); status != http.StatusOK {
			t.Errorf("status %d", status)
		}
	}
	_, err := io.ReadAll(oldest)
	must(t, err)
}

func TestNoRouteWorksForAClientThatHasLeft(t *testing.T) {
	s := serverFor(t, Options{}, nil)
	ctx, leave := context.WithCancel(t.Context())
	leave()
	for request := range strings.FieldsSeq(everyShape) {
		reply := send(ctx, s, "GET /api/"+request)
		if reply.Code == http.StatusOK {
			t.Errorf("%s was answered", request)
		}
	}
}

func TestNothingOfABatchRunsOnAfterItsHandlerReturns(t *testing.T) {
	s := serverFor(t, Options{}, func(l *limits) {
		l.ordinary.work = time.Millisecond
		l.costly.work = time.Millisecond
	})
	request := "POST /api/batch " + strings.Repeat("aaaaaaaaaaaa bbbbbbbbbbbb\n", 5000)
	if reply := send(t.Context(), s, request); reply.Code != http.StatusServiceUnavailable {
		t.Errorf("status %d", reply.Code)
	}
	stacks := make([]byte, 1<<20)
	stacks = stacks[:runtime.Stack(stacks, true)]
	if bytes.Contains(stacks, []byte("cmd/internal/lines.")) {
		t.Errorf("it is still at work:\n%s", stacks)
	}
}
