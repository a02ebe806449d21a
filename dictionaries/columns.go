package dictionaries

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
	"github.com/wordladder/wordladder/dictionaries/internal/number"
	"github.com/wordladder/wordladder/dictionaries/internal/phonetic"
	"github.com/wordladder/wordladder/dictionaries/internal/records"
	"github.com/wordladder/wordladder/dictionaries/internal/roles"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// This file says which columns a word list wants, and how each is known.

// columns say where a list has its words, and what goes with them.
type columns struct {
	word, number, sound, probability roles.Column
}

// findColumns finds the header of a list, and then its columns.
func (c *collector) findColumns(found *records.Table) (*roles.Table, columns, error) {
	options := c.options
	table := roles.New(found, roles.Headings{
		Named:      []string{options.Column, options.SoundColumn, c.namedCounts()},
		IsKnown:    c.isHeading,
		HeadsAlone: func(cell string) bool { return c.headsAlone(cell, found) },
	})
	none := roles.Column{Position: roles.None}
	chosen := columns{word: none, number: none, sound: none, probability: none}
	if len(table.Free()) == 0 { // it has no row
		chosen.word.Position = 0
		return table, chosen, nil
	}
	var err error
	// Pronunciations can look like words, so they are taken first.
	if c.wantsSounds() {
		if chosen.sound, err = table.Assign(c.soundRole(table)); err != nil {
			return nil, chosen, err
		}
		if chosen.sound.Position == roles.None {
			return nil, chosen, c.errNoSounds()
		}
		chosen.probability, _ = table.Assign(roles.Role{Rate: headedAs(records.ProbabilityColumn)}) // two give none
	}
	if chosen.word, err = c.wordColumn(table); err != nil {
		return nil, chosen, err
	}
	if options.CountColumn != NoColumn && !options.Ranked {
		chosen.number, err = c.numberColumn(table, chosen.word)
	}
	return table, chosen, err
}

func (c *collector) errNoSounds() error {
	problem := advice.Errorf("%v needs a pronunciation beside each word, and none was found", advice.Sounds)
	if c.extract != nil {
		return advice.Refuse(0, problem, "give %v a group (?P<sound>…)", advice.Extract)
	}
	return advice.Refuse(0, problem, "if a column has them, name it with %v", advice.SoundColumn)
}

func (c *collector) namedCounts() string {
	if c.options.CountColumn == NoColumn {
		return ""
	}
	return c.options.CountColumn
}

func (c *collector) isHeading(cell string) bool {
	isNamed := records.IsNamed(cell, c.options.SoundColumn) || records.IsNamed(cell, c.namedCounts())
	return isNamed || isHeading(cell) || c.rateWordHeading(cell) > 0
}

// headsAlone reports whether a heading needs no others to be believed.
func (c *collector) headsAlone(cell string, table *records.Table) bool {
	if table.Separator == 0 || c.keepsTexts {
		return c.rateWordHeading(cell) > 0
	}
	plain := []string{"word", "words", "headword", "lemma", "term", "vocabulary"}
	return preferenceAmong(cell, plain) > 0 || c.wantsSounds() && isSoundHeading(cell)
}

func headedAs(name string) func(roles.Column) int {
	return func(column roles.Column) int { return preferenceAmong(column.Heading, []string{name}) }
}

func (c *collector) rateWordHeading(heading string) int {
	if c.keepsTexts {
		return preferenceAmong(heading, slices.Concat(stimulusHeadings, wordHeadings, []string{"string", "item"}))
	}
	return preferenceAmong(heading, wordHeadings)
}

func (c *collector) soundRole(table *roles.Table) roles.Role {
	return roles.Role{
		Name:   "pronunciations",
		Option: advice.SoundColumn,
		Named:  c.options.SoundColumn,
		Rate: func(column roles.Column) int {
			switch {
			case isNumeric(column): // numbers under "phonemes" say how many there are
				return 0
			case preferenceAmong(column.Heading, soundHeadings) > 0:
				return 2
			case isSoundHeading(column.Heading), isOwnListing(table) && column.Heading == "letters":
				return 1
			}
			return 0
		},
		Fits: []func(roles.Column) bool{holdsSounds},
	}
}

