package puzzle

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/internal/moves"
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
	// Daily, unless zero, is the date of the first puzzle, and implies Varied.
	Daily time.Time
	// From or To is an end that every puzzle has. It sets Length, and may be of any rank.
	From, To string
	// Pairs, if any, are graded in place of choosing puzzles, and set Count.
	// Those that the rest of the plan rules out are left out, and named in the error.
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
	// Omit is like Hide, but only drops the puzzles that would show such a word,
	// so a seed's others stay as they were.
	Omit []string
	// Clued, unless nil, lists the words that have clues. Any other is hidden.
	Clued []string

	// concealed is like Hide, but for the ends that the plan itself names.
	concealed []string
}

// Concealing returns the plan with more words that it must not show. A plan of
// nothing but [Options] omits them, so that the other puzzles of its seed stay
// as they were published. Any other plan hides them, but for an end that it names.
func (p Plan) Concealing(words []string) Plan {
	if p.isOnlyOptions() {
		p.Omit = slices.Concat(p.Omit, words)
	} else {
		p.concealed = slices.Concat(p.concealed, words)
	}
	return p
}

// isOnlyOptions reports whether a plan asks for no more than its Options could.
func (p Plan) isOnlyOptions() bool {
	hasOnePar := len(p.Pars) == 0 || len(p.Pars) == 1 && p.Pars[0].Min == p.Pars[0].Max
	isVaried := p.Varied || !p.Daily.IsZero()
	namesWords := p.From != "" || p.To != "" || len(p.Pairs)+len(p.Used)+len(p.Avoid)+len(p.Hide) > 0
	kind, _ := moves.Named(string(p.Moves)) // a bad name is refused when the plan is used
	isNarrowed := p.MaxLength > p.Length || p.Clued != nil
	return hasOnePar && !isVaried && !namesWords && !isNarrowed && kind == moves.Kinds[0]
}
