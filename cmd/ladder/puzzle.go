package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/search/puzzle"
)

func puzzleCommand(s *session) *cli.Command {
	request := new(answer.Puzzle)
	return &cli.Command{
		Name:  "puzzle",
		Usage: "set puzzles of a given length and par",
		Description: `Par is the fewest steps over the whole dictionary. Without --top, puzzles use
common words for as long as those last. The built-in English shows nothing crude or upsetting.

Examples:
  ladder puzzle
  ladder puzzle --length 5 --steps 6 -n 365 --seed 2027 --json
  ladder puzzle --daily 2027-01-04 --steps 3,4,4,5,5,6,7 -n 365
  ladder puzzle --steps 3-5 -n 8 --varied --html > worksheet.html`,
		Flags: flagsOf(request,
			listsFlag("hide-file", "never show the words in `LIST`", ""),
			&cli.StringFlag{Name: "pairs", Usage: "grade the pairs in `FILE`, in place of choosing any", TakesFile: true},
			listsFlag("used", "never set a pair that is in this earlier output `FILE`", ""),
			switchFlag("answers", "show the answers"),
			switchFlag("html", "write a worksheet to print"),
		),
		Before: takesWords(0),
		Action: func(c *cli.Context) error {
			if err := exclusive(c, []string{"html", "json"}); err != nil {
				return err
			}
			if isSet(c, "pairs") {
				request.Pairs = []puzzle.Pair{} // it is read once the dictionary's letters are known
			}
			return s.withRequest(c, request, func(d *answer.Dictionary) error { return s.setPuzzles(c, d, request) })
		},
	}
}

func (s *session) setPuzzles(c *cli.Context, d *answer.Dictionary, request *answer.Puzzle) (err error) {
	if request.HideList, err = s.readSideLists(c, d.Index.Info().Spelling, c.StringSlice("hide-file")); err != nil {
		return err
	}
	if request.Used, err = s.readPairs(d, c.StringSlice("used")...); err != nil {
		return err
	}
	if isSet(c, "pairs") {
		if request.Pairs, err = s.readPairs(d, c.String("pairs")); len(request.Pairs) == 0 {
			return cmp.Or(err, fmt.Errorf("%s: it holds no pairs", c.String("pairs")))
		}
	}
	list, err := request.Answer(c.Context, d)
	if err != nil {
		return err
	}
	err = s.deliver(c, list, func() error { return s.printPuzzles(c, list.Puzzles) })
	if seed := list.ChosenSeed; seed != nil && len(list.Puzzles) > 0 {
		hint := ""
		if len(given(c, "answers", "json", "html")) == 0 {
			hint = fmt.Sprintf("; to see the answers, add --seed %d --answers", *seed)
		}
		s.say(fmt.Sprintf("seed %d%s", *seed, hint))
	}
	return err
}

func (s *session) readPairs(d *answer.Dictionary, paths ...string) (all []puzzle.Pair, err error) {
	for _, path := range paths {
		input, name, err := s.openInput(path, "a pair a line")
		if err != nil {
			return nil, err
		}
		pairs, err := d.ReadPairs(name, input)
		if err := errors.Join(err, input.Close()); err != nil {
			return nil, err
		}
		all = append(all, pairs...)
	}
	return all, nil
}

func (s *session) printPuzzles(c *cli.Context, puzzles []puzzle.Puzzle) error {
	if c.Bool("html") && len(puzzles) > 0 {
		return puzzle.WriteWorksheet(s.out, puzzles)
	}
	for _, p := range puzzles {
		line, gap, afterDate := fmt.Sprintf("%s\t%s\t%d", p.From, p.To, p.Steps), "\t", "\t"
		if s.outIsTerminal {
			line, gap, afterDate = fmt.Sprintf("%s → %s in %s", p.From, p.To, answer.Plural(p.Steps, "step")), ":  ", "  "
		}
		if p.Date != "" {
			line = p.Date + afterDate + line
		}
		if c.Bool("answers") {
			line += gap + strings.Join(p.Ladder, " ")
		}
		if _, err := fmt.Fprintln(s.out, line); err != nil {
			return err
		}
	}
	return nil
}
