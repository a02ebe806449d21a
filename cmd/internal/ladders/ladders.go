// Package ladders reads a file of ladders: as people type them, or as puzzle and batch write them.
package ladders

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/pairs"
	"github.com/wordladder/wordladder/dictionaries"
)

const mostRows = 1000

// A Row is one ladder of a file.
type Row struct {
	Line  int
	Words []string
}

var errNoAnswer = errors.New("this row has a puzzle but no ladder; puzzle gives those with --answers or --json")

// Read returns the ladders of a file.
func Read(ctx context.Context, source dictionaries.Source, d *loaded.Dictionary) ([]Row, error) {
	options := dictionaries.TableOptions{Allow: d.Info.Spelling.Allow, MaxRows: mostRows}
	table, err := dictionaries.ReadTable(ctx, source, options)
	if err != nil {
		return nil, err
	}
	var rows []Row
	for i, row := range table.Rows {
		words, err := wordsOf(row.Text, d)
		if err != nil {
			return nil, &dictionaries.Error{Name: source.Name(), Line: row.Line, Err: err}
		}
		if i > 0 || !isHeader(words) {
			rows = append(rows, Row{Line: row.Line, Words: words})
		}
	}
	if len(rows) == 0 {
		return nil, fmt.Errorf("%s: it holds no ladders", source.Name())
	}
	return rows, nil
}

func isHeader(words []string) bool {
	headings := []string{"date", "from", "to", "start", "target", "steps", "par", "ladder", "ladders", "answer"}
	isNoHeading := func(word string) bool { return !slices.Contains(headings, strings.ToLower(word)) }
	return !slices.ContainsFunc(words, isNoHeading)
}

func wordsOf(line string, d *loaded.Dictionary) ([]string, error) {
	if pairs.IsJSON(line) {
		var object struct{ Ladder []string }
		if err := json.Unmarshal([]byte(line), &object); err != nil || object.Ladder == nil {
			return nil, errors.New(`expected JSON with an array of words as its "ladder"`)
		}
		return object.Ladder, nil
	}
	_, line = pairs.CutDate(line)
	words := d.SplitLadder(line)
	if len(words) > 0 && d.IsNumber(words[0]) { // the ladder's own number
		words = words[1:]
	}
	return withoutPuzzle(words, d)
}

// withoutPuzzle cuts off the two ends and the par, where those come before a ladder.
func withoutPuzzle(words []string, d *loaded.Dictionary) ([]string, error) {
	const ends = 2
	par := slices.IndexFunc(words, d.IsNumber)
	// The par may follow "in", as on a terminal.
	if par != ends && (par != ends+1 || words[ends] != "in") {
		return words, nil
	}
	start := slices.Index(words[par:], words[0])
	switch {
	case start >= 0:
		return words[par+start:], nil
	case par == len(words)-1 || par > ends:
		return nil, errNoAnswer
	default:
		return words, nil
	}
}
