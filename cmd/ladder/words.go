package main

import (
	"cmp"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/game"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/dictionaries/cells"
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
		Action: s.withDictionary(s.words),
	}
}

func (s *session) words(c *cli.Context, d *loaded.Dictionary) error {
	ix := d.Index
	if flags := spellingFlags(ix.Info().Spelling); flags != "" {
		s.complain("to build the same index from these words, add " + flags)
	}
	write, err := s.wordWriter(ix, c.Bool("json"))
	if err != nil {
		return err
	}
	var hidden map[string]bool
	if c.Bool("clean") {
		hidden = d.FormsOf(game.Unfit(d))
	}
	var firstDamage error
	for word, err := range ix.Terms() {
		if err != nil {
			firstDamage = cmp.Or(firstDamage, err)
			continue // the other lengths may be sound
		}
		if hidden[word.Form] {
			continue
		}
		if err := write(word); err != nil {
			return err
		}
	}
	return firstDamage
}

// wordJSON has letters only where the index's rules make forms.
type wordJSON struct {
	Word    string   `json:"word"`
	Rank    int      `json:"rank"`
	Letters []string `json:"letters,omitzero"`
}

// wordWriter writes the header of a table, if there is to be one, and returns the way to write each word.
func (s *session) wordWriter(ix *index.Index, asJSON bool) (write func(index.Term) error, err error) {
	hasForms := ix.Info().Spelling.HasForms()
	switch {
	case asJSON:
		return func(word index.Term) error {
			object := wordJSON{Word: word.Word, Rank: word.Rank}
			if hasForms {
				object.Letters = ix.Letters(word)
			}
			return answer.WriteValue(s.out, object)
		}, nil
	case hasForms:
		return func(word index.Term) error {
			return writeRow(s.out, cells.Text(word.Word), cells.Int(word.Rank), wordsCell(ix.Letters(word)))
		}, writeRow(s.out, "word", "rank", "letters")
	default:
		return func(word index.Term) error {
			return writeRow(s.out, cells.Text(word.Word), cells.Int(word.Rank))
		}, writeRow(s.out, "word", "rank")
	}
}
