package dictionaries

import (
	"context"
	"sync"

	"github.com/wordladder/wordladder/dictionaries/internal/records"
	"github.com/wordladder/wordladder/dictionaries/parallel"
)

// chunkSize is how many word forms of a Hunspell dictionary are spelt at a time.
const chunkSize = 8192

// A numberedPart is one of a list, with its place among those of all the lists.
type numberedPart struct {
	records records.Part
	place   int
}

// collect spells the entries of the current source, or what an expander makes of them. Each is found and spelt
// by one processor, since to hand it to another takes longer than to find it.
// The chunks stay in order, so the number of jobs changes nothing.
func (c *collector) collect(ctx context.Context, l *layout, x *expander) error {
	// Every result is kept in the end, so a long backlog costs no memory.
	const backlog = 1024
	buffers := sync.Pool{New: func() any { return new([]entry) }}
	err := parallel.Pipeline[numberedPart, []*chunk]{
		Jobs:    c.jobs,
		Backlog: backlog,
		Produce: func(_ context.Context, emit func(numberedPart) error) error {
			for part := range l.table.Parts() {
				c.partsRead++
				if err := emit(numberedPart{records: part, place: c.partsRead}); err != nil {
					return err
				}
			}
			return nil
		},
		Work: func(ctx context.Context, part numberedPart) (chunks []*chunk, err error) {
			entries := buffers.Get().(*[]entry)
			defer buffers.Put(entries)
			var lines lineAccount
			if *entries, err = c.appendEntries((*entries)[:0], l, part.records, &lines); err != nil {
				return nil, err
			}
			c.rankByPlace(*entries, part.place)
			if chunks, err = c.spellAll(ctx, x, *entries); err == nil {
				chunks[0].lines = lines
			}
			return chunks, err
		},
		Consume: c.accept,
	}.Run(ctx)
	if err != nil {
		return err
	}
	c.current().reportLines()
	return c.checkNumbers()
}

// rankByPlace gives earlier entries higher counts, if [Options.Ranked] asks for that.
func (c *collector) rankByPlace(entries []entry, part int) {
	const mostInAPart = 1 << 26
	for i := 0; c.options.Ranked && i < len(entries); i++ {
		entries[i].number = "its place"
		entries[i].value = -(float64(part)*mostInAPart + float64(i))
	}
}

// spellAll returns one chunk, or as many as the expander's word forms fill.
func (c *collector) spellAll(ctx context.Context, x *expander, entries []entry) ([]*chunk, error) {
	var chunks []*chunk
	add := func(entries []entry) error {
		spelt, err := c.spell(entries)
		chunks = append(chunks, spelt)
		return err
	}
	if x == nil {
		err := add(entries)
		return chunks, err
	}

	expanded := make([]entry, 0, chunkSize)
	var spoilt spoiltCounter
	for _, stem := range entries {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for form := range x.expand(stem, &spoilt) {
			expanded = append(expanded, form)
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
