package answer

import (
	"slices"
	"strings"

	"github.com/wordladder/wordladder/cmd/internal/game"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/search"
)

// This file has the parameters that several requests share.

// Filters narrow the words that may be used.
type Filters struct {
	Top   int
	Avoid []string
	// AvoidList has words from a file, which need no splitting. No parameter sets it.
	AvoidList []string
	Clean     bool
}

func (f *Filters) appendParams(params []param.Param) []param.Param {
	return append(params, topParam(&f.Top), avoidParam(&f.Avoid), cleanParam(&f.Clean))
}

// AvoidAlso adds words that need no splitting, such as those of a file.
func (f *Filters) AvoidAlso(words []string) { f.AvoidList = append(f.AvoidList, words...) }

// avoided returns the words that the request names to avoid.
func (f *Filters) avoided(d *loaded.Dictionary) ([]string, error) {
	words, err := d.WordsOf("avoid", f.Avoid)
	return append(words, f.AvoidList...), err
}

// Rules add the kind of move to the filters.
type Rules struct {
	Moves search.Moves
	Filters
}

func (r *Rules) appendParams(params []param.Param) []param.Param {
	return r.Filters.appendParams(append(params, movesParam(&r.Moves)))
}

// solver returns a solver under the rules. An empty algorithm is the default.
func (r Rules) solver(d *loaded.Dictionary, algorithm search.Algorithm, named ...string) (*search.Solver, error) {
	avoid, err := r.avoided(d)
	if err != nil {
		return nil, err
	}
	avoid = slices.Concat(avoid, unfitIf(r.Clean, d, named...))
	return d.Solver.With(search.Options{Algorithm: algorithm, Moves: r.Moves, Top: r.Top, Avoid: avoid})
}

// playersSolver is solver for judging a player, who may use words that are unfit to show.
func (r Rules) playersSolver(d *loaded.Dictionary) (*search.Solver, error) {
	r.Clean = false
	return r.solver(d, "")
}

// newParams returns room for any request's parameters, so that binding them makes one slice.
func newParams() []param.Param { return make([]param.Param, 0, 20) }

// appendEnds adds the two ends of a ladder, as arguments.
func appendEnds(params []param.Param, from, to *string) []param.Param {
	return append(params,
		param.Word(from, "from", "the first `WORD`").AsArgument(),
		param.Word(to, "to", "the last `WORD`").AsArgument(),
	)
}

func movesParam(field *search.Moves) param.Param {
	const usage = "the `KIND` of step: change; edit, to add and remove letters too; " +
		"anagram, to rearrange them; change,anagram or edit,anagram"
	p := param.Choice(field, "moves", usage, search.MovesNames())
	choose := p.Set
	p.Set = func(value string) error {
		first, second, _ := strings.Cut(value, ",")
		if reversed := second + "," + first; slices.Contains(p.Choices, reversed) {
			return choose(reversed)
		}
		return choose(value)
	}
	return p
}

func topParam(field *int) param.Param {
	return param.Number(field, "top", "use only words of rank `N` or better", "all")
}

func avoidParam(field *[]string) param.Param {
	return param.Words(field, "avoid", "never land on these `WORDS`, separated by commas")
}

func cleanParam(field *bool) param.Param {
	return param.Switch(field, "clean", "show no crude or upsetting word")
}

func showCrudeParam(field *bool) param.Param {
	return param.Switch(field, "show-crude", "do not hide crude and upsetting words")
}

func lengthParam(field *int) param.Param {
	return param.Count(field, "length", "only words of `L` letters", "all")
}

func jobsParam(field *int) param.Param {
	return param.Number(field, "jobs", "work on `N` things at once", "one for each processor").AsFlagOnly()
}

// unfitIf returns the words to leave out of an answer that is to be clean.
func unfitIf(clean bool, d *loaded.Dictionary, named ...string) []string {
	if !clean {
		return nil
	}
	return game.Unfit(d, named...)
}
