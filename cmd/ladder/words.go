package main

import (
	"github.com/wordladder/wordladder/dictionaries/cells"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/dictionary"
	"github.com/wordladder/wordladder/index"
)

func wordsCommand(s *session) *cli.Command {
	return &cli.Command{
		Name:  "words",
		Usage: "print the words and their ranks, as build reads them",
		Description: `From a damaged index it prints the lengths that are sound, and exits 3.

Example:
  ladder words | ladder build - -o mine.ladder`,
		Flags:  dictionaryFlags(switchFlag("clean", "leave out crude and upsetting words")),
		Action: s.withIndex(s.words),
	}
}

func (s *session) words(c *cli.Context, ix *index.Index) error {
	if flags := spellingFlags(ix.Info().Spelling); flags != "" {
		s.complain("to build the same index from these words, add " + flags)
	}
	asJSON := c.Bool("json")
	if !asJSON {
		if err := writeRow(s.out, "word", "rank"); err != nil {
			return err
		}
	}
	var unfit map[string]bool
	if c.Bool("clean") {
		unfit = dictionary.UnfitWords()
	}
	var firstDamage error
	for entry, err := range ix.Words() {
		if err != nil {
			if firstDamage == nil {
				firstDamage = err
			}
			continue // the other lengths may be sound
		}
		if unfit[entry.Word] {
			continue
		}
		if asJSON {
			err = answer.WriteValue(s.out, entry)
		} else {
			err = writeRow(s.out, cells.Text(entry.Word), cells.Int(entry.Rank))
		}
		if err != nil {
			return err
		}
	}
	return firstDamage
}
