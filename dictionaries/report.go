package dictionaries

import (
	"errors"
	"fmt"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/internal/shape"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A Report accounts for one list: each entry is kept, merged or skipped, and
// each line on which none starts is blank, a comment, or passed over for its role.
type Report struct {
	Name     string `json:"name"`
	Shape    string `json:"shape"`
	Encoding string `json:"encoding"`
	// Kept counts the words that this list was the first to give.
	Kept int `json:"kept"`
	// Merged are the entries that repeat a word, of this list or an earlier one.
	Merged  Tally            `json:"merged"`
	Skipped map[Reason]Tally `json:"skipped"`
	// Comments counts the lines that are comments.
	Comments int `json:"comments"`
	// PassedOver counts the other lines that hold no entry and are not blank.
	PassedOver map[Role]int `json:"passed_over,omitempty"`
	// Notes tell of guesses, titles and headers. They are safe to print.
	Notes []string `json:"notes,omitempty"`
	// OtherPronunciations counts those that were left out because they differ from their word's first.
	OtherPronunciations int `json:"other_pronunciations,omitzero"`
	// Notice names a spelling rule that the list seems to call for, but that was not given.
	Notice string `json:"notice,omitzero"`
}

// A Role says what a line with no entry is for.
type Role string

// The roles.
const (
	Title        = Role(shape.Title)        // "title": above the entries, and perhaps a header with unknown names
	Header       = Role(shape.Header)       // "header": also a "sep=" line, or the count in a Hunspell dictionary
	EmptyRow     = Role(shape.EmptyRow)     // "empty-row": only separators
	Continuation = Role(shape.Continuation) // "continuation": the rest of a row with a line break in a cell
	Structure    = Role(shape.Structure)    // "structure": the brackets, code and other fields around the words
)

// A Reason says why an entry was skipped.
type Reason string

// The reasons.
const (
	Phrase         Reason = "phrase"
	OtherCharacter Reason = "other-character"
	BrokenEncoding Reason = "broken-encoding"
	TooLong        Reason = "too-long"
	NoWord         Reason = "no-word"
	Capitalized    Reason = "capitalized"
	Excluded       Reason = "excluded"
	// OverMaxLength is a word that [Options.MaxLength] leaves out.
	OverMaxLength Reason = "max-length"
	// NoPronunciation is a word that has none, where the rules ask for sounds.
	NoPronunciation Reason = "no-pronunciation"
	// SkippedLine is a line that [Options.SkipLines] passes over.
	SkippedLine Reason = "skip-lines"
	// NoMatch is a line that [Options.Extract] does not match.
	NoMatch Reason = shape.NoMatch
	// OutsideList is a string of JSON or source code that is not in the list of words.
	OutsideList Reason = shape.OutsideList
	// Forbidden and BoundStem are a Hunspell dictionary's misspellings, and its
	// stems that are words only with an affix or in a compound.
	Forbidden Reason = "forbidden"
	BoundStem Reason = "bound-stem"
)

// reasonFor returns the reason that goes with an error of package spelling.
func reasonFor(err error) Reason {
	switch {
	case errors.Is(err, spelling.ErrPhrase):
		return Phrase
	case errors.Is(err, spelling.ErrEncoding):
		return BrokenEncoding
	case errors.Is(err, spelling.ErrTooLong):
		return TooLong
	case errors.Is(err, spelling.ErrEmpty):
		return NoWord
	case errors.Is(err, spelling.ErrNoSound):
		return NoPronunciation
	default:
		return OtherCharacter
	}
}

// A Tally counts entries of one kind, and keeps the first few.
type Tally struct {
	Count    int       `json:"count"`
	Examples []Example `json:"examples,omitempty"`
}

// An Example is an entry and its line.
type Example struct {
	Line int `json:"line"`
	// Quoted is the entry in quotation marks, shortened and safe to print.
	Quoted string `json:"quoted"`
}

const maxExamples = 3

// add counts one entry. The lines may come in any order.
func (t *Tally) add(line int, text string) {
	t.Count++
	if len(t.Examples) < maxExamples || line < t.Examples[maxExamples-1].Line {
		example := Example{Line: line, Quoted: shape.Quote(text)}
		t.merge(Tally{Examples: []Example{example}})
	}
}

func (t *Tally) merge(other Tally) {
	t.Count += other.Count
	t.Examples = append(t.Examples, other.Examples...)
	slices.SortStableFunc(t.Examples, func(a, b Example) int { return a.Line - b.Line })
	t.Examples = t.Examples[:min(len(t.Examples), maxExamples)]
}

// ErrNoWords is the cause of the [Error] for a list that gives no word at all.
var ErrNoWords = errors.New("it holds no words")

// An Error says why a list cannot be read.
type Error struct {
	Name string
	// Line is 0 if the fault is not at one line.
	Line int
	Err  error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.Name, e.Err)
	}
	return fmt.Sprintf("%s:%d: %v", e.Name, e.Line, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }
