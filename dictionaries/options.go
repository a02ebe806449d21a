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
	Hunspell    = Format(shape.Hunspell)    // "hunspell": the stems of a .dic file
	CMUdict     = Format(shape.CMUdict)     // "cmudict": the headwords of the CMU Pronouncing Dictionary
)

// NoColumn is the [Options.CountColumn] that says to ignore every count.
const NoColumn = shape.NoColumn

// Options say how to read lists. The zero value detects all that it can.
type Options struct {
	Spelling spelling.Rules
	Format   Format
	// Encoding is a name such as "euc-kr". A byte-order mark outranks it.
	Encoding string
	// Column holds the words, and CountColumn their counts. Each is a heading,
	// a JSON key, or a number from 1.
	Column, CountColumn string
	// Decimal is the mark before a count's fraction, '.' or ','.
	Decimal rune
	// Ranked takes the order of the entries as their commonness, commonest first.
	Ranked bool
	// Exclude lists words to leave out.
	Exclude []string
	// Strict makes an error of any entry that is skipped without being asked for.
	Strict bool
	// Jobs bounds the goroutines at work. Zero means one for each processor.
	Jobs int
}

// maxEntries bounds the entries of all the lists that are read together.
const maxEntries = 50_000_000

func defaultLimits() decode.Limits {
	return decode.Limits{Bytes: 512 << 20, Lines: maxEntries, LineBytes: 128 << 20, GzipRatio: 100, GzipGrace: 16 << 20}
}

func (o Options) check() error {
	formats := []Format{Lines, Words, Definitions, Counts, CSV, TSV, JSON, JSONLines, Hunspell, CMUdict}
	switch {
	case o.Format != "" && !slices.Contains(formats, o.Format):
		return fmt.Errorf("unknown input format %q; the formats are %s", o.Format, formats)
	case o.Decimal != 0 && o.Decimal != '.' && o.Decimal != ',':
		return fmt.Errorf("the decimal mark is a point or a comma, not %q", o.Decimal)
	case o.Ranked && o.CountColumn != "" && o.CountColumn != NoColumn:
		return errors.New("--ranked and --count-column both give the commonness; choose one")
	}
	return nil
}
