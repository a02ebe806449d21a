package server

import (
	"bytes"
	"context"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/wordladder/wordladder/index"
)

// serverOfFile serves a new index file of four words.
func serverOfFile(t *testing.T) (s *Server, path string, log *bytes.Buffer) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "words.ladder")
	must(t, index.Build(t.Context(), path, listOf(t, "cat", "cot", "cold", "cord"), index.Options{}))
	ix, err := index.Open(path)
	must(t, err)
	log = new(bytes.Buffer)
	s = serverFor(t, Options{Index: ix, Path: path, Log: slog.New(slog.NewTextHandler(log, nil))}, nil)
	t.Cleanup(func() { must(t, s.dictionary.close()) })
	return s, path, log
}

// isListedAfterPoll has the server look at its file once, and then asks it about a word.
func isListedAfterPoll(t *testing.T, s *Server, word string) bool {
	t.Helper()
	s.dictionary.poll(t.Context())
	return strings.Contains(send(t.Context(), s, "GET /api/spell?word="+word).Body.String(), `"listed":true`)
}

func TestConcurrentRequestsSurviveReloads(t *testing.T) {
	s, path, _ := serverOfFile(t)
	ctx, stop := context.WithCancel(t.Context())
	var clients sync.WaitGroup
	defer clients.Wait()
	defer stop()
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
	for word := range strings.FieldsSeq("cut hot hat hit") {
		_, err := index.Add(t.Context(), path, []string{word}, index.Options{})
		must(t, err)
		if !isListedAfterPoll(t, s, word) {
			t.Errorf("%s is not served", word)
		}
	}
}

func TestADamagedIndexIsKeptOut(t *testing.T) {
	s, path, log := serverOfFile(t)
	content, err := os.ReadFile(path)
	must(t, err)
	must(t, os.WriteFile(path+".new", bytes.ReplaceAll(content, []byte("cold"), []byte("bold")), 0o644))
	must(t, os.Rename(path+".new", path))
	if !isListedAfterPoll(t, s, "cold") {
		t.Error("the old index is gone")
	}
	if !strings.Contains(log.String(), "keeping the old index") || !strings.Contains(log.String(), "checksum") {
		t.Errorf("the log says:\n%s", log)
	}
}

func TestAReloadThatFailsForAPassingReasonIsTriedAgain(t *testing.T) {
	s, path, log := serverOfFile(t)
	_, err := index.Add(t.Context(), path, []string{"cut"}, index.Options{})
	must(t, err)
	s.dictionary.open = func(string) (*index.Index, error) { return nil, syscall.EMFILE }
	for range 3 {
		if isListedAfterPoll(t, s, "cut") {
			t.Fatal("the new index was opened")
		}
	}
	if tries := strings.Count(log.String(), "keeping the old index"); tries != 2 {
		t.Errorf("three polls made %d tries, and the wait should double", tries)
	}
	s.dictionary.open = index.Open
	if !isListedAfterPoll(t, s, "cut") {
		t.Error("the same file is not tried again")
	}
}
