package index

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/dictionaries"
)

func TestCache(t *testing.T) {
	list := sixWords(t)
	path := filepath.Join(t.TempDir(), "new folder", "cache.ladder")
	var reads atomic.Int32
	use := func(path string) error {
		ix, err := OpenCached(t.Context(), path, func(context.Context) (*dictionaries.List, error) {
			reads.Add(1)
			return list, nil
		})
		if err != nil {
			return err
		}
		defer ix.Close()
		g, err := ix.Graph(3)
		if err == nil && len(g.Neighbors(nil, 2)) != 3 {
			t.Errorf("dot has %d neighbours", len(g.Neighbors(nil, 2)))
		}
		return err
	}
	wantReads := func(when, path string, want int32) {
		t.Helper()
		reads.Store(0)
		must(t, use(path))
		if reads.Load() != want {
			t.Errorf("%s: the list was read %d times, want %d", when, reads.Load(), want)
		}
	}

	var firstRuns errgroup.Group
	for range 4 {
		firstRuns.Go(func() error { return use(path) })
	}
	must(t, firstRuns.Wait())
	wantReads("once cached", path, 0)

	content, err := os.ReadFile(path)
	must(t, err)
	for when, damaged := range map[string][]byte{
		"cut short":              content[:len(content)/2],
		"damaged in its pattern": bytes.ReplaceAll(content, []byte("*og"), []byte("*oh")),
	} {
		must(t, os.WriteFile(path, damaged, 0o644))
		wantReads(when, path, 1)
		wantReads("repaired", path, 0)
	}
	wantReads("under a file", filepath.Join(path, "cache.ladder"), 1)
	wantReads("with no cache", "", 1)
}
