package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/search"
)

func solveCommand(s *session) *cli.Command {
	return &cli.Command{
		Name:      "solve",
		Usage:     "find a shortest ladder between two words",
		ArgsUsage: "FROM TO",
		Description: `Of several shortest ladders it gives the one with the commonest words.

Examples:
  ladder solve cold warm
  ladder solve winter summer --familiar
  ladder solve cat coast --moves edit --all`,
		Flags: gameFlags(append(ladderFlags(),
			switchFlag("all", "print every shortest ladder, in order"),
			countFlag("limit", "stop --all after `N` ladders", "none"),
			switchFlag("count", "print how many shortest ladders there are"),
			switchFlag("dot", "draw all shortest ladders for Graphviz"),
		)...),
		Before: func(c *cli.Context) error {
			if isSet(c, "limit") && !c.Bool("all") {
				return misuse(c, "--limit goes with --all")
			}
			return exclusive(c, append(ladderConflicts(),
				[]string{"steps", "all", "count", "dot"}, []string{"familiar", "all", "count", "dot"}, []string{"dot", "json"})...)
		},
		Action: s.withGame(2, solve),
	}
}

// ladderFlags are those that solve and batch share.
func ladderFlags() []cli.Flag {
	return []cli.Flag{
		switchFlag("steps", "print only the number of steps, or 0 for no ladder"),
		switchFlag("familiar", "take more steps if that keeps to commoner words"),
		algorithmFlag(),
	}
}

func ladderConflicts() [][]string { return [][]string{{"steps", "json"}, {"familiar", "algorithm"}} }

// finder returns the query that the ladderFlags ask for.
func (g game) finder(c *cli.Context) func(ctx context.Context, from, to string) (search.Result, error) {
	switch {
	case c.Bool("familiar"):
		return g.Familiar
	case c.Bool("steps"):
		return g.Steps
	default:
		return g.Solve
	}
}

func solve(c *cli.Context, g game) error {
	from, to := c.Args().Get(0), c.Args().Get(1)
	if len(given(c, "all", "count", "dot")) > 0 {
		ladders, err := g.Shortest(c.Context, from, to)
		if err != nil {
			return err
		}
		g.warnOfStart(ladders.Result)
		if err := g.session.printLadders(c, ladders); err != nil {
			return err
		}
		return g.explain(c, ladders.Result)
	}
	result, err := g.finder(c)(c.Context, from, to)
	if err != nil {
		return err
	}
	g.warnOfStart(result)
	if s := g.session; s.outIsTerminal && result.Found() && len(given(c, "steps", "json")) == 0 {
		s.drawLadder(result.Ladder)
	} else if err := s.printLadder(c, result); err != nil {
		return err
	}
	return g.explain(c, result)
}

func (s *session) printLadder(c *cli.Context, result search.Result) (err error) {
	switch {
	case c.Bool("json"):
		err = writeJSON(s.out, toJSON(result))
	case c.Bool("steps"):
		_, err = fmt.Fprintln(s.out, result.Steps)
	case result.Found():
		_, err = fmt.Fprintln(s.out, strings.Join(result.Ladder, " "))
	}
	return err
}

func (s *session) printLadders(c *cli.Context, ladders *search.Ladders) error {
	switch {
	case c.Bool("dot"):
		return ladders.WriteDOT(s.out)
	case c.Bool("count"):
		return s.printCount(ladders, c.Bool("json"))
	case !ladders.Found():
		return s.printLadder(c, ladders.Result)
	}
	result, left := ladders.Result, c.Int("limit")
	for result.Ladder = range ladders.All() {
		if err := s.printLadder(c, result); err != nil {
			return err
		}
		if left--; left == 0 {
			break
		}
	}
	return nil
}

func (s *session) printCount(ladders *search.Ladders, asJSON bool) error {
	if !asJSON {
		_, err := fmt.Fprintln(s.out, ladders.Count())
		return err
	}
	r := toJSON(ladders.Result)
	return writeJSON(s.out, struct {
		From    string        `json:"from"`
		To      string        `json:"to"`
		Steps   *int          `json:"steps"`
		Ladders string        `json:"ladders"`
		Reason  search.Reason `json:"reason,omitempty"`
	}{r.From, r.To, r.Steps, ladders.Count().String(), r.Reason})
}
