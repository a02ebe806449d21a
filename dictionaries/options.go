package dictionaries

import (
	"fmt"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// NoColumn is the [Options.CountColumn] that says to ignore every count.
const NoColumn = "none"

// The values of [Options.Repeats].
const (
	sumRepeats = "sum"
	bestRepeat = "best"
)

// Options say how to read lists. The zero value detects all that it can.
type Options struct {
	Spelling spelling.Rules
	// Format, unless empty, names the layout: lines, words, definitions, counts, csv, tsv, json, jsonl,
	// hunspell or cmudict.
	Format string
	// Encoding is a name such as "euc-kr", or empty for UTF-8. A byte-order mark outranks it.
	Encoding string
	// Column holds the words, and CountColumn their counts. Each is a heading,
	// a JSON key, or a number from 1. Column may also name an array in source code.
	Column, CountColumn string
	// SoundColumn holds the pronunciations for [spelling.Rules.Sounds], where no heading or shape shows them.
	SoundColumn string
	// SoundSeparator stands between phonemes, where a space does not.
	SoundSeparator string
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
	// RankByText ranks the words by how often they occur in running text, which is UTF-8, may be a gzip,
	// and may be of any size.
	RankByText []Source
	// Repeats says what the counts of a repeated word come to: "sum" or "best". If empty they are
	// summed, unless they are logarithms: below zero, or headed as such.
	Repeats string
	// Exclude lists words to leave out.
	Exclude []string
	// Only, unless nil, lists the words to keep. It adds none.
	Only []string
	// MaxLength, unless 0, leaves out the words whose forms have more letters.
	// With Affixes, few of those are even made.
	MaxLength int
	// Strict makes an error of any entry that is skipped without being asked for.
	Strict bool
	// Reword, if set, names each option in the notes and the notice of a [Report], as it would for [Reword].
	Reword func(Option) string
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
	namesCounts := o.CountColumn != "" && o.CountColumn != NoColumn
	// With RankBy, the count column is that of the other list.
	namesLayout := o.Format != "" || o.Column != "" || o.Affixes || (namesCounts && o.RankBy == nil)
	switch {
	case o.Decimal != 0 && o.Decimal != '.' && o.Decimal != ',':
		return fmt.Errorf("the decimal mark is a point or a comma, not %q", o.Decimal)
	case o.Repeats != "" && o.Repeats != sumRepeats && o.Repeats != bestRepeat:
		return advice.Errorf("%v is sum or best, not %q", advice.Repeats, o.Repeats)
	case o.SkipLines < 0:
		return advice.Errorf("%v is a number of lines, not %d", advice.SkipLines, o.SkipLines)
	case o.MaxLength < 0:
		return advice.Errorf("%v is a number of letters, not %d", advice.MaxLength, o.MaxLength)
	case o.Extract != "" && namesLayout:
		return advice.Errorf("%v finds the words and counts itself, "+
			"so it cannot go with %v, %v, %v or %v",
			advice.Extract, advice.Format, advice.Column, advice.CountColumn, advice.Affixes)
	case o.SoundColumn != "" && !o.Spelling.Sounds:
		return advice.Errorf("%v has a meaning only where words are read with %v", advice.SoundColumn, advice.Sounds)
	case o.SoundSeparator != "" && !o.Spelling.Sounds:
		return advice.Errorf("%v has a meaning only where words are read with %v", advice.SoundSeparator, advice.Sounds)
	case o.SoundColumn != "" && o.Extract != "":
		return advice.Errorf("%v finds pronunciations by its group sound, so it cannot go with %v",
			advice.Extract, advice.SoundColumn)
	case len(o.RankByText) > 0 && (o.RankBy != nil || o.Ranked || namesCounts):
		return advice.Errorf("%v gives the commonness, so it cannot go with %v, %v or %v",
			advice.RankByText, advice.RankBy, advice.Ranked, advice.CountColumn)
	case o.Ranked && namesCounts:
		return advice.Errorf("%v and %v both give the commonness; choose one", advice.Ranked, advice.CountColumn)
	}
	return nil
}
