// Package ladders reads a file of ladders: as people type them, or as puzzle and batch write them.
package ladders

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/cmd/internal/dictionary"
	"github.com/wordladder/wordladder/cmd/internal/pairs"
	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/cells"
)

const mostRows = 1000

// A Row is one ladder of a file.
type Row struct {
	Line  int
	Words []string
}

var errNoAnswer = errors.New("this row has a puzzle but no ladder; puzzle gives those with --answers or --json")

// Read returns the ladders of a file.
func Read(ctx context.Context, source dictionaries.Source, d *dictionary.Dictionary) ([]Row, error) {
	// A ladder may be of any length and hold any word, so none is taken for a title or a header here.
	options := dictionaries.TableOptions{Allow: d.Info.Spelling.Allow, MaxRows: mostRows, NoTitles: true}
	table, err := dictionaries.ReadTable(ctx, source, options)
	if err != nil {
		return nil, err
	}
	var rows []Row
	for i, row := range table.Rows {
		words, err := wordsOf(row, d)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", source.Name(), row.Line, err)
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
	headings := []string{"date", "from", "to", "steps", "par", "ladder", "ladders", "answer"}
	isNoHeading := func(word string) bool { return !slices.Contains(headings, strings.ToLower(word)) }
	return !slices.ContainsFunc(words, isNoHeading)
}

func wordsOf(row dictionaries.Row, d *dictionary.Dictionary) ([]string, error) {
	if row.Cells == nil {
		var object struct{ Ladder []string }
		if err := json.Unmarshal([]byte(row.Text), &object); err != nil || object.Ladder == nil {
			return nil, errors.New(`expected JSON with an array of words as its "ladder"`)
		}
		return object.Ladder, nil
	}
	fields := row.Cells
	if pairs.LooksLikeDate(fields[0]) {
		fields = fields[1:]
	}
	words := d.SplitLadder(fields)
	for i, word := range words {
		words[i] = cells.Original(word)
	}
	isDash := func(word string) bool { return (word == "-" || word == "–") && !d.IsListed(word) }
	words = slices.DeleteFunc(words, isDash)
	if len(words) > 0 && isNumber(strings.TrimRight(words[0], ".)"), d) { // the ladder's own number
		words = words[1:]
	}
	return withoutPuzzle(words, d)
}

func isNumber(text string, d *dictionary.Dictionary) bool {
	return strings.Trim(text, "0123456789") == "" && !d.IsListed(text)
}

// withoutPuzzle cuts off the two ends and the par, where those come before a ladder.
func withoutPuzzle(words []string, d *dictionary.Dictionary) ([]string, error) {
	const ends = 2
	par := slices.IndexFunc(words, func(word string) bool { return isNumber(word, d) })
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
