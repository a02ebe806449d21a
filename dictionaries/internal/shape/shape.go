// Package shape works out how a word list is laid out, and finds its entries.
//
// [Detect] decides, from a sample of the whole file, and [Layout.Read] then
// applies that to every line. Where two readings are equally good it is an
// error that names the option which settles the matter.
//
// [ReadSheet] splits other files of rows, with the same reader as tables of words.
package shape

import (
	"errors"
	"fmt"
	"regexp"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A Format names a shape. The empty one asks for detection.
type Format string

// The formats, which package dictionaries documents.
const (
	Lines       Format = "lines"
	Words       Format = "words"
	Definitions Format = "definitions"
	Counts      Format = "counts"
	CSV         Format = "csv"
	TSV         Format = "tsv"
	JSON        Format = "json"
	JSONLines   Format = "jsonl"
	Hunspell    Format = "hunspell"
	CMUdict     Format = "cmudict"
)

// NoColumn is the count column that says to use none.
const NoColumn = "none"

// Options settle what detection cannot.
type Options struct {
	Format Format
	// Extract, if set, finds the entry of each line, and nothing is detected.
	Extract *regexp.Regexp
	// Name is the file's name, whose extension is a weak hint.
	Name                string
	Column, CountColumn string
	// Sounds says that the list must have pronunciations, and SoundColumn may name their column.
	Sounds      bool
	SoundColumn string
	// Frequencies says that the size of the numbers matters, and not only their order.
	Frequencies bool
	// SkipLines is how many lines at the top are not looked at.
	SkipLines int
	Speller   *spelling.Speller
	// MaxEntries lets a list that plainly has more be refused before it is parsed.
	MaxEntries int
	// Stimuli says that the list is an experiment's, whose column of words has other names.
	Stimuli bool
	// Strict says that an entry outside the list is an error, so one that the user's column leaves out is no entry.
	Strict bool
}

// An Entry is text that stands where a word should.
type Entry struct {
	Text   string
	Number Number
	// Sound is the word's pronunciations as they were written, if [Options.Sounds] asks for them.
	Sound string
	Line  int
	// Skip, unless empty, is why the text is not to be taken even if it is a word.
	Skip string
}

// The reasons to skip an entry that a shape can give.
const (
	NoMatch     = "no-match"
	OutsideList = "outside-list"
)

// A Number is the count or rank beside an entry. Its Value is NaN if its Text is no number.
type Number struct {
	Text  string
	Value float64
}

// A NumberKind says what the numbers beside the entries are.
type NumberKind int

// The kinds of number.
const (
	NoNumber NumberKind = iota
	Count
	// GuessedCount is a count by guesswork, so it could yet be a row number.
	GuessedCount
	Logarithm
	Rank
	// Zipf is the logarithm of a count per billion. Only [Options.Frequencies] tells it from any other.
	Zipf
)

// ErrTooMany is for a list that has more entries than may be read.
var ErrTooMany = errors.New("there are more entries than the limit")

// A LineError is a fault at a known line.
type LineError struct {
	Line int
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

func (e *LineError) Unwrap() error { return e.Err }

func lineErrorf(line int, format string, args ...any) error {
	return &LineError{Line: line, Err: fmt.Errorf(format, args...)}
}

// Quote returns text from a file in quotation marks, shortened and safe to print.
func Quote(text string) string {
	const maxRunes = 48
	quoted := fmt.Sprintf("%.*q", maxRunes, text)
	// The start is enough to show whether there is more, however long the text.
	start := text[:min(len(text), utf8.UTFMax*(maxRunes+1))]
	if utf8.RuneCountInString(start) > maxRunes {
		quoted += "…"
	}
	return quoted
}