// isOwnListing reports whether a table is headed as "ladder words" writes it.
func isOwnListing(table *roles.Table) bool {
	return table.Separator == '\t' && table.Header != nil && strings.HasPrefix(table.Header.Text, "word\trank")
}

func holdsSounds(column roles.Column) bool {
	cells := slices.DeleteFunc(slices.Clone(column.Cells), number.IsMissing)
	return !isWordHeading(column.Heading) && !holdsCategories(column) && shareOf(cells, phonetic.IsPronunciation) > 0.4
}

// holdsCategories reports whether a column has only a handful of values, such as parts of speech.
func holdsCategories(column roles.Column) bool {
	const handful = 10
	return len(column.Cells) >= handful*handful && countDistinct(column.Cells) <= handful
}

func (c *collector) wordColumn(table *roles.Table) (roles.Column, error) {
	free := table.Free()
	if len(free) <= 1 && c.options.Column == "" && table.Width() <= 1 {
		return table.Assign(roles.Role{Named: "1"})
	}
	holdsSounds := func(column roles.Column) bool {
		return holdsSounds(column) && !records.Most(column.Cells, c.isSoundQuery)
	}
	isVaried := func(column roles.Column) bool { return 2*countDistinct(column.Cells) >= len(column.Cells) }
	couldBeWords := func(column roles.Column) bool {
		isStray := 20*len(column.Cells) < len(table.Sample) // such as a note beside a row
		isSounds := column.Position > 0 && holdsSounds(column)
		return !isStray && !isSounds && shareOf(column.Cells, c.isWordlike) > 0.1
	}
	first := slices.IndexFunc(free, func(column roles.Column) bool {
		return couldBeWords(column) && !isNumeric(column) && !holdsSounds(column) && isVaried(column)
	})
	column, err := table.Assign(roles.Role{
		Name:   "words",
		Option: advice.Column,
		Named:  c.options.Column,
		Rate: func(column roles.Column) int {
			if isNumeric(column) && !couldBeWords(column) {
				return 0
			}
			return c.rateWordHeading(column.Heading)
		},
		Fits: []func(roles.Column) bool{
			couldBeWords,
			func(column roles.Column) bool { return !isNumeric(column) && !holdsSounds(column) },
			isVaried,
			// The first may be mostly phrases. A later one is a rival only if it is as a list of words would be.
			func(column roles.Column) bool {
				isList := shareOf(column.Cells, c.isWordlike) >= 0.9 &&
					5*countDistinct(column.Cells) >= 4*len(column.Cells)
				return isList || first >= 0 && column.Position == free[first].Position
			},
		},
	})
	if err != nil || c.options.Column != "" || c.rateWordHeading(column.Heading) > 0 {
		return column, err
	}
	return column, checkGuessedWords(column, table.Free())
}

// checkGuessedWords refuses a column of parts of speech, or of keys as in word=cat.
func checkGuessedWords(column roles.Column, others []roles.Column) error {
	const remedy = "choose the words with %v, or pick them with %v"
	if column.Position == roles.None {
		return advice.Refuse(0, errors.New("no column looks like words"), remedy+"; %v admits more characters",
			advice.Column, advice.Extract, advice.Allow)
	}
	areKeys := len(column.Cells) >= 4 && countDistinct(column.Cells) <= 2 &&
		slices.ContainsFunc(column.Cells, isWordHeading)
	if areKeys || holdsCategories(column) && !records.Every(others, isNumeric) {
		words := strings.Join(slices.Compact(slices.Sorted(slices.Values(column.Cells))), ", ")
		return advice.Refuse(0, fmt.Errorf("its rows would give only %s", records.Quote(words)),
			remedy, advice.Column, advice.Extract)
	}
	return nil
}

// isWordlike reports whether a cell is a word, or would be but for an apostrophe or a hyphen.
func (c *collector) isWordlike(cell string) bool {
	cell = strings.NewReplacer("'", "", "’", "", "-", "").Replace(c.withoutVariantNumber(cell, true))
	return c.isWord(cell) || c.isSoundQuery(cell)
}

