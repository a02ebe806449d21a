// Package records turns text into records of cells, by its syntax alone. What the cells mean is for package roles.
package records

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"unicode/utf8"
)

// Options say what is known of a text beforehand.
type Options struct {
	// Format, unless empty, names the layout.
	Format string
	// Extension is that of the file's name, in lower case and with its dot.
	Extension string
	// Column is the heading, key or number that the user named, if any.
	Column string
	// SoundColumn is the same for pronunciations.
	SoundColumn string
	// Extract, if set, reads each line, and no layout is tried.
	Extract *regexp.Regexp
	// SkipLines is how many lines to pass over at the top.
	SkipLines int
	// Letters holds the signs that count as letters, and so neither separate, quote nor comment.
	Letters string
	// IsHeading reports whether a cell is one of the usual headings.
	IsHeading func(cell string) bool
	// IsWordHeading reports whether a key of a tree is one under which a list would be.
	IsWordHeading func(key string) bool
}

// These are the names of the columns that a layout itself marks out.
const (
	WordColumn        = "word"
	SoundColumn       = "pronunciation"
	ProbabilityColumn = "probability"
)

// A Kind says what a record is. Those that are not rows have the names that a report gives them.
type Kind string

// The kinds.
const (
	Row          Kind = ""
	Comment      Kind = "comment"
	Title        Kind = "title"
	Header       Kind = "header"
	EmptyRow     Kind = "empty-row"
	Continuation Kind = "continuation"
	Structure    Kind = "structure"
	SkippedLine  Kind = "skip-lines"
	NoMatch      Kind = "no-match"
	OutsideList  Kind = "outside-list"
)

// A Record is a row, or a line that holds none.
type Record struct {
	Kind Kind
	Line int
	// Text is the line, trimmed. In a tree it is the first cell.
	Text string
	// Cells are unquoted, but may have spaces around them. They are valid until the next record.
	Cells []string
}

// maxCells bounds the cells of a record. The rest are ignored.
const maxCells = 256

// A Table is a text whose layout is known.
type Table struct {
	// Description says what the layout is, for a report.
	Description string
	// Names are those that the layout gives the columns, where a number is no name.
	// They are nil if only a header could name them.
	Names []string
	// Separator parts the columns of a row, or is 0.
	Separator rune
	// MayHaveHeader is unset where a heading would be taken for an entry, as in a plain list.
	MayHaveHeader bool
	IsHunspell    bool
	IsLexicon     bool
	// HasFields is set for a tree whose rows have several cells.
	HasFields bool
	// Sample has the first records, and then some from all through the text.
	Sample []Record
	// Notes are for the report.
	Notes []error
	// serial has all the records, if they can only be found one after another. Otherwise parts has.
	serial Part
	parts  iter.Seq[Part]
}

// A Part is some neighbouring records.
type Part = iter.Seq[*Record]

// Parts yields all the records, in parts that can be read at the same time.
func (t *Table) Parts() iter.Seq[Part] {
	if t.serial != nil {
		return inBatches(t.serial)
	}
	return t.parts
}

// All yields every record in order.
func (t *Table) All(yield func(*Record) bool) {
	if t.serial != nil {
		t.serial(yield)
		return
	}
	for part := range t.parts {
		for record := range part {
			if !yield(record) {
				return
			}
		}
	}
}

// OfWords returns the table with one word on each line.
func OfWords(words []string) *Table {
	return &Table{serial: func(yield func(*Record) bool) {
		for i := range words {
			if !yield(&Record{Line: i + 1, Cells: words[i : i+1]}) {
				return
			}
		}
	}}
}

// inBatches makes parts of records that can only be found one after another.
func inBatches(records iter.Seq[*Record]) iter.Seq[Part] {
	const size = 8192
	return func(yield func(Part) bool) {
		var batch []Record
		var cells []string
		for record := range records {
			if len(batch) == size {
				if !yield(partOf(batch)) {
					return
				}
				batch = make([]Record, 0, size)
				cells = make([]string, 0, len(cells))
			}
			start := len(cells)
			cells = append(cells, record.Cells...)
			batch = append(batch, *record)
			batch[len(batch)-1].Cells = slices.Clip(cells[start:])
		}
		yield(partOf(batch))
	}
}

func partOf(batch []Record) Part {
	return func(yield func(*Record) bool) {
		for i := range batch {
			if !yield(&batch[i]) {
				return
			}
		}
	}
}

func (r *Record) clone() Record {
	clone := *r
	clone.Cells = slices.Clone(r.Cells)
	return clone
}

// Most reports whether more than half of some items pass a test. It is the measure of every claim about a sample.
func Most[T any](items []T, passes func(T) bool) bool {
	passed := 0
	for _, item := range items {
		if passes(item) {
			passed++
		}
	}
	return 2*passed > len(items)
}

// Every reports whether all of some items pass a test.
func Every[T any](items []T, passes func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !passes(item) })
}

// Quote returns text in quotation marks, shortened and safe to print.
func Quote(text string) string {
	const maxRunes = 48
	quoted := fmt.Sprintf("%.*q", maxRunes, text)
	// The start is enough to show whether there is more, however long the text.
	start := text[:min(len(text), utf8.UTFMax*(maxRunes+1))]
	if utf8.RuneCountInString(start) > maxRunes {
		quoted += "…"
	}
	return quoted
}
