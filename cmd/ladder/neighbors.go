package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/search"
)

func neighborsCommand(s *session) *cli.Command {
	return &cli.Command{
		Name:      "neighbors",
		Aliases:   []string{"neighbours"},
		Usage:     "list or count the words one step away",
		ArgsUsage: "WORD",
		Description: `With --count it takes any number of words, or one a line from standard input, and
counts those made by changing, adding and removing a letter.

Examples:
  ladder neighbors cold --toward warm
  ladder neighbors --count cat dog blick`,
		Flags: gameFlags(
			&cli.StringFlag{Name: "toward", Usage: "add the steps left to `WORD`, nearest first"},
			switchFlag("count", "print a table of counts"),
		),
		Before: func(c *cli.Context) error {
			if !c.Bool("count") {
				return wantWords(c, 1)
			}
			if isSet(c, "moves") && c.String("moves") == string(search.Change) {
				return misuse(c, "--count has a column for every kind of move, so it cannot go with --moves change")
			}
			return exclusive(c, []string{"count", "toward"})
		},
		Action: s.withGame(anyWords, neighbors),
	}
}

func neighbors(c *cli.Context, g game) error {
	if c.Bool("count") {
		return countNeighbors(c, g)
	}
	word := c.Args().First()
	if err := g.warnIfUnlisted(word); err != nil {
		return err
	}
	if isSet(c, "toward") {
		hints, err := g.Toward(c.Context, word, c.String("toward"))
		if err != nil {
			return err
		}
		if err := g.session.printDistances(hints.Neighbors, c.Bool("json")); err != nil {
			return err
		}
		return g.explain(c, hints.Result)
	}
	words, err := g.Neighbors(word)
	if err != nil {
		return err
	}
	return g.session.printWords(words, c.Bool("json"), fmt.Sprintf("%q has no neighbors%s", word, underFilters(c)))
}

// underFilters qualifies a "no" that the filters may have caused.
func underFilters(c *cli.Context) string {
	if filters := givenFilters(c); len(filters) > 0 {
		return " under --" + strings.Join(filters, " and --")
	}
	return ""
}

func countNeighbors(c *cli.Context, g game) (err error) {
	asJSON := c.Bool("json")
	st := stream{name: "arguments", linesPerBlock: fastBlock}
	var input io.Reader = strings.NewReader(strings.Join(c.Args().Slice(), "\n"))
	if c.NArg() == 0 {
		if input, err = g.session.takeStdin("a word a line"); err != nil {
			return err
		}
		st.name = "stdin"
	}
	st.answer = func(_ context.Context, out *bytes.Buffer, word string) error {
		count, err := g.CountNeighbors(word)
		switch {
		case isBadLine(err) && asJSON:
			_ = writeJSON(out, map[string]string{"word": printable(word), "reason": string(badLine)}) // a buffer cannot fail
		case isBadLine(err):
			fmt.Fprintf(out, "%s\t-\t-\t-\n", printable(word))
		case err != nil:
		case asJSON:
			err = writeJSON(out, count)
		default:
			fmt.Fprintf(out, "%s\t%d\t%d\t%d\n", count.Word, count.Changed, count.Added, count.Removed)
		}
		return err
	}
	if !asJSON {
		fmt.Fprintln(g.session.out, "word\tchanged\tadded\tremoved")
	}
	return g.session.runStream(c.Context, input, st)
}
