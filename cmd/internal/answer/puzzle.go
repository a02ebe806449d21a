package answer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wordladder/wordladder/dictionaries/english"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/puzzle"
)

// Puzzle asks for puzzles to be set, or graded.
type Puzzle struct {
	Length, Count int
	Pars          []puzzle.Par
	Seed          *uint64
	Unique        bool
	Varied        bool
	Daily         time.Time
	From, To      string
	Hide          []string
	Rules

	// These come from files, so no parameter sets them.
	Pairs, Used []puzzle.Pair
	HideList    []string
}

// Params returns the puzzle's own.
func (r *Puzzle) Params() []Param {
	count := countParam(&r.Count, "n", "set `COUNT` puzzles", "1")
	count.Alias = "count"
	return []Param{
		countParam(&r.Length, "length", "words of `L` letters", "4"),
		{Name: "steps", Kind: Text, Usage: "the `PAR`: 5, any of 5-6, or 3,4,5 in turn", Default: "5", Set: r.setPars},
		count,
		seedParam(&r.Seed, "the same `S` gives the same puzzles", "a random one"),
		countParam(&r.Top, "top", "both ends and one answer have rank `N` or better", "common words first"),
		switchParam(&r.Unique, "unique", "only puzzles with exactly one shortest ladder"),
		switchParam(&r.Varied, "varied", "prefer ends that are uninflected, unalike and not yet used"),
		{Name: "daily", Kind: Text, Usage: "one varied puzzle a day from `DATE`, such as 2027-01-04", Set: func(value string) (err error) {
			if r.Daily, err = time.Parse(time.DateOnly, value); err != nil || r.Daily.IsZero() {
				return fmt.Errorf("takes a date such as 2027-01-04, not %.48q", value)
			}
			return nil
		}},
		WordParam(&r.From, "from", "every puzzle starts at `WORD`"),
		WordParam(&r.To, "to", "every puzzle ends at `WORD`"),
		movesParam(&r.Moves), avoidParam(&r.Avoid),
		WordsParam(&r.Hide, "hide", "`WORDS` that players may use, but that are never shown"),
		cleanParam(&r.Clean),
	}
}

func (r *Puzzle) setPars(value string) error {
	for item := range strings.SplitSeq(value, ",") {
		low, high, isRange := strings.Cut(strings.TrimSpace(item), "-")
		if !isRange {
			high = low
		}
		least, lowErr := strconv.Atoi(low)
		most, highErr := strconv.Atoi(high)
		if lowErr != nil || highErr != nil || least < 1 || most < least {
			return fmt.Errorf("takes pars from 1, as in 5, 5-6 or 3,4,5, not %.48q", value)
		}
		r.Pars = append(r.Pars, puzzle.Par{Min: least, Max: most})
	}
	return nil
}

func (r *Puzzle) isGrading() bool { return r.Pairs != nil || r.From != "" && r.To != "" }

// Validate refuses, for pairs that are given, the options that choose pairs.
func (r *Puzzle) Validate(name Naming) error {
	given := option{"pairs", r.Pairs != nil}
	if r.From != "" && r.To != "" && r.Count > 1 {
		return InvalidError(name("from", "") + " and " + name("to", "") + " together make just one puzzle")
	}
	var groups [][]option
	for _, o := range []option{{"from", r.From != ""}, {"to", r.To != ""}, {"n", r.Count > 0}, {"length", r.Length > 0}, {"varied", r.Varied}, {"seed", r.Seed != nil}} {
		groups = append(groups, []option{given, o})
	}
	return atMostOne(name, groups...)
}