// isSoundQuery reports whether text is a stimulus that is given by its sound, such as "/B L IH K/".
func (c *collector) isSoundQuery(text string) bool {
	return c.keepsTexts && c.options.Spelling.Sounds && spelling.IsPronunciation(text)
}

func (c *collector) numberColumn(table *roles.Table, words roles.Column) (roles.Column, error) {
	couldBeCounts := func(column roles.Column) bool {
		const atTheTop = 100 // after which the sample has gaps
		sequence := number.SequenceOf(column.Cells[:min(len(column.Cells), atTheTop)])
		// A numbered list that has been filtered still rises, which many counts would not without a tie.
		isFiltered := column.Position < words.Position && len(sequence) >= number.EnoughForAPattern &&
			sequence.AlwaysRises()
		isNumbering := (sequence.CountsRows() || isFiltered) && (c.options.Format != "counts" || table.Width() > 2)
		return isNumeric(column) && !isNumbering && !records.Every(column.Cells, number.IsCompactDate)
	}
	column, err := table.Assign(roles.Role{
		Name:   "counts",
		Option: advice.CountColumn,
		Named:  c.options.CountColumn,
		Rate:   func(column roles.Column) int { return c.rateNumberHeading(column.Heading, words.Heading) },
		Fits: []func(roles.Column) bool{func(column roles.Column) bool {
			// Where the words have a usual heading, so would the counts.
			isUnnamed := !column.IsHeaded || !isHeading(words.Heading) && !isHeading(column.Heading)
			return couldBeCounts(column) && isUnnamed && 10*len(column.Cells) > len(words.Cells)
		}},
	})
	source := c.current()
	switch {
	case err != nil:
		return column, err
	case c.options.CountColumn != "" && len(column.Cells) > 0 && !isNumeric(column):
		return column, advice.Errorf("%v does not hold numbers", advice.CountColumn.Set(c.options.CountColumn))
	case column.Position == roles.None:
		isUnused := func(column roles.Column) bool {
			return couldBeCounts(column) && numberKindUnder(column.Heading) != ranks
		}
		if unused := slices.IndexFunc(table.Free(), isUnused); unused >= 0 && table.Separator != 0 {
			position := strconv.Itoa(table.Free()[unused].Position + 1)
			source.note("column %s has numbers but is not headed as a count; %v would rank by it",
				position, advice.CountColumn.Set(position))
		}
	case c.options.CountColumn == "" && column.Heading == "" && number.SequenceOf(column.Cells).CouldBeRanks():
		source.note("its numbers were taken as counts, higher being commoner; " +
			`if they are ranks, head their column "rank"`)
	}
	return column, nil
}

// rateNumberHeading prefers ranks, or Zipf values where the size of the numbers matters.
// Of two counts it prefers that of the word itself to that of its lemma, unless the words are lemmas.
func (c *collector) rateNumberHeading(heading, wordHeading string) int {
	isOfLemma := func(heading string) bool { return strings.Contains(strings.ToLower(heading), "lem") }
	kind := numberKindUnder(heading)
	isRank := preferenceAmong(heading, []string{"rank"}) > 0
	switch {
	case c.wantsFrequencies && kind == zipfValues, !c.wantsFrequencies && isRank:
		return 4
	case !isRank && !isCountHeading(heading):
		return 0
	case c.wantsFrequencies && kind != counts:
		return 1
	case isOfLemma(heading) == isOfLemma(wordHeading):
		return 3
	default:
		return 2
	}
}

// isNumeric reports whether a column is mostly numbers, leaving out the gaps.
func isNumeric(column roles.Column) bool {
	return records.Most(slices.DeleteFunc(slices.Clone(column.Cells), number.IsMissing), number.Is)
}

func shareOf(cells []string, passes func(string) bool) float64 {
	failed := slices.DeleteFunc(slices.Clone(cells), passes)
	return float64(len(cells)-len(failed)) / float64(max(len(cells), 1))
}

func countDistinct(cells []string) int {
	return len(slices.Compact(slices.Sorted(slices.Values(cells))))
}
