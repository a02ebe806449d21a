package dictionaries

import (
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/cells"
	"github.com/wordladder/wordladder/dictionaries/internal/number"
	"github.com/wordladder/wordladder/dictionaries/internal/records"
	"github.com/wordladder/wordladder/dictionaries/internal/roles"
)

// An entry is text that stands where a word should.
type entry struct {
	text string
	line int
	// number is the count or rank beside it, and value is NaN if that is no number.
	number string
	value  float64
	// sound is its pronunciations as they were written.
	sound string
	merit merit
	// skip, unless empty, is why the text is not to be taken even if it is a word.
	skip string
}

// A layout is all that was decided about a list. It is safe for concurrent use.
type layout struct {
	columns
	table   *roles.Table
	numbers number.Notation
	// hasCodes is set if most entries end in a digit, which is then no variant's number.
	hasCodes     bool
	isOwnListing bool
	// countsSounds is set if only a row's count says how likely its pronunciation is.
	countsSounds bool
}

// layoutOf decides how to read the text of the current source, and reports that.
func (c *collector) layoutOf(text, name, format string) (*layout, error) {
	found, err := records.Read(text, records.Options{
		Format:        format,
		Extension:     strings.ToLower(filepath.Ext(strings.TrimSuffix(name, ".gz"))),
		Column:        c.options.Column,
		SoundColumn:   c.options.SoundColumn,
		Extract:       c.extract,
		SkipLines:     c.options.SkipLines,
		Letters:       c.options.Spelling.Allow,
		IsHeading:     c.isHeading,
		IsWordHeading: func(key string) bool { return c.rateWordHeading(key) > 0 },
	})
	if err != nil {
		return nil, err
	}
	source := c.current()
	for _, note := range found.Notes {
		source.note("%w", note)
	}
	table, chosen, err := c.findColumns(found)
	if err != nil {
		return nil, err
	}
	l := &layout{columns: chosen, table: table, isOwnListing: isOwnListing(table)}
	l.hasCodes = records.Most(l.word.Cells, func(cell string) bool {
		return strings.TrimRight(cell, "0123456789") != cell
	})
	l.numbers = number.NotationOf(l.number.Cells, table.Separator, number.Decimal(c.options.Decimal))
	if l.number.Position != roles.None {
		source.numberKind = numberKindUnder(l.number.Heading)
		l.countsSounds = source.numberKind != ranks && l.probability.Position == roles.None
	}
	source.report.Layout = l.describe(source.numberKind)
	source.isHunspell = table.IsHunspell
	source.hasUnreadSounds = slices.ContainsFunc(table.Free(), func(column roles.Column) bool {
		return holdsSounds(column) && !l.isOwnListing ||
			isSoundHeading(column.Heading) && !isNumeric(column) && len(column.Cells) > 0
	})
	if c.wantsSounds() {
		source.notation, err = c.notationOf(l, text)
	}
	return l, err
}

func (l *layout) describe(kind numberKind) string {
	description := l.table.Description
	if l.table.Separator == 0 && !l.table.HasFields {
		return description
	}
	description += ", words from " + l.word.Label()
	if l.sound.Position != roles.None {
		description += ", sounds from " + l.sound.Label()
	}
	switch kind {
	case noNumbers:
		return description
	case ranks:
		return description + ", ranks from " + l.number.Label()
	default:
		return description + ", counts from " + l.number.Label()
	}
}

// appendEntries appends the entries of one part of a list, and adds the other lines to an account.
func (c *collector) appendEntries(entries []entry, l *layout, part records.Part, lines *lineAccount) ([]entry, error) {
	for record := range part {
		l.table.Settle(record)
		switch record.Kind {
		case records.Row:
			read, err := c.entryOf(l, record, lines)
			if err != nil {
				return entries, err
			}
			entries = append(entries, read)
		case records.SkippedLine, records.NoMatch, records.OutsideList:
			entries = append(entries, entry{text: record.Text, line: record.Line, skip: string(record.Kind)})
		default:
			lines.add(record)
		}
	}
	return entries, nil
}

func (c *collector) entryOf(l *layout, row *records.Record, lines *lineAccount) (read entry, err error) {
	read = entry{text: roles.Cell(row, l.word.Position), line: row.Line}
	if l.sound.Position != roles.None {
		read.sound = roles.Cell(row, l.sound.Position)
		read.merit = meritOf(read.text, roles.Cell(row, l.probability.Position))
	}
	if l.isOwnListing {
		read.text = cells.Original(read.text)
		read.sound = cells.Original(read.sound)
	}
	if mayEndInNumber(read.text) && !l.table.IsHunspell && !c.keepsTexts {
		if word := c.withoutVariantNumber(read.text, l.hasCodes); word != read.text {
			// A pronouncing dictionary numbers its variants as a matter of course.
			if !l.table.IsLexicon {
				lines.shortened.add(read.line, read.text)
			}
			read.text = word
			read.merit.isVariant = true
		}
	}
	if read.number = roles.Cell(row, l.number.Position); read.number != "" {
		read.value, err = l.numbers.Value(read.number)
		if l.countsSounds && !math.IsNaN(read.value) {
			read.merit.probability = float32(read.value)
		}
	}
	return read, err
}

// A lineAccount tells of the lines of a list that were not read as they stand.
type lineAccount struct {
	// passedOver counts those with no entry, and headings are the first few titles and headers.
	passedOver map[records.Kind]int
	headings   []records.Record
	// shortened are the entries that lost a number.
	shortened Tally
}

const mostHeadingsShown = 10

func (a *lineAccount) add(record *records.Record) {
	if a.passedOver == nil {
		a.passedOver = map[records.Kind]int{}
	}
	a.passedOver[record.Kind]++
	if (record.Kind == records.Title || record.Kind == records.Header) && len(a.headings) < mostHeadingsShown {
		a.headings = append(a.headings, records.Record{Kind: record.Kind, Line: record.Line, Text: record.Text})
	}
}

// reportLines adds the accounts of a source's chunks to its report.
func (s *sourceState) reportLines() {
	var headings []records.Record
	var shortened Tally
	passedOver := map[string]int{}
	for _, chunk := range s.chunks {
		headings = append(headings, chunk.lines.headings...)
		shortened.merge(chunk.lines.shortened)
		for kind, count := range chunk.lines.passedOver {
			passedOver[string(kind)] += count
		}
	}
	s.report.Comments = passedOver[string(records.Comment)]
	delete(passedOver, string(records.Comment))
	if len(passedOver) > 0 {
		s.report.PassedOver = passedOver
	}
	for _, heading := range headings[:min(len(headings), mostHeadingsShown)] {
		switch {
		case heading.Kind == records.Title:
			s.note("line %d is a title: %s", heading.Line, records.Quote(heading.Text))
		case !s.isHunspell:
			s.note("line %d is the header: %s", heading.Line, records.Quote(heading.Text))
		}
	}
	if shortened.Count > 0 {
		first := shortened.Examples[0]
		s.note("entries read without the number beside them: %d, the first %s on line %d",
			shortened.Count, first.Quoted, first.Line)
	}
}
