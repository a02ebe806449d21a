package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/search"
)

func distancesCommand(s *session) *cli.Command {
	return &cli.Command{
		Name:      "distances",
		Usage:     "list every word that a word reaches, nearest first",
		ArgsUsage: "WORD",
		Description: `Example:
  ladder distances cold`,
		Flags: gameFlags(),
		Action: s.withGame(1, func(c *cli.Context, g game) error {
			if err := g.warnIfUnlisted(c.Args().First()); err != nil {
				return err
			}
			distances, err := g.Distances(c.Context, c.Args().First())
			if err != nil {
				return err
			}
			return s.printDistances(distances, c.Bool("json"))
		}),
	}
}

func (s *session) printDistances(distances []search.Distance, asJSON bool) (err error) {
	type jsonDistance struct {
		Word  string `json:"word"`
		Steps *int   `json:"steps"`
	}
	for _, d := range distances {
		switch reached := d.Steps != search.Unreachable; {
		case asJSON && reached:
			err = writeJSON(s.out, jsonDistance{d.Word, &d.Steps})
		case asJSON:
			err = writeJSON(s.out, jsonDistance{Word: d.Word})
		case reached:
			_, err = fmt.Fprintf(s.out, "%s\t%d\n", d.Word, d.Steps)
		default:
			_, err = fmt.Fprintf(s.out, "%s\t-\n", d.Word)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
