package dictionaries

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/parallel"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// passageBytes is how much of a text one processor counts at a time.
const passageBytes = 128 << 10

// readRankedByText reads the words from the sources, and their commonness from [Options.RankByText].
func readRankedByText(ctx context.Context, options Options, sources []Source) (*List, error) {
	list, err := readUnranked(ctx, options, sources)
	if err != nil {
		return nil, err
	}
	census, err := newCensus(list, parallel.Jobs(options.Jobs))
	if err != nil {
		return nil, err
	}
	var names []string
	for _, text := range options.RankByText {
		if err := text.withReader(func(r io.Reader) error { return census.read(ctx, r) }); err != nil {
			return nil, locate(text.name, err)
		}
		names = append(names, text.name)
	}
	report := Report{Name: strings.Join(names, ", "), Layout: "text", Encoding: decode.UTF8.Name}
	report.Skipped = map[string]Tally{}
	report.Kept = census.finish()
	list.ranking = &Ranking{List: report}
	err = list.rankBy(report.Name, func(length int) []float64 {
		words := &list.lengths[length]
		counts := make([]float64, len(words.ends))
		for i := range counts {
			used := census.usageOf(length, i)
			counts[i] = math.NaN()
			if used.all > 0 {
				counts[i] = float64(used.all)
			}
			if used.isOfName() {
				words.markAsName(i)
			}
		}
		return counts
	})
	if err != nil {
		return nil, err
	}
	return list, nil
}

// A census counts how a text uses the words of a list.
type census struct {
	list    *List
	speller *spelling.Speller
	// usages are by length, and then in the list's order.
	usages [spelling.MaxLetters + 1][]usage
	// byKey has the usage that the spellings share, if the rules make several the same. Then usages is not used.
	byKey map[string]*usage
	// counters are those that are idle.
	counters chan *counter
}

func newCensus(list *List, jobs int) (*census, error) {
	speller, err := spelling.New(keyRules(list.rules))
	if err != nil {
		return nil, err
	}
	c := &census{list: list, speller: speller, counters: make(chan *counter, jobs)}
	if mergesSpellings(list.rules) {
		c.byKey = map[string]*usage{}
	}
	for _, length := range list.Lengths() {
		c.usages[length] = make([]usage, len(list.lengths[length].ends))
		for i := 0; c.byKey != nil && i < len(c.usages[length]); i++ {
			key, _ := keyOf(speller, list.lengths[length].word(i))
			c.byKey[key] = &c.usages[length][i]
		}
	}
	totals := new(sync.Mutex)
	for range jobs {
		c.counters <- &counter{find: c.find, totals: totals, tokens: map[string]*token{}}
	}
	return c, nil
}

// find returns the usage of the listed word that some text spells, or nil.
func (c *census) find(text string) *usage {
	word, length, err := c.speller.Word(text)
	if err != nil {
		return nil
	}
	if c.byKey != nil {
		key, _ := keyOf(c.speller, word)
		return c.byKey[key]
	}
	if i, isListed := c.list.lengths[length].find(word); isListed {
		return &c.usages[length][i]
	}
	return nil
}

func (c *census) usageOf(length, i int) usage {
	if c.byKey != nil {
		key, _ := keyOf(c.speller, c.list.lengths[length].word(i))
		return *c.byKey[key]
	}
	return c.usages[length][i]
}

// A passage is part of a text that ends between two words.
type passage struct {
	text      string
	firstLine int
}

func (c *census) read(ctx context.Context, source io.Reader) error {
	text, err := decode.Stream(source)
	if err != nil {
		return err
	}
	return parallel.Pipeline[passage, struct{}]{
		Jobs:    cap(c.counters),
		Produce: func(_ context.Context, emit func(passage) error) error { return cutPassages(text, emit) },
		Work: func(_ context.Context, p passage) (struct{}, error) {
			if !utf8.ValidString(p.text) {
				before, _, _ := strings.Cut(strings.ToValidUTF8(p.text, "\x00"), "\x00")
				line := p.firstLine + strings.Count(before, "\n")
				return struct{}{},
					&advice.RefusalError{Line: line, Problem: errors.New("it is not UTF-8; save it as that")}
			}
			counter := <-c.counters
			counter.count(p.text)
			c.counters <- counter
			return struct{}{}, nil
		},
		Consume: func(struct{}) error { return nil },
	}.Run(ctx)
}

// finish returns how many listed words the texts had in all.
func (c *census) finish() (total int) {
	for range cap(c.counters) {
		(<-c.counters).flush()
	}
	for _, usages := range c.usages {
		for _, used := range usages {
			total += used.all
		}
	}
	return total
}

func cutPassages(text io.Reader, emit func(passage) error) error {
	buffer := make([]byte, passageBytes)
	held := 0
	for line := 1; ; {
		read, err := io.ReadFull(text, buffer[held:])
		held += read
		// A gzip that is cut short wraps the second of these, and is no whole text.
		if err == io.EOF || err == io.ErrUnexpectedEOF {
			return emit(passage{text: string(buffer[:held]), firstLine: line})
		}
		if err != nil {
			return err
		}
		end := bytes.LastIndexAny(buffer, " \n") + 1
		if end == 0 { // a script with no spaces
			end = len(buffer) - utf8.UTFMax
			for end < len(buffer) && !utf8.RuneStart(buffer[end]) {
				end++
			}
		}
		if err := emit(passage{text: string(buffer[:end]), firstLine: line}); err != nil {
			return err
		}
		line += bytes.Count(buffer[:end], []byte("\n"))
		held = copy(buffer, buffer[end:])
	}
}
