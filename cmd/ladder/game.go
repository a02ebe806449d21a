package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
)

// filterFlags narrow the words that may be used, and come after a command's own flags.
func filterFlags(own ...cli.Flag) []cli.Flag {
	return dictionaryFlags(append(own,
		countFlag("top", "use only words of rank `N` or better", "all"),
		&cli.StringSliceFlag{Name: "avoid", Usage: "never land on these `WORDS`, separated by commas"},
		listsFlag("avoid-file", "never land on the words in `LIST`", ""),
	)...)
}

func givenFilters(c *cli.Context) []string { return given(c, "top", "avoid", "avoid-file") }

// gameFlags add the kind of move.
func gameFlags(own ...cli.Flag) []cli.Flag {
	return filterFlags(append(own,
		&cli.StringFlag{Name: "moves", Value: string(search.Change), Usage: "the `KIND` of step: change, or edit to add and remove letters too"},
	)...)
}

func algorithmFlag() cli.Flag {
	return &cli.StringFlag{Name: "algorithm", Value: string(search.Bidirectional), Usage: "search by `NAME`: bidirectional, bfs or naive"}
}

// A game is a solver for the dictionary and the rules on the command line.
type game struct {
	*search.Solver
	index   *index.Index
	moves   search.Moves
	session *session
}

// withGame is withIndex for commands that follow the rules of a game.
func (s *session) withGame(words int, action func(*cli.Context, game) error) cli.ActionFunc {
	return s.withIndex(words, func(c *cli.Context, ix *index.Index) error {
		info := ix.Info()
		avoid, err := s.readSideLists(c, info.Spelling, c.StringSlice("avoid-file"))
		if err != nil {
			return err
		}
		named, err := splitWords(ix, c.StringSlice("avoid"))
		if err != nil {
			return fmt.Errorf("--avoid: %w", err)
		}
		avoid = append(avoid, named...)
		solver, err := search.New(ix, search.Options{
			Algorithm: search.Algorithm(c.String("algorithm")), Moves: search.Moves(c.String("moves")), Top: c.Int("top"), Avoid: avoid,
		})
		if err != nil {
			return misuse(c, err.Error())
		}
		s.warnIfUnranked(c, info)
		return action(c, game{solver, ix, search.Moves(c.String("moves")), s})
	})
}

// splitWords cuts a flag's values at spaces and commas, except within a listed word.
func splitWords(ix *index.Index, values []string) (words []string, err error) {
	for field := range strings.FieldsSeq(strings.Join(values, " ")) {
		if strings.Contains(field, ",") {
			if listed, _ := isListed(ix, field); listed { // text that is no word is cut up, and judged below
				words = append(words, field)
				continue
			}
		}
		for word := range strings.FieldsFuncSeq(field, func(r rune) bool { return r == ',' }) {
			if _, _, err := ix.Spell(word); err != nil {
				return nil, err
			}
			words = append(words, word)
		}
	}
	return words, nil
}

func isListed(ix *index.Index, text string) (bool, error) {
	word, length, err := ix.Spell(text)
	if err != nil {
		return false, err
	}
	words, err := ix.Lexicon(length)
	if err != nil {
		return false, err
	}
	_, listed := words.Find(word)
	return listed, nil
}

func (s *session) warnIfUnranked(c *cli.Context, info index.Info) {
	if info.WorstRank > 1 {
		return
	}
	effects := map[string]string{"top": "leaves nothing out", "familiar": "gives a shortest ladder"}
	for _, name := range given(c, "top", "familiar") {
		s.warn(fmt.Sprintf("warning: this dictionary has no ranks, so --%s %s; build it with counts or --ranked", name, effects[name]))
	}
}

// warnIfUnlisted is for a start, which need not be listed but is often a typo if not.
func (g game) warnIfUnlisted(text string) error {
	listed, err := isListed(g.index, text)
	if err == nil {
		word, _, _ := g.index.Spell(text)
		g.warnOfStart(search.Result{From: word, Unlisted: !listed})
	}
	return err
}

func (g game) warnOfStart(r search.Result) {
	if !r.Unlisted {
		return
	}
	if r.Reason == search.UnknownWord {
		r.To = "" // it may be the one with the wrong length
	}
	g.session.warn(fmt.Sprintf("warning: the start, %q, is not in the dictionary%s", r.From, g.didYouMean(r.From, r.To)))
}

// didYouMean offers words for a slip, of a length that could make a ladder with the other end, if any.
func (g game) didYouMean(slip, otherEnd string) string {
	const most = 5
	near, _ := g.Suggest(slip) // the answer stands even if the lengths beside it cannot be read
	if otherEnd != "" && g.moves != search.Edit {
		near = slices.DeleteFunc(near, func(word string) bool { return spelling.Count(word) != spelling.Count(otherEnd) })
	}
	if len(near) == 0 {
		return ""
	}
	return "; did you mean " + strings.Join(near[:min(len(near), most)], ", ") + "?"
}

// explain turns a result into the answer "no", with its reason, if it has no ladder.
func (g game) explain(c *cli.Context, r search.Result) error {
	var why string
	switch r.Reason {
	case "":
		return nil
	case search.UnknownWord:
		why = fmt.Sprintf("%.48q is not in the dictionary%s", r.To, g.didYouMean(r.To, r.From))
	case search.DifferentLengths:
		why = fmt.Sprintf("the lengths differ: %q has %s and %q has %d; --moves edit lets a step add or remove one",
			r.From, plural(spelling.Count(r.From), "letter"), r.To, spelling.Count(r.To))
	case search.Filtered:
		why = fmt.Sprintf("every way from %q to %q is blocked by --%s", r.From, r.To, strings.Join(givenFilters(c), " or --"))
	default:
		why = fmt.Sprintf("%q and %q are not connected", r.From, r.To)
	}
	return negativeAnswer("no ladder: " + why)
}

// jsonResult is the contract's object for one ladder, or for none.
type jsonResult struct {
	From   string        `json:"from"`
	To     string        `json:"to"`
	Steps  *int          `json:"steps"`
	Ladder []string      `json:"ladder"`
	Reason search.Reason `json:"reason,omitempty"`
}

func toJSON(r search.Result) jsonResult {
	object := jsonResult{From: printable(r.From), To: printable(r.To), Ladder: r.Ladder, Reason: r.Reason}
	if r.Found() {
		object.Steps = &r.Steps
	}
	return object
}
