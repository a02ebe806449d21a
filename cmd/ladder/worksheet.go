package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/dictionary"
	"github.com/wordladder/wordladder/cmd/internal/ladders"
	"github.com/wordladder/wordladder/cmd/internal/text"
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
				return misuse(c, "worksheet reads one file; for a single ladder: echo cat cot | ladder worksheet")
			}
			if c.Bool("json") {
				return misuse(c, "worksheet writes HTML, so it cannot go with --json")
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
		maps.Copy(clues, read)
	}
	return clues, nil
}

func (q *query) worksheet(request *answer.WorksheetRequest) error {
	wording, err := sheetWordingOf(q.flags, q.dictionary)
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

// sheetWordingOf returns what the flags make a worksheet say.
func sheetWordingOf(c *cli.Context, d *dictionary.Dictionary) (worksheet.Wording, error) {
	wording, err := worksheet.NewWording(languageOf(c), d.Info.Spelling)
	if err := judgeLanguage(c, err, worksheet.ErrNoTranslation); err != nil {
		return wording, err
	}
	err = overrideStrings(c, func(data []byte) error {
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&wording); err != nil {
			return fmt.Errorf("expected a JSON object, such as --print-strings gives: %w", err)
		}
		return nil
	})
	if err != nil {
		return wording, err
	}
	title, err := titleOf(c)
	wording.Title = cmp.Or(title, wording.Title)
	return wording, err
}