func (r *Puzzle) plan(d *Dictionary) (plan puzzle.Plan, err error) {
	plan = puzzle.Plan{
		Options: puzzle.Options{Length: r.Length, Count: cmp.Or(r.Count, len(r.Pairs), 1), Top: r.Top, Unique: r.Unique},
		Pars:    r.Pars, Varied: r.Varied, Daily: r.Daily, From: r.From, To: r.To, Pairs: r.Pairs, Used: r.Used, Moves: r.Moves,
	}
	if plan.Seed = rand.Uint64N(1_000_000_000); r.Seed != nil { // short enough to type
		plan.Seed = *r.Seed
	}
	if plan.Pars == nil && !r.isGrading() {
		plan.Steps = 5
	}
	if fixed := r.From + r.To; fixed == "" {
		plan.Length = cmp.Or(r.Length, 4)
	} else if _, length, err := d.Index.Spell(fixed); err == nil && !r.isGrading() && r.Length != 0 && length != r.Length {
		return plan, InvalidError(fmt.Sprintf("%q has %s, so it cannot go with %s", fixed, Plural(length, "letter"), d.name("length", strconv.Itoa(r.Length))))
	}
	avoid, avoidErr := d.wordsOf("avoid", r.Avoid)
	hide, hideErr := d.wordsOf("hide", r.Hide)
	plan.Avoid, plan.Hide = slices.Concat(avoid, r.AvoidList), slices.Concat(hide, r.HideList)
	switch {
	case !r.Clean && d.Edition == "":
	case isPlain(plan):
		plan.Omit = english.Unfit() // so that a seed's other puzzles stay as they were published
	default:
		plan.Hide = append(plan.Hide, english.Unfit()...)
	}
	return plan, cmp.Or(avoidErr, hideErr)
}

// isPlain reports whether a plan asks for no more than puzzle.Options can.
func isPlain(p puzzle.Plan) bool {
	return (p.Pars == nil || len(p.Pars) == 1 && p.Pars[0].Min == p.Pars[0].Max) && !p.Varied && p.Daily.IsZero() && p.From+p.To == "" &&
		p.Moves != search.Edit && len(p.Pairs)+len(p.Used)+len(p.Avoid)+len(p.Hide) == 0
}

// A PuzzleList is "no" if it has fewer puzzles than were asked for.
type PuzzleList struct {
	Remarks
	Puzzles []puzzle.Puzzle
	// ChosenSeed is set if the puzzles came from a seed that the request did not give.
	ChosenSeed *uint64
}

// Answer sets the puzzles. On the built-in English they are always clean.
func (r *Puzzle) Answer(ctx context.Context, d *Dictionary) (*PuzzleList, error) {
	plan, err := r.plan(d)
	if err != nil {
		return nil, err
	}
	list := new(PuzzleList)
	d.checkTop(&list.Remarks, r.Top)
	if r.Seed == nil && !r.isGrading() {
		list.ChosenSeed = &plan.Seed
	}
	list.Puzzles, err = puzzle.Schedule(ctx, d.Index, plan)
	if !errors.Is(err, puzzle.ErrTooFew) && !errors.Is(err, puzzle.ErrGaveUp) {
		return list, err
	}
	found := fmt.Sprintf("found %s of %s", Grouped(len(list.Puzzles)), Plural(plan.Count, "puzzle"))
	switch reasons := strings.Split(err.Error(), "\n"); {
	case len(reasons) > 1:
		list.Warnings = append(list.Warnings, reasons...)
		list.sayNo(found)
	case r.From+r.To == "" && !r.isGrading():
		list.sayNo(fmt.Sprintf("%s with %s and par %s: %v", found, Plural(plan.Length, "letter"), cmp.Or(showPars(r.Pars), "5"), err))
	default:
		word, _, _ := d.Index.Spell(cmp.Or(r.To, r.From))
		list.sayNo(fmt.Sprintf("%s: %v%s", found, err, d.wideRemedy(ctx, word)))
	}
	return list, nil
}

func showPars(pars []puzzle.Par) string {
	return strings.Join(slices.Collect(mapped(slices.Values(pars), puzzle.Par.String)), ",")
}

// PuzzleJSON is one puzzle with its answer.
type PuzzleJSON struct {
	Date       string   `json:"date,omitempty"`
	From       string   `json:"from"`
	To         string   `json:"to"`
	Steps      int      `json:"steps"`
	Ladder     []string `json:"ladder"`
	Ladders    string   `json:"ladders"`
	Difficulty float64  `json:"difficulty"`
}

func puzzleJSON(p puzzle.Puzzle) PuzzleJSON {
	return PuzzleJSON{p.Date, p.From, p.To, p.Steps, p.Ladder, p.Ladders.String(), p.Difficulty}
}

// WriteJSON writes a stream.
func (l *PuzzleList) WriteJSON(j *JSON) error {
	return writeStream(j, mapped(slices.Values(l.Puzzles), puzzleJSON))
}
