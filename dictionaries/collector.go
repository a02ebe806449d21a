package dictionaries

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/internal/shape"
	"github.com/wordladder/wordladder/dictionaries/parallel"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A collector gathers entries, spelt but not yet sorted. It holds no
// pointer for each of them, which keeps millions cheap for the garbage collector.
type collector struct {
	options    Options
	jobs       int
	speller    *spelling.Speller
	encoding   decode.Encoding
	extract    *regexp.Regexp
	excluded   map[string]bool
	limits     decode.Limits
	maxEntries int
	// expansionLimits are for each Hunspell dictionary.
	expansionLimits expansionLimits
	// keepsTexts is set for [Entries], and wantsFrequencies for [ReadFrequencies].
	keepsTexts       bool
	wantsFrequencies bool

	sources []*sourceState
	// entriesRead counts the entries of the sources that have been accepted.
	entriesRead int
	repeats     Repeats
}

// A sourceState is what has been collected from one source.
type sourceState struct {
	report     Report
	chunks     []*chunk
	numberKind shape.NumberKind
	numbers    numberFacts
	// summed counts the entries whose count was added to an earlier one.
	summed          int
	isHunspell      bool
	notation        shape.Notation
	hasUnreadSounds bool
}

func (s *sourceState) note(text string) {
	const maxNotes = 30
	if len(s.report.Notes) < maxNotes {
		s.report.Notes = append(s.report.Notes, text)
	}
}

// noteSkippedLines reports the lines that [Options.SkipLines] left out.
func (s *sourceState) noteSkippedLines(layout *shape.Layout) {
	for lineNumber, text := range layout.SkippedLines() {
		tally := s.report.Skipped[SkippedLine]
		tally.add(lineNumber, text)
		s.report.Skipped[SkippedLine] = tally
	}
}

// noteSummary takes what reading the list has shown.
func (s *sourceState) noteSummary(summary shape.Summary) {
	s.report.Comments = summary.Comments
	s.numberKind = summary.NumberKind
	if len(summary.PassedOver) > 0 {
		s.report.PassedOver = map[Role]int{}
	}
	for role, lines := range summary.PassedOver {
		s.report.PassedOver[Role(role)] = lines
	}
	for _, note := range summary.Notes {
		s.note(note)
	}
}

func newCollector(options Options) (*collector, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	speller, err := spelling.New(options.Spelling)
	if err != nil {
		return nil, err
	}
	encoding, err := decode.Lookup(options.Encoding)
	if err != nil {
		return nil, err
	}
	c := &collector{
		options:    options,
		jobs:       parallel.Jobs(options.Jobs),
		speller:    speller,
		encoding:   encoding,
		excluded:   map[string]bool{},
		limits:     defaultLimits(),
		maxEntries: maxEntries,

		expansionLimits: defaultExpansionLimits(),
	}
	if options.Extract != "" {
		c.extract, err = regexp.Compile(options.Extract)
		if err != nil {
			return nil, fmt.Errorf("--extract: %w", err)
		}
	}
	for _, text := range options.Exclude {
		word, _, _ := speller.Word(text) // what is no word cannot be in the list anyway
		c.excluded[word] = true
	}
	return c, nil
}

// begin starts on a new source, which becomes the current one.
func (c *collector) begin(name string) {
	report := Report{Name: name, Skipped: map[Reason]Tally{}}
	c.sources = append(c.sources, &sourceState{report: report})
}

func (c *collector) current() *sourceState { return c.sources[len(c.sources)-1] }

// checkProgress returns an error if the entries found so far in the current source
// pass the limit. Once in each chunk it also looks whether the context has ended.
func (c *collector) checkProgress(ctx context.Context, found int) error {
	if c.entriesRead+found > c.maxEntries {
		return fmt.Errorf("%w of %d", shape.ErrTooMany, c.maxEntries)
	}
	if found%chunkSize == 0 {
		return ctx.Err()
	}
	return nil
}

// accept makes some chunks those of the current source.
func (c *collector) accept(chunks []*chunk) {
	source := c.current()
	source.chunks = chunks
	for _, chunk := range chunks {
		c.entriesRead += chunk.entries
		source.report.OtherPronunciations += chunk.otherPronunciations
		for reason, tally := range chunk.skipped {
			total := source.report.Skipped[reason]
			total.merge(tally)
			source.report.Skipped[reason] = total
		}
	}
}

// checkNotEmpty returns an error if the current source gave no word, with the commonest reason for skipping.
func (c *collector) checkNotEmpty() error {
	source := c.current()
	if slices.ContainsFunc(source.chunks, (*chunk).hasWords) {
		return nil
	}
	skipped := source.report.Skipped
	if len(skipped) == 0 {
		return ErrNoWords
	}
	reasons := slices.Sorted(maps.Keys(skipped))
	reason := slices.MaxFunc(reasons, func(a, b Reason) int { return skipped[a].Count - skipped[b].Count })
	tally := skipped[reason]
	example := tally.Examples[0]
	return fmt.Errorf("%w: %d skipped as %s, such as %s on line %d%s",
		ErrNoWords, tally.Count, reason, example.Quoted, example.Line, remedyFor(reason))
}

// remedyFor returns the end of a message that names the flags which could help, or "".
func remedyFor(reason Reason) string {
	switch reason {
	case Phrase:
		return "; see --input-format and --extract"
	case OtherCharacter:
		return "; see --allow, --input-format and --extract"
	case BrokenEncoding:
		return "; see --encoding"
	case OverMaxLength:
		return "; see --max-length"
	case SkippedLine:
		return "; see --skip-lines"
	case NoPronunciation:
		return "; --sounds needs one beside each word, and --sound-column names their column"
	case NoWord:
		return "; see --column"
	default:
		return ""
	}
}
