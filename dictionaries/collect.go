package dictionaries

import (
	"context"
	"sync"

	"github.com/wordladder/wordladder/dictionaries/internal/shape"
	"github.com/wordladder/wordladder/dictionaries/parallel"
)

// chunkSize is how many entries are spelt as one piece of work.
const chunkSize = 8192

// A rawChunk is some neighbouring entries of one list, not yet spelt.
type rawChunk struct {
	entries []shape.Entry
	// start is the position of the first entry among those of all the lists.
	start int
}

// An entryFinder passes each entry of a list to emit, and stops at emit's first error.
type entryFinder func(emit func(shape.Entry) error) error

// collect spells the entries that find emits, in parallel and while more are
// being found. If there is an expander, it spells what that makes of them.
// The chunks stay in order, so the number of jobs changes nothing.
func (c *collector) collect(ctx context.Context, x *expander, find entryFinder) ([]*chunk, error) {
	// Every result is kept in the end, so a long backlog costs no memory.
	const backlog = 1024
	// There is at most one buffer for each job, and one that is being filled.
	spareBuffers := make(chan []shape.Entry, c.jobs+1)
	var chunks []*chunk
	pipeline := parallel.Pipeline[rawChunk, []*chunk]{
		Jobs:    c.jobs,
		Backlog: backlog,
		Produce: func(ctx context.Context, emit func(rawChunk) error) error {
			return c.findChunks(ctx, find, spareBuffers, emit)
		},
		Work: func(ctx context.Context, raw rawChunk) ([]*chunk, error) {
			spelt, err := c.spellAll(ctx, x, raw)
			spareBuffers <- raw.entries[:0]
			return spelt, err
		},
		Consume: func(spelt []*chunk) error {
			chunks = append(chunks, spelt...)
			return nil
		},
	}
	if err := pipeline.Run(ctx); err != nil {
		return nil, err
	}
	return chunks, nil
}

// partBytes is the size of a part with about as many entries as a chunk.
const partBytes = 12 * chunkSize

// collectParts is collect for a list that can be read in parts. Each entry is found and
// spelt by one processor, since to hand it to another takes longer than to find it.
func (c *collector) collectParts(ctx context.Context, parts []*shape.Part) ([]*chunk, error) {
	buffers := sync.Pool{New: func() any { return new([]shape.Entry) }}
	chunks := make([]*chunk, 0, len(parts))
	err := parallel.Pipeline[*shape.Part, *chunk]{
		Jobs:    c.jobs,
		Backlog: len(parts),
		Produce: parallel.Each(parts),
		Work: func(_ context.Context, part *shape.Part) (*chunk, error) {
			entries := buffers.Get().(*[]shape.Entry)
			defer buffers.Put(entries)
			*entries = part.AppendEntries((*entries)[:0])
			return c.spell(*entries)
		},
		Consume: func(spelt *chunk) error {
			chunks = append(chunks, spelt)
			return nil
		},
	}.Run(ctx)
	return chunks, err
}

// findChunks emits the entries in chunks, filling a spare buffer where there is one.
func (c *collector) findChunks(
	ctx context.Context, find entryFinder, spareBuffers <-chan []shape.Entry, emit func(rawChunk) error,
) error {
	var entries []shape.Entry
	found := 0
	flush := func() error {
		if err := emit(rawChunk{entries: entries, start: c.entriesRead + found - len(entries)}); err != nil {
			return err
		}
		entries = nil
		// With one job, finding waits for spelling, so that only one goroutine is at work.
		if c.jobs == 1 || len(spareBuffers) > 0 {
			entries = <-spareBuffers
		}
		return nil
	}
	findErr := find(func(entry shape.Entry) error {
		entries = append(entries, entry)
		found++
		if len(entries) == chunkSize {
			if err := flush(); err != nil {
				return err
			}
		}
		return c.checkProgress(ctx, found)
	})
	// The entries before a failure are still spelt, since one of them may fail first.
	if err := flush(); err != nil {
		return err
	}
	return findErr
}

// spellAll returns one chunk, or as many as the expander's word forms fill.
func (c *collector) spellAll(ctx context.Context, x *expander, raw rawChunk) ([]*chunk, error) {
	if c.options.Ranked {
		for i := range raw.entries {
			raw.entries[i].Number = shape.Number{Text: "its position", Value: -float64(raw.start + i)}
		}
	}
	var chunks []*chunk
	add := func(entries []shape.Entry) error {
		spelt, err := c.spell(entries)
		chunks = append(chunks, spelt)
		return err
	}
	if x == nil {
		err := add(raw.entries)
		return chunks, err
	}
	expanded := make([]shape.Entry, 0, chunkSize)
	var spoilt spoiltCounter
	for _, stem := range raw.entries {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for entry := range x.expand(stem, &spoilt) {
			expanded = append(expanded, entry)
			if len(expanded) < chunkSize {
				continue
			}
			if err := add(expanded); err != nil {
				return nil, err
			}
			expanded = expanded[:0]
		}
	}
	if err := add(expanded); err != nil {
		return nil, err
	}
	spoilt.addTo(chunks[len(chunks)-1])
	return chunks, nil
}
