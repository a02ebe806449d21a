package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/search"
)

func checkCommand(s *session) *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "judge a player's ladder, and compare it with par",
		ArgsUsage: "WORD...",
		Description: `Example:
  ladder check cold cord card ward warm`,
		Flags:  gameFlags(),
		Action: s.withGame(anyWords, check),
	}
}

func check(c *cli.Context, g game) error {
	// One argument may hold a whole ladder, as solve prints it.
	ladder := strings.Fields(strings.Join(c.Args().Slice(), " "))
	if len(ladder) < 2 {
		return misuse(c, "check takes a ladder of two or more words")
	}
	if err := g.warnIfUnlisted(ladder[0]); err != nil {
		return err
	}
	verdict, err := g.Check(c.Context, ladder)
	if err != nil {
		return err
	}
	if err := g.session.printVerdict(verdict, c.Bool("json")); err != nil || verdict.Legal {
		return err
	}
	return negativeAnswer("")
}

func (s *session) printVerdict(v search.Verdict, asJSON bool) (err error) {
	type legal struct {
		Legal bool `json:"legal"`
		Steps int  `json:"steps"`
		Par   int  `json:"par"`
	}
	type illegal struct {
		Legal  bool          `json:"legal"`
		Step   int           `json:"step"`
		Reason search.Reason `json:"reason"`
	}
	switch {
	case asJSON && v.Legal:
		err = writeJSON(s.out, legal{true, v.Steps, v.Par})
	case asJSON:
		err = writeJSON(s.out, illegal{false, v.Step, v.Reason})
	case !v.Legal:
		_, err = fmt.Fprintf(s.out, "illegal: step %d %s\n", v.Step, v.Explanation)
	case v.Steps == v.Par:
		_, err = fmt.Fprintf(s.out, "legal: %s, at par\n", plural(v.Steps, "step"))
	default:
		_, err = fmt.Fprintf(s.out, "legal: %s, %d over par %d\n", plural(v.Steps, "step"), v.Steps-v.Par, v.Par)
	}
	return err
}
