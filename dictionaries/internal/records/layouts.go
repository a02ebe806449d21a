package records

import (
	"errors"
	"fmt"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
)

// A layout reads the texts that its syntax claims, and returns nil for any other.
type layout func(*document) (*Table, error)

// layouts are tried in order. The last claims all that is left.
var layouts = []layout{
	refuseMarkup,
	claimJSON,
	claimSource,
	refuseExercise,
	claimYAML,
	claimHunspell,
	claimLexicon,
	claimWords,
	claimAttachedCounts,
	claimDelimited,
	claimDefinitions,
	claimLooselyDelimited,
	claimSpaced,
	claimCapitalHeadwords,
	claimProse,
	claimTagged,
	claimLines,
}

// formats are the layouts that can be asked for by name.
var formats = map[string]layout{
	"lines":       readLines,
	"words":       readWords,
	"definitions": readDefinitions,
	"counts":      readCounts,
	"csv":         readCSV,
	"tsv":         readTSV,
	"json":        readJSON,
	"jsonl":       readJSON,
	"hunspell":    readHunspell,
	"cmudict":     readLexicon,
}

// Read returns the table of a word list in any layout.
func Read(text string, options Options) (*Table, error) {
	d := newDocument(text, options, true)
	if options.Extract != nil {
		return readExtracted(d), nil
	}
	if options.Format == "" {
		return d.readByFirst(layouts...)
	}
	read, exists := formats[options.Format]
	if !exists {
		return nil, fmt.Errorf("unknown input format %q; the formats are "+
			"lines, words, definitions, counts, csv, tsv, json, jsonl, hunspell and cmudict", options.Format)
	}
	return read(d)
}

// ReadRows is Read for a text that is known to have a row of cells on each line.
func ReadRows(text string, options Options) *Table {
	d := newDocument(text, options, true)
	table, _ := d.readByFirst(claimDelimited, claimDashed, claimLooselyDelimited, readSpaced) // none of them fails
	return table
}

// ReadLines returns the table whose only cell is the whole line. No line of it is a title.
func ReadLines(text string, options Options) *Table {
	return newDocument(text, options, false).table("lines", wholeLine)
}

func (d *document) readByFirst(candidates ...layout) (*Table, error) {
	for _, read := range candidates {
		if table, err := read(d); table != nil || err != nil {
			return table, err
		}
	}
	return nil, errors.New("no layout fits it")
}

// refuseMarkup claims a text that starts with a tag.
func refuseMarkup(d *document) (*Table, error) {
	if !strings.HasPrefix(d.firstLine(), "<") || d.isLetter('<') {
		return nil, nil
	}
	if _, hasNumbers := spacedCounts(d); hasNumbers { // a list of counts may start with <s> or <unk>
		return nil, nil
	}
	return nil, advice.Refuse(0, errors.New("it is a web page or XML"),
		"save the list itself as plain text, or pick its words with %v", advice.Extract)
}
