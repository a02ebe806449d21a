package dictionaries

import (
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/internal/phonetic"
	"github.com/wordladder/wordladder/dictionaries/internal/records"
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
	filter     wordFilter
	limits     decode.Limits
	maxEntries int
	// expansionLimits are for each Hunspell dictionary.
	expansionLimits expansionLimits
	// keepsTexts is set for [Entries], and wantsFrequencies for [ReadFrequencies].
	keepsTexts       bool
	wantsFrequencies bool

	sources         []*sourceState
	hasSeveralLists bool
	// entriesRead counts the entries of the sources that have been accepted.
	entriesRead int
	partsRead   int
	repeats     string
	lookalikes  phonetic.Lookalikes
	// knowsDigraphs is set if the user has said which pairs of letters are one sound, even if none is.
	knowsDigraphs bool
}

// A sourceState is what has been collected from one source.
type sourceState struct {
	report     Report
	reword     func(Option) string
	chunks     []*chunk
	numberKind numberKind
	numbers    numberFacts
	// summed counts the entries whose count was added to an earlier one.
	summed          int
	isHunspell      bool
	notation        phonetic.Notation
	hasUnreadSounds bool
}

func (s *sourceState) note(format string, args ...any) {
	const maxNotes = 30
	if len(s.report.Notes) < maxNotes {
		s.report.Notes = append(s.report.Notes, s.word(format, args...))
	}
}

// word returns a message, with its options as the caller's users know them.
func (s *sourceState) word(format string, args ...any) string {
	message := advice.Errorf(format, args...)
	if s.reword == nil {
		return message.Error()
	}
	return Reword(message, s.reword)
}

func newCollector(options Options) (*collector, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	knowsDigraphs := options.Spelling.Digraphs != ""
	if options.Spelling.Digraphs == "none" {
		options.Spelling.Digraphs = ""
	}
	speller, err := spelling.New(options.Spelling)
	if err != nil {
		return nil, err
	}
	encoding, err := decode.Lookup(options.Encoding)
	if err != nil {
		return nil, err
	}
	filter, err := newWordFilter(options)
	if err != nil {
		return nil, err
	}
	c := &collector{
		options:    options,
		jobs:       parallel.Jobs(options.Jobs),
		speller:    speller,
		encoding:   encoding,
		filter:     filter,
		limits:     defaultLimits(),
		maxEntries: maxEntries,

		knowsDigraphs: knowsDigraphs,

		expansionLimits: defaultExpansionLimits(),
	}
	if options.Extract != "" {
		c.extract, err = regexp.Compile(options.Extract)
		if err != nil {
			return nil, advice.Errorf("%v: %w", advice.Extract, err)
		}
	}
	return c, nil
}

// begin starts on a new source, which becomes the current one.
func (c *collector) begin(name string) {
	report := Report{Name: name, Skipped: map[string]Tally{}}
	c.sources = append(c.sources, &sourceState{report: report, reword: c.options.Reword})
}

func (c *collector) current() *sourceState { return c.sources[len(c.sources)-1] }

// checkCount returns an error if so many more entries would pass the limit.
func (c *collector) checkCount(more int) error {
	if c.entriesRead+more > c.maxEntries {
		return fmt.Errorf("there are more entries than the limit of %d", c.maxEntries)
	}
	return nil
}

// accept adds some chunks to those of the current source.
func (c *collector) accept(chunks []*chunk) error {
	source := c.current()
	source.chunks = append(source.chunks, chunks...)
	for _, chunk := range chunks {
		c.entriesRead += chunk.entries
		source.report.OtherPronunciations += chunk.otherPronunciations
		for reason, tally := range chunk.skipped {
			source.report.addSkipped(reason, tally)
		}
	}
	return c.checkCount(0)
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
	reason := slices.MaxFunc(reasons, func(a, b string) int { return skipped[a].Count - skipped[b].Count })
	tally := skipped[reason]
	example := tally.Examples[0]
	return suggestOptions(reason, fmt.Errorf("%w: %d skipped as %s, such as %s on line %d",
		ErrNoWords, tally.Count, reason, example.Quoted, example.Line))
}

// suggestOptions adds to an error the options that could keep entries from being skipped for a reason.
func suggestOptions(reason string, err error) error {
	switch reason {
	case skipPhrase:
		return advice.Refuse(0, err, "see %v and %v", advice.Format, advice.Extract)
	case skipOtherCharacter:
		return advice.Refuse(0, err, "see %v, %v and %v", advice.Allow, advice.Format, advice.Extract)
	case skipMaxLength:
		return advice.Refuse(0, err, "see %v", advice.MaxLength)
	case string(records.SkippedLine):
		return advice.Refuse(0, err, "see %v", advice.SkipLines)
	case skipNoPronunciation:
		return advice.Refuse(0, err, "%v needs one beside each word, and %v names their column",
			advice.Sounds, advice.SoundColumn)
	case skipNoWord:
		return advice.Refuse(0, err, "see %v", advice.Column)
	default:
		return err
	}
}
