package answer

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/wordladder/wordladder/cmd/internal/ladders"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/translation"
	"github.com/wordladder/wordladder/search/worksheet"
)

// A WorksheetRequest asks for a sheet of clues.
type WorksheetRequest struct {
	noConflicts
	Moves   search.Moves
	Shuffle bool
	// These stand for the command's files and wording, in a query.
	Ladders, Clues, Title string
}

// Params implements [Request].
func (r *WorksheetRequest) Params() []param.Param {
	clues := param.Word(&r.Clues, "clues", "a JSON `OBJECT` of words and their clues").AsOptionalArgument()
	clues.IsProse = true
	return []param.Param{
		movesParam(&r.Moves),
		param.Switch(&r.Shuffle, "shuffle", "give the clues out of order"),
		param.Word(&r.Ladders, "ladders", "the `LADDERS`, one a line").AsArgument(),
		clues,
		param.Word(&r.Title, "title", "the heading, as `TEXT`").AsOptionalArgument(),
	}
}

// Sheet returns a sheet to add ladders to, with the user's own clues over the built-in ones.
func (r *WorksheetRequest) Sheet(
	d *loaded.Dictionary, ownClues map[string]string, wording translation.Wording,
) (*worksheet.Sheet, error) {
	options := worksheet.Options{Moves: r.Moves, Clues: d.Clues(ownClues), Shuffle: r.Shuffle, Wording: &wording}
	return worksheet.New(d.Index, options)
}

// WriteHTML writes the sheet of a query's own ladders, in English.
func (r *WorksheetRequest) WriteHTML(ctx context.Context, d *loaded.Dictionary, out io.Writer) error {
	var clues map[string]string
	if json.Unmarshal([]byte(cmp.Or(r.Clues, "{}")), &clues) != nil {
		return errors.New("clues is a JSON object of words and their clues")
	}
	wording, err := worksheet.NewWording("en", d.Info.Spelling)
	if err != nil {
		return err
	}
	wording.Set("title", cmp.Or(r.Title, wording.Text("title")))
	sheet, err := r.Sheet(d, clues, wording)
	if err != nil {
		return err
	}
	rows, err := ladders.Read(ctx, dictionaries.Stream("the ladders", strings.NewReader(r.Ladders)), d)
	if err != nil {
		return err
	}
	for _, row := range rows {
		if err := sheet.Add(ctx, row.Words); err != nil {
			return fmt.Errorf("the ladder on line %d: %w", row.Line, err)
		}
	}
	return sheet.WriteHTML(out)
}
