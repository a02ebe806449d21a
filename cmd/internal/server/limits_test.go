package server

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestACostlyRequestStarvesNoOtherAndEndsWithItsClient(t *testing.T) {
	s := serverFor(t, Options{}, func(l *limits) {
		l.replyBytes = 1 << 30
		l.work = time.Hour
		l.slowAtOnce = 1
		l.slowQueue = 0
	})
	client, leave := context.WithCancel(t.Context())
	var costly sync.WaitGroup
	costly.Go(func() { send(client, s, endless) })
	for s.slow.running.TryAcquire(1) {
		s.slow.running.Release(1)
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
		t.Error("the slow lane is not free again")
	}
}

func TestTimeLimits(t *testing.T) {
	s := serverFor(t, Options{}, func(l *limits) { l.fastWork = 0 })
	if reply := send(t.Context(), s, cheapSolve); !strings.Contains(reply.Body.String(), `"steps":3`) {
		t.Errorf("a request that outlasts the fast lane: %s", reply.Body)
	}
	s = serverFor(t, Options{}, func(l *limits) { l.work = time.Millisecond })
	reply := send(t.Context(), s, endless)
	if reply.Code != http.StatusServiceUnavailable || !strings.Contains(reply.Body.String(), "limit of 1ms") {
		t.Errorf("one that outlasts the slow lane: %d %s", reply.Code, reply.Body)
	}
}

func TestASlowClientIsCutOff(t *testing.T) {
	dial := listen(t, serverFor(t, Options{}, func(l *limits) { l.readHeader = 20 * time.Millisecond }))
	client := dial()
	fmt.Fprint(client, "GET /healthz HTTP/1.1\r\n")
	_, err := io.ReadAll(client)
	must(t, err)
}
