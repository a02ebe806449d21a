// Package puzzle sets word-ladder puzzles of a given length and par, one or a
// whole schedule, and prints them as a worksheet.
package puzzle

import (
	"errors"
	"math/big"
)

// [Generate] and [Schedule] return these beside the puzzles that they did find.
var (
	ErrTooFew = errors.New("no more such puzzles exist")
	ErrGaveUp = errors.New("a long search found no more, though more may exist")
)

var errNoIndex = errors.New("the index is nil")

// A tooFewError is ErrTooFew with a reason of its own.
type tooFewError string

func (e tooFewError) Error() string { return string(e) }

func (tooFewError) Unwrap() error { return ErrTooFew }

// Options describe the puzzles that are wanted.
type Options struct {
	// Length is the letters in a word, Steps is par, and Count is how many
	// puzzles to set. All three must be positive.
	Length, Steps, Count int
	// Seed decides the puzzles. With the same index and options it gives the
	// same ones on every platform and with every version of Go.
	Seed uint64
	// Top, unless 0, is the worst rank allowed for both ends and for all of one
	// ladder at par. With 0, common words are used for as long as they last.
	Top int
	// Unique asks for puzzles with one shortest ladder in the whole dictionary.
	Unique bool
}

// A Puzzle is two words and their answer.
type Puzzle struct {
	From, To string
	// Steps is par: the fewest steps over the whole dictionary.
	Steps int
	// Ladder is an answer at par, of the commonest words.
	Ladder []string
	// Ladders counts the answers at par in the whole dictionary.
	Ladders *big.Int
	// Difficulty is par, plus up to 3 for the rarest word of the answer, plus
	// up to 2 for the fewness of the answers. See docs/daily-game.md.
	Difficulty float64
	// Date is its day, as 2027-01-04, in a daily schedule.
	Date string
	// Letters has those of each word of Ladder, if the index's rules make forms.
	Letters [][]string
}
