package server

import (
	"context"
	"errors"
	"os"
	"sync"
	"time"

	"github.com/wordladder/wordladder/cmd/internal/dictionary"
	"github.com/wordladder/wordladder/index"
)

const watchInterval = 250 * time.Millisecond

// A liveDictionary follows an index file as writers replace it.
type liveDictionary struct {
	options Options
	// seen is the file that was last tried, sound or not, or nil if there was none.
	seen    os.FileInfo
	retired sync.WaitGroup

	mutex   sync.RWMutex
	current *generation
}

// A generation is one index, and the requests that are using it.
type generation struct {
	*dictionary.Dictionary
	users sync.WaitGroup
}

func newLiveDictionary(options Options) (*liveDictionary, error) {
	d, err := dictionary.New(options.Index, options.Edition, paramName)
	return &liveDictionary{options: options, seen: options.File, current: &generation{Dictionary: d}}, err
}

// acquire returns an index that stays open until the caller is done with it.
func (l *liveDictionary) acquire() *generation {
	l.mutex.RLock()
	defer l.mutex.RUnlock()
	l.current.users.Add(1)
	return l.current
}

// watch reloads the index whenever it changes, until the context ends.
// It polls, which works on any file system and through links.
func (l *liveDictionary) watch(ctx context.Context) {
	var ticks <-chan time.Time
	if l.options.Path != "" {
		ticks = time.Tick(watchInterval)
	}
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
			if l.hasChanged() {
				l.reload(ctx)
			}
		}
	}
}

// hasChanged reports whether the file is another than when it was last asked.
func (l *liveDictionary) hasChanged() bool {
	now, _ := os.Stat(l.options.Path) // opening it will say what is wrong
	before := l.seen
	l.seen = now
	if now == nil || before == nil {
		return now != before
	}
	return !os.SameFile(now, before) || now.Size() != before.Size() || !now.ModTime().Equal(before.ModTime())
}

// openVerified checks all of a file, since a query would meet damage only when it is too late to keep the old one.
func openVerified(ctx context.Context, path string) (*dictionary.Dictionary, error) {
	ix, err := index.Open(path)
	if err != nil {
		return nil, err
	}
	if err := ix.Verify(ctx, index.Options{}); err != nil {
		return nil, errors.Join(err, ix.Close())
	}
	return dictionary.New(ix, "", paramName)
}

func (l *liveDictionary) reload(ctx context.Context) {
	d, err := openVerified(ctx, l.options.Path)
	if err != nil {
		l.options.Log.Error("keeping the old index", "error", err)
		return
	}
	l.mutex.Lock()
	old := l.current
	l.current = &generation{Dictionary: d}
	l.mutex.Unlock()
	l.retired.Go(func() { _ = old.close() }) // it was only read
	l.options.Log.Info("serving a new index", "words", d.Info.Words)
}

func (g *generation) close() error {
	g.users.Wait()
	return g.Index.Close()
}

func (l *liveDictionary) close() error {
	l.retired.Wait()
	return l.current.close()
}
