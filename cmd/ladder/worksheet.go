package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/ladders"
	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/search/translation"
	"github.com/wordladder/wordladder/search/worksheet"
)

func worksheetCommand(s *session) *cli.Command {
	request := new(answer.WorksheetRequest)
	return &cli.Command{
		Name:      "worksheet",
		Usage:     "print ladders as a column of clues, for a class",
		ArgsUsage: "[FILE]",
		Description: `Reads ladders, one a line, or the rows of puzzle --answers or --json. Writes one HTML
file to print on A4 or Letter, with the key on a page of its own. About 2,000 English words
have clues built in. Any other gets a line to write one on.

Examples:
  ladder puzzle --clued -n 4 --answers | ladder worksheet > sheet.html
  echo 'cat act ant' | ladder worksheet --moves edit,anagram > sheet.html`,
		Flags: flagsOf(request, append(wordingFlags("sheet"), printStringsFlag("sheet"), cluesFlag())...),
		Action: func(c *cli.Context) error {
			if c.NArg() > 1 {
				return misuse("worksheet reads one file; for a single ladder: echo cat cot | ladder worksheet")
			}
			if c.Bool("json") {
				return misuse("worksheet writes HTML, so it cannot go with --json")
			}
			return runQuery(s, c, request, (*query).worksheet)
		},
	}
}

func cluesFlag() cli.Flag {
	return listsFlag("clues", "add to the built-in clues, or replace them, from a `TABLE` of word and clue", "")
}

// readClues returns the clues of the files that --clues names. A later file overrides an earlier.
func (q *query) readClues() (map[string]string, error) {
	clues := map[string]string{}
	for _, path := range q.flags.StringSlice("clues") {
		source, err := q.sourceOf(path, "a word and a clue a line")
		if err != nil {
			return nil, err
		}
		read, err := worksheet.ReadClues(q.ctx, source, q.dictionary.Index)
		if err != nil {
			return nil, err
		}
		if len(read) == 0 {
			return nil, fmt.Errorf("%s: it holds no clues; a row needs a word and then its clue", path)
		}
		if unlisted := slices.DeleteFunc(slices.Sorted(maps.Keys(read)), q.dictionary.IsListed); len(unlisted) > 0 {
			q.warn(fmt.Sprintf("%s has clues for %s not in the dictionary, such as %q", path,
				text.Plural(len(unlisted), "word"), unlisted[0]))
		}
		maps.Copy(clues, read)
	}
	return clues, nil
}

func (q *query) worksheet(request *answer.WorksheetRequest) error {
	wording, err := q.sheetWording()
	if err != nil {
		return err
	}
	if q.flags.Bool("print-strings") {
		return printStrings(q.out, wording)
	}
	clues, err := q.readClues()
	if err != nil {
		return err
	}
	sheet, err := request.Sheet(q.dictionary, clues, wording)
	if err != nil {
		return err
	}
	if err := q.addLadders(sheet, cmp.Or(q.flags.Args().First(), "-")); err != nil {
		return err
	}
	if unclued := sheet.Unclued(); len(unclued) > 0 {
		q.warn("no clue for " + strings.Join(unclued, ", ") + "; write on the line, or give your own with --clues")
	}
	return sheet.WriteHTML(q.out)
}

// addLadders names every illegal ladder of a file, and then answers "no".
func (q *query) addLadders(sheet *worksheet.Sheet, path string) error {
	source, err := q.sourceOf(path, `a ladder a line, such as "cat cot dot dog"`)
	if err != nil {
		return err
	}
	rows, err := ladders.Read(q.ctx, source, q.dictionary)
	if err != nil {
		return err
	}
	illegalRows := 0
	for _, row := range rows {
		err := sheet.Add(q.ctx, row.Words)
		if illegal, isIllegal := errors.AsType[*worksheet.IllegalError](err); isIllegal {
			q.complain(fmt.Sprintf("%s:%d: %v%s", source.Name(), row.Line, illegal, q.remedyForLadder(illegal)))
			illegalRows++
		} else if err != nil {
			return err
		} else if !q.dictionary.IsListed(row.Words[0]) {
			q.warn(fmt.Sprintf("%s:%d: its first word, %q, is not in the dictionary", source.Name(), row.Line,
				row.Words[0]))
		}
	}
	if illegalRows > 0 {
		return negativeAnswer(text.Plural(illegalRows, "illegal ladder") + ", so no worksheet was written")
	}
	return nil
}

func (q *query) remedyForLadder(illegal *worksheet.IllegalError) string {
	switch {
	case illegal.Needs != "":
		return "; " + flagName("moves", string(illegal.Needs)) + " allows it"
	case illegal.Unknown != "":
		return q.remedyFor(illegal.Unknown, "")
	default:
		return ""
	}
}

// sheetWording returns what the flags make a worksheet say.
func (q *query) sheetWording() (translation.Wording, error) {
	return q.wordingOf(q.flags, q.dictionary.Info.Spelling, worksheet.NewWording)
}
