package server

import (
	"context"
	"errors"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/wordladder/wordladder/cmd/internal/game"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/site"
	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/index"
)

const (
	watchInterval = 250 * time.Millisecond
	// mostPollsToRetry makes the longest wait between two tries of one file about half a minute.
	mostPollsToRetry = 128
)

// A liveDictionary follows an index file as writers replace it.
type liveDictionary struct {
	options Options
	open    func(path string) (*index.Index, error)
	// seen is the file that was last tried, sound or not, or nil if there was none.
	seen os.FileInfo
	// pollsToRetry counts down to the next try of that file, or is 0 if none is due. It started at retryDelay.
	pollsToRetry, retryDelay int
	retired                  sync.WaitGroup

	mutex   sync.RWMutex
	current *generation
}

// A generation is one index, and the requests that are using it.
type generation struct {
	*game.Game
	data  *site.Served
	users sync.WaitGroup
}

func newGeneration(
	ctx context.Context, options Options, ix *index.Index, edition loaded.Edition,
) (*generation, error) {
	d, err := loaded.New(ix, edition, options.Audience, paramName)
	if err != nil {
		return nil, err
	}
	g, err := game.New(ctx, d, options.Game)
	if err != nil {
		return nil, err
	}
	for _, remark := range g.Departures.Rows {
		options.Log.Warn(remark)
	}
	return &generation{Game: g, data: site.Serve(g, options.Look)}, nil
}

func newLiveDictionary(ctx context.Context, options Options) (*liveDictionary, error) {
	first, err := newGeneration(ctx, options, options.Index, options.Edition)
	if err != nil {
		return nil, err
	}
	return &liveDictionary{
		options: options,
		open:    index.Open,
		seen:    options.File,
		current: first,
	}, nil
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
			l.poll(ctx)
		}
	}
}

// poll reloads a file that has changed, or one that is due to be tried again.
func (l *liveDictionary) poll(ctx context.Context) {
	if l.hasChanged() {
		l.retryDelay = 0
	} else if l.pollsToRetry != 1 {
		l.pollsToRetry = max(l.pollsToRetry-1, 0)
		return
	}
	l.pollsToRetry = 0
	err := l.reload(ctx)
	if err == nil || ctx.Err() != nil {
		return
	}
	willRetry := !isFaultOfFile(err)
	l.options.Log.Error("keeping the old index", "error", err, "will_retry", willRetry)
	if willRetry {
		l.retryDelay = min(max(2*l.retryDelay, 1), mostPollsToRetry)
		l.pollsToRetry = l.retryDelay
	}
}

// isFaultOfFile reports whether only another file could end an error. Others, such as too many open files, may pass.
func isFaultOfFile(err error) bool {
	faults := []error{index.ErrDamaged, index.ErrNotIndex, index.ErrTooNew, index.ErrByteOrder}
	_, lacksScheduledWords := errors.AsType[text.FaultsError](err)
	return lacksScheduledWords || slices.ContainsFunc(faults, func(fault error) bool { return errors.Is(err, fault) })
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
func (l *liveDictionary) openVerified(ctx context.Context) (*generation, error) {
	ix, err := l.open(l.options.Path)
	if err != nil {
		return nil, err
	}
	if err := ix.Verify(ctx, index.Options{}); err != nil {
		return nil, errors.Join(err, ix.Close())
	}
	next, err := newGeneration(ctx, l.options, ix, "")
	if err != nil {
		return nil, errors.Join(err, ix.Close())
	}
	return next, nil
}

func (l *liveDictionary) reload(ctx context.Context) error {
	next, err := l.openVerified(ctx)
	if err != nil {
		return err
	}
	l.mutex.Lock()
	old := l.current
	l.current = next
	l.mutex.Unlock()
	l.retired.Go(func() { _ = old.close() }) // it was only read
	l.options.Log.Info("serving a new index", "words", next.Info.Words)
	return nil
}

func (g *generation) close() error {
	g.users.Wait()
	return g.Index.Close()
}

func (l *liveDictionary) close() error {
	l.retired.Wait()
	return l.current.close()
}
