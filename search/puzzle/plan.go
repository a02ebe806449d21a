package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/wordladder/wordladder/index"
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
	// Used are pairs never to set, either way round.
	Used []Pair

	// Moves and Avoid are the rules of the game, which par follows. Under edit
	// moves the ends that are chosen still both have Length.
	Moves search.Moves
	Avoid []string
	// Hide lists words that are legal for players, but never an end nor in the answer shown.
	Hide []string
	// Omit is like Hide, but only drops the puzzles that would show such a word, so a seed's others stay as they were.
	Omit []string
}

// resolved spells the plan's words, and fills in what they imply.
func (p Plan) resolved(ix *index.Index) (Plan, error) {
	spell := func(text string) string {
		word, _, _ := ix.Spell(text) // what is no word is in no puzzle
		return word
	}
	p.From, p.To, p.Varied = spell(p.From), spell(p.To), p.Varied || !p.Daily.IsZero()
	p.Used = slices.Clone(p.Used)
	for i, pair := range p.Used {
		p.Used[i] = Pair{spell(pair.From), spell(pair.To)}
	}
	if p.From != "" && p.To != "" && len(p.Pairs) == 0 {
		p.Pairs, p.From, p.To = []Pair{{p.From, p.To}}, "", ""
	}
	if len(p.Pars) == 0 && (p.Steps != 0 || len(p.Pairs) == 0) {
		p.Pars = []Par{{p.Steps, p.Steps}}
	}
	if fixed := p.From + p.To; fixed != "" {
		_, length, err := ix.Spell(fixed)
		if p.Length = cmp.Or(p.Length, length); err != nil {
			return p, err
		}
		if p.Length != length || len(p.Pairs) > 0 {
			return p, fmt.Errorf("a fixed end sets the length, which for %q is %d, and cannot go with pairs", fixed, length)
		}
	}
	isBad := func(par Par) bool { return par.Min < 1 || par.Max < par.Min }
	if len(p.Pairs) == 0 && (p.Length < 1 || p.Count < 1) || slices.ContainsFunc(p.Pars, isBad) || p.Top < 0 {
		return p, errors.New("a puzzle's length, steps and count must be positive, and its top rank cannot be negative")
	}
	return p, nil
}
