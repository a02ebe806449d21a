package dictionaries

import (
	"errors"
	"fmt"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/internal/shape"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A Format is the shape of a list. The empty Format asks for detection.
type Format string

// The formats.
const (
	Lines       = Format(shape.Lines)       // "lines": one entry a line
	Words       = Format(shape.Words)       // "words": many words a line
	Definitions = Format(shape.Definitions) // "definitions": the first word of each line
	Counts      = Format(shape.Counts)      // "counts": a word and a number
	CSV         = Format(shape.CSV)         // "csv": with commas, semicolons, tabs or bars
	TSV         = Format(shape.TSV)         // "tsv": with tabs
	JSON        = Format(shape.JSON)        // "json": an array or an object
	JSONLines   = Format(shape.JSONLines)   // "jsonl": one JSON value a line
	Hunspell    = Format(shape.Hunspell)    // "hunspell": a .dic file
	CMUdict     = Format(shape.CMUdict)     // "cmudict": the CMU Pronouncing Dictionary
)

// NoColumn is the [Options.CountColumn] that says to ignore every count.
const NoColumn = shape.NoColumn

// Repeats is a way to combine the counts of a repeated word.
type Repeats string

// The ways.
const (
	Sum  Repeats = "sum"
	Best Repeats = "best"
)

// Options say how to read lists. The zero value detects all that it can.
type Options struct {
	Spelling spelling.Rules
	Format   Format
	// Encoding is a name such as "euc-kr". A byte-order mark outranks it.
	Encoding string
	// Column holds the words, and CountColumn their counts. Each is a heading,
	// a JSON key, or a number from 1. Column may also name an array in source code.
	Column, CountColumn string
	// SoundColumn holds the pronunciations for [spelling.Rules.Sounds], where no heading or shape shows them.
	SoundColumn string
	// SkipLines is how many lines to pass over at the top of each list, whatever they hold.
	SkipLines int
	// Extract is a regular expression that reads each line, with no detection.
	// The word is its group "word", or else its first, or else the whole match.
	// The groups "count" and "rank" are optional. Pronunciations come from the group "sound".
	Extract string
	// Affixes gives every word form of a Hunspell dictionary's stems, by the affix file beside it.
	Affixes bool
	// Decimal is the mark before a count's fraction, '.' or ','.
	Decimal rune
	// Ranked takes the order of the entries as their commonness, commonest first.
	Ranked bool
	// RankBy, if set, gives the commonness of the words, and adds none. CountColumn,
	// Decimal, Ranked and Repeats are then for it, and the other options for the main lists.
	RankBy *Source
	// Repeats says what the counts of a repeated word come to. If empty they are
	// summed, unless they are logarithms: below zero, or headed as such.
	Repeats Repeats
	// Exclude lists words to leave out.
	Exclude []string
	// MaxLength, unless 0, leaves out the words whose forms have more letters.
	// With Affixes, few of those are even made.
	MaxLength int
	// Strict makes an error of any entry that is skipped without being asked for.
	Strict bool
	// Jobs bounds the goroutines at work. Zero means one for each processor.
	Jobs int
}

// maxEntries bounds the entries of all the lists that are read together.
const maxEntries = 50_000_000

func defaultLimits() decode.Limits {
	return decode.Limits{
		Bytes:          512 << 20,
		Lines:          maxEntries,
		LineBytes:      128 << 20,
		Expansion:      100,
		ExpansionAfter: 16 << 20,
	}
}

func (o Options) check() error {
	formats := []Format{Lines, Words, Definitions, Counts, CSV, TSV, JSON, JSONLines, Hunspell, CMUdict}
	namesCounts := o.CountColumn != "" && o.CountColumn != NoColumn
	// With RankBy, the count column is that of the other list.
	namesLayout := o.Format != "" || o.Column != "" || o.Affixes || (namesCounts && o.RankBy == nil)
	switch {
	case o.Format != "" && !slices.Contains(formats, o.Format):
		return fmt.Errorf("unknown input format %q; the formats are %s", o.Format, formats)
	case o.Decimal != 0 && o.Decimal != '.' && o.Decimal != ',':
		return fmt.Errorf("the decimal mark is a point or a comma, not %q", o.Decimal)
	case o.Repeats != "" && o.Repeats != Sum && o.Repeats != Best:
		return fmt.Errorf("--repeats is sum or best, not %q", o.Repeats)
	case o.SkipLines < 0:
		return fmt.Errorf("--skip-lines is a number of lines, not %d", o.SkipLines)
	case o.MaxLength < 0:
		return fmt.Errorf("--max-length is a number of letters, not %d", o.MaxLength)
	case o.Extract != "" && namesLayout:
		return errors.New("--extract finds the words and counts itself, " +
			"so it cannot go with --input-format, --column, --count-column or --affixes")
	case o.SoundColumn != "" && !o.Spelling.Sounds:
		return errors.New("--sound-column has a meaning only where words are read with --sounds")
	case o.SoundColumn != "" && o.Extract != "":
		return errors.New("--extract finds pronunciations by its group sound, so it cannot go with --sound-column")
	case o.Ranked && namesCounts:
		return errors.New("--ranked and --count-column both give the commonness; choose one")
	}
	return nil
}
