package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/puzzle"
)

func puzzleCommand(s *session) *cli.Command {
	return &cli.Command{
		Name:  "puzzle",
		Usage: "set puzzles of a given length and par",
		Description: `Par is the fewest steps over the whole dictionary. Without --top, puzzles use
common words for as long as those last.

Examples:
  ladder puzzle
  ladder puzzle --length 5 --steps 6 -n 365 --seed 2027 --json`,
		Flags: dictionaryFlags(
			countFlag("length", "words of `L` letters", "4"),
			countFlag("steps", "a par of `K` steps", "5"),
			countFlag("n", "set `COUNT` puzzles", "1", "count"),
			&cli.Uint64Flag{Name: "seed", Usage: "the same `S` gives the same puzzles", DefaultText: "chosen and printed"},
			countFlag("top", "both ends and one answer have rank `N` or better", "see above"),
			switchFlag("unique", "only puzzles with exactly one shortest ladder"),
			switchFlag("answers", "show the answers"),
		),
		Action: s.withIndex(0, s.setPuzzles),
	}
}

func (s *session) setPuzzles(c *cli.Context, ix *index.Index) error {
	options := puzzle.Options{
		Length: cmp.Or(c.Int("length"), 4), Steps: cmp.Or(c.Int("steps"), 5), Count: cmp.Or(c.Int("n"), 1),
		Seed: c.Uint64("seed"), Top: c.Int("top"), Unique: c.Bool("unique"),
	}
	s.warnIfUnranked(c, ix.Info())
	if !isSet(c, "seed") {
		options.Seed = rand.Uint64N(1_000_000_000) // short enough to type
	}
	puzzles, err := puzzle.Generate(c.Context, ix, options)
	if errors.Is(err, puzzle.ErrTooFew) || errors.Is(err, puzzle.ErrGaveUp) {
		err = negativeAnswer(fmt.Sprintf("found %s of %s with %s and par %d: %v",
			grouped(len(puzzles)), plural(options.Count, "puzzle"), plural(options.Length, "letter"), options.Steps, err))
	}
	for _, p := range puzzles {
		if err := s.printPuzzle(c, p); err != nil {
			return err
		}
	}
	if len(puzzles) > 0 && !isSet(c, "seed") {
		hint := ""
		if len(given(c, "answers", "json")) == 0 {
			hint = fmt.Sprintf("; to see the answers, add --seed %d --answers", options.Seed)
		}
		s.say(fmt.Sprintf("seed %d%s", options.Seed, hint))
	}
	return err
}

func (s *session) printPuzzle(c *cli.Context, p puzzle.Puzzle) error {
	if c.Bool("json") {
		return writeJSON(s.out, struct {
			From    string   `json:"from"`
			To      string   `json:"to"`
			Steps   int      `json:"steps"`
			Ladder  []string `json:"ladder"`
			Ladders string   `json:"ladders"`
		}{p.From, p.To, p.Steps, p.Ladder, p.Ladders.String()})
	}
	line, gap := fmt.Sprintf("%s\t%s\t%d", p.From, p.To, p.Steps), "\t"
	if s.outIsTerminal {
		line, gap = fmt.Sprintf("%s → %s in %s", p.From, p.To, plural(p.Steps, "step")), ":  "
	}
	if c.Bool("answers") {
		line += gap + strings.Join(p.Ladder, " ")
	}
	_, err := fmt.Fprintln(s.out, line)
	return err
}
