package dictionaries

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A merged is one length's words, with what each list gave to them.
type merged struct {
	shelf      shelf
	commonness []commonness // nil if no list has any
	kept       []int
	repeats    []Tally
}

// merge sorts each length and drops its repeats, in parallel.
func (c *collector) merge(ctx context.Context) (*List, error) {
	var lengths [spelling.MaxLetters + 1]merged
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(cmp.Or(max(c.options.Jobs, 0), runtime.GOMAXPROCS(0)))
	for length := range c.piles {
		if len(c.piles[length].entries) == 0 {
			continue
		}
		group.Go(func() error {
			if ctx.Err() == nil {
				lengths[length] = c.mergePile(&c.piles[length])
				c.piles[length] = pile{}
			}
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	assignRanks(lengths[:])
	list := &List{rules: c.options.Spelling}
	for length, m := range lengths {
		list.shelves[length] = m.shelf
		for i := range m.kept {
			c.sources[i].report.Kept += m.kept[i]
			c.sources[i].report.Merged.merge(m.repeats[i])
		}
	}
	for _, source := range c.sources {
		list.reports = append(list.reports, source.report)
	}
	return list, nil
}

func (c *collector) mergePile(p *pile) merged {
	text := p.text.String()
	spans := make([]span, len(p.entries))
	start := uint32(0)
	for i, entry := range p.entries {
		spans[i], start = span{start, entry.end, entry.number}, entry.end
	}
	sortSpans(text, spans, make([]span, len(spans)), 0)

	m := merged{kept: make([]int, len(c.sources)), repeats: make([]Tally, len(c.sources))}
	m.shelf.ends = make([]uint32, 0, len(spans))
	measured := c.options.Ranked || slices.ContainsFunc(c.sources, func(s *sourceState) bool { return s.values != nil })
	var words strings.Builder
	words.Grow(len(text))
	previous := ""
	for _, s := range spans {
		word, source := text[s.start:s.end], c.sourceOf(s.number)
		if word == previous {
			m.repeats[source].add(int(c.lines[s.number]), word)
		} else {
			words.WriteString(word)
			m.shelf.ends = append(m.shelf.ends, uint32(words.Len()))
			m.kept[source]++
			if measured {
				m.commonness = append(m.commonness, commonness{})
			}
		}
		if measured {
			c.credit(&m.commonness[len(m.commonness)-1], c.sources[source], s.number)
		}
		previous = word
	}
	m.shelf.text = words.String()
	return m
}
