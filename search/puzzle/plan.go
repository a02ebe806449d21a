package puzzle

import (
	"fmt"
	"strconv"
	"time"

	"github.com/wordladder/wordladder/search"
)

// A Par is a number of steps from Min to Max.
type Par struct{ Min, Max int }

func (p Par) String() string {
	if p.Min == p.Max {
		return strconv.Itoa(p.Min)
	}
	return fmt.Sprintf("%d-%d", p.Min, p.Max)
}

// A Pair is the two ends of a puzzle.
type Pair struct{ From, To string }

// A Plan describes a schedule of puzzles. With only its Options set, it gives what [Generate] does.
type Plan struct {
	Options
	// MaxLength, unless 0, allows ends of any length from Length to it.
	// Where the Moves join lengths, a puzzle's two ends may differ.
	MaxLength int
	// Pars, if any, are taken in turn, in place of Steps.
	Pars []Par
	// Varied prefers ends that are no plain English inflections, share no letter in
	// place, and are unused. It turns to rarer words before using one a fourth time.
	Varied bool
	// Spread keeps any word from showing in more than 6 answers of 30 in a row, where the dictionary allows it.
	Spread bool
	// Daily, unless zero, is the date of the first puzzle, and implies Varied.
	Daily time.Time
	// From or To is an end that every puzzle has. It sets Length, and may be of any rank.
	From, To string
	// Pairs, if any, are graded in place of choosing puzzles, and set Count.
	// Those that the rest of the plan rules out are left out, and named in a [PairsError].
	Pairs []Pair
	// Dates, if any, has a date for each of the Pairs. One that is not zero replaces the date that Daily would give.
	Dates []time.Time
	// Used are pairs never to set, either way round.
	Used []Pair

	// Moves and Avoid are the rules of the game, which par follows. Under edit
	// moves the ends that are chosen still keep to Length and MaxLength.
	Moves search.Moves
	Avoid []string
	// Hide lists words that are legal for players, but never an end nor in the answer shown.
	Hide []string
	// ShowIfNamed lists hidden words that may all the same be an end that From, To or Pairs names.
	ShowIfNamed []string
	// Clued, unless nil, lists the words that have clues. Any other is hidden.
	Clued []string

	// workLimit, unless 0, replaces defaultWorkLimit.
	workLimit int64
}
