package answer

import (
	"context"
	"fmt"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/english"
	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/search"
)

// Filters narrow the words that may be used.
type Filters struct {
	Top   int
	Avoid []string
	// AvoidList has words from a file, which need no splitting. No parameter sets it.
	AvoidList []string
	Clean     bool
}

// Params returns the filters' own.
func (f *Filters) Params() []Param {
	return []Param{topParam(&f.Top), avoidParam(&f.Avoid), cleanParam(&f.Clean)}
}

func topParam(field *int) Param {
	return countParam(field, "top", "use only words of rank `N` or better", "all")
}

func avoidParam(field *[]string) Param {
	return WordsParam(field, "avoid", "never land on these `WORDS`, separated by commas")
}

func cleanParam(field *bool) Param {
	return switchParam(field, "clean", "show no crude or upsetting word")
}

// Validate has nothing to refuse.
func (*Filters) Validate(Naming) error { return nil }

// Avoiding returns the list to which a face adds the words of a file.
func (f *Filters) Avoiding() *[]string { return &f.AvoidList }

// named lists the filters that are in force.
func (f *Filters) named(name Naming, conjunction string) string {
	var names []string
	for _, o := range []option{{"top", f.Top > 0}, {"avoid", len(f.Avoid) > 0}, {"avoid-file", len(f.AvoidList) > 0}, {"clean", f.Clean}} {
		if o.given {
			names = append(names, name(o.name, ""))
		}
	}
	return strings.Join(names, conjunction)
}

// under qualifies a "no" that the filters may have caused.
func (f *Filters) under(name Naming) string {
	if names := f.named(name, " and "); names != "" {
		return " under " + names
	}
	return ""
}

func (f *Filters) avoided(d *Dictionary) ([]string, error) {
	words, err := d.wordsOf("avoid", f.Avoid)
	if words = append(words, f.AvoidList...); f.Clean {
		words = append(words, english.Unfit()...)
	}
	return words, err
}

// Rules add the kind of move.
type Rules struct {
	Moves search.Moves
	Filters
}

// Params returns the rules' own.
func (r *Rules) Params() []Param { return append([]Param{movesParam(&r.Moves)}, r.Filters.Params()...) }

func movesParam(field *search.Moves) Param {
	return textParam(field, "moves", "the `KIND` of step: change, or edit to add and remove letters too", string(search.Change), string(search.Edit))
}

// A game is a solver under a request's rules, and the remarks so far.
type game struct {
	*search.Solver
	Remarks
	dictionary *Dictionary
	rules      *Rules
}

func (r *Rules) game(d *Dictionary, algorithm search.Algorithm) (*game, error) {
	avoid, err := r.avoided(d)
	if err != nil {
		return nil, err
	}
	g := &game{dictionary: d, rules: r}
	d.checkTop(&g.Remarks, r.Top)
	g.Solver, err = d.solver.With(search.Options{Algorithm: algorithm, Moves: r.Moves, Top: r.Top, Avoid: avoid})
	return g, err
}

// lengthFor returns the length that a word needs to make a ladder with another, or 0 for any.
func (g *game) lengthFor(otherEnd string) int {
	if g.rules.Moves == search.Edit {
		return 0
	}
	return spelling.Count(otherEnd)
}

// checkStart is for a start, which need not be listed but is often a typo if not.
func (g *game) checkStart(ctx context.Context, text string) error {
	word, rank, err := g.dictionary.rank(text)
	if err == nil {
		g.warnOfStart(ctx, search.Result{From: word, Unlisted: rank == 0})
	}
	return err
}

func (g *game) warnOfStart(ctx context.Context, r search.Result) {
	if r.Reason == search.UnknownWord {
		r.To = "" // it may be the one with the wrong length
	}
	if r.Unlisted {
		g.warn(fmt.Sprintf("the start, %q, is not in the dictionary%s", r.From, g.dictionary.remedy(ctx, r.From, g.lengthFor(r.To))))
	}
}

// explain says "no", with the reason, if a result has no ladder.
func (g *game) explain(ctx context.Context, r search.Result) {
	var why string
	switch d := g.dictionary; r.Reason {
	case "":
		return
	case search.UnknownWord:
		why = fmt.Sprintf("%.48q is not in the dictionary%s", r.To, d.remedy(ctx, r.To, g.lengthFor(r.From)))
	case search.DifferentLengths:
		why = fmt.Sprintf("the lengths differ: %q has %s and %q has %d; %s lets a step add or remove one",
			r.From, Plural(spelling.Count(r.From), "letter"), r.To, spelling.Count(r.To), d.name("moves", string(search.Edit)))
	case search.Filtered:
		why = fmt.Sprintf("every way from %q to %q is blocked by %s", r.From, r.To, g.rules.named(d.name, " or "))
	default:
		why = fmt.Sprintf("%q and %q are not connected", r.From, r.To)
	}
	g.sayNo("no ladder: " + why)
}
