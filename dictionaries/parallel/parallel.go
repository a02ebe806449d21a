// Package parallel does work on several goroutines and takes the results in
// order, so that no output depends on the number of processors.
//
// It lies under dictionaries because every other folder may import from there.
package parallel

import (
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Jobs returns how many goroutines to use when a caller asks for so many.
// Zero or less means one for each processor.
//
// It serves the rest of this module, and carries no promise.
func Jobs(asked int) int {
	// More than this would only hold more memory.
	const mostPerProcessor = 4
	processors := runtime.GOMAXPROCS(0)
	if asked <= 0 {
		return processors
	}
	return min(asked, mostPerProcessor*processors)
}

// A Pipeline turns items into results in parallel, and consumes them in the order of the items.
type Pipeline[Item, Result any] struct {
	// Jobs bounds the calls of Work that run at once. See [Jobs].
	Jobs int
	// Backlog is how many more results may wait for Consume. It keeps the
	// workers busy behind a slow item, at the price of holding those results.
	Backlog int

	// Produce passes each item to emit, and returns emit's error if there is one.
	Produce func(ctx context.Context, emit func(Item) error) error
	Work    func(ctx context.Context, item Item) (Result, error)
	// Consume is called on the goroutine that called Run.
	Consume func(Result) error
}

// Each returns a [Pipeline.Produce] for the items of a slice.
func Each[Item any](items []Item) func(context.Context, func(Item) error) error {
	return func(_ context.Context, emit func(Item) error) error {
		for _, item := range items {
			if err := emit(item); err != nil {
				return err
			}
		}
		return nil
	}
}

type outcome[Result any] struct {
	result Result
	err    error
}

// Run returns the first error in the order of the items, and not the first in
// time. When it returns, every call that it made has returned too.
func (p Pipeline[Item, Result]) Run(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	jobs := Jobs(p.Jobs)
	pending := make(chan chan outcome[Result], jobs+max(p.Backlog, 0))

	var producer sync.WaitGroup
	defer producer.Wait()
	defer cancel()

	var produceErr error
	producer.Go(func() {
		defer close(pending)
		produceErr = p.startWork(ctx, jobs, pending)
	})

	for done := range pending {
		next := <-done
		if next.err != nil {
			return next.err
		}
		if err := p.Consume(next.result); err != nil {
			return err
		}
	}
	return produceErr
}

// startWork starts the work on each item, and queues the channel on which its outcome will come.
func (p Pipeline[Item, Result]) startWork(ctx context.Context, jobs int, pending chan<- chan outcome[Result]) error {
	var workers errgroup.Group
	workers.SetLimit(jobs)
	defer workers.Wait() //nolint:errcheck // each error goes with its outcome

	return p.Produce(ctx, func(item Item) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		done := make(chan outcome[Result], 1)
		select {
		case pending <- done:
		case <-ctx.Done():
			return ctx.Err()
		}
		workers.Go(func() error {
			result, err := p.Work(ctx, item)
			done <- outcome[Result]{result, err}
			return nil
		})
		return nil
	})
}
