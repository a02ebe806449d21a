package dictionaries

import (
	"errors"
	"fmt"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/internal/records"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A Report accounts for one list: each entry is kept, merged or skipped, and
// each line on which none starts is blank, a comment, or passed over for its role.
type Report struct {
	Name     string `json:"name"`
	Layout   string `json:"shape"`
	Encoding string `json:"encoding"`
	// Kept counts the words that this list was the first to give.
	Kept int `json:"kept"`
	// Merged are the entries that repeat a word, of this list or an earlier one.
	Merged Tally `json:"merged"`
	// Skipped is by reason, and PassedOver by role, as docs/word-lists.md names them.
	Skipped map[string]Tally `json:"skipped"`
	// Comments counts the lines that are comments.
	Comments int `json:"comments"`
	// PassedOver counts the other lines that hold no entry and are not blank.
	PassedOver map[string]int `json:"passed_over,omitempty"`
	// Notes tell of titles, headers and the like. They are safe to print.
	Notes []string `json:"notes,omitempty"`
	// OtherPronunciations counts those that were left out because they differ from the one that their word kept.
	OtherPronunciations int `json:"other_pronunciations,omitzero"`
	// Notice names a spelling rule that the list seems to call for, but that was not given, or one that matches
	// nothing.
	Notice string `json:"notice,omitzero"`
}

// The reasons for skipping an entry, beside those that are kinds of record.
const (
	skipPhrase          = "phrase"
	skipOtherCharacter  = "other-character"
	skipBrokenEncoding  = "broken-encoding"
	skipTooLong         = "too-long"
	skipNoWord          = "no-word"
	skipCapitalized     = "capitalized"
	skipExcluded        = "excluded"
	skipMaxLength       = "max-length"
	skipNoPronunciation = "no-pronunciation"
	skipForbidden       = "forbidden"
	skipBoundStem       = "bound-stem"
)

// reasonFor returns the reason that goes with an error of package spelling.
func reasonFor(err error) string {
	switch {
	case errors.Is(err, spelling.ErrPhrase):
		return skipPhrase
	case errors.Is(err, spelling.ErrEncoding):
		return skipBrokenEncoding
	case errors.Is(err, spelling.ErrTooLong):
		return skipTooLong
	case errors.Is(err, spelling.ErrEmpty):
		return skipNoWord
	case errors.Is(err, spelling.ErrNoSound):
		return skipNoPronunciation
	default:
		return skipOtherCharacter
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
		example := Example{Line: line, Quoted: records.Quote(text)}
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

func (r *Report) addSkipped(reason string, tally Tally) {
	total := r.Skipped[reason]
	total.merge(tally)
	r.Skipped[reason] = total
}
