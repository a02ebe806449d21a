package shape

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
)

// soundHeadings are the names of a column of pronunciations.
var soundHeadings = []string{
	"ipa", "sampa", "xsampa", "arpabet", "pronunciation", "pronunciations", "pron", "phonemes", "phones", "phon",
	"phono", "phonology", "phonetic", "phonetics", "phonemic", "transcription", "sounds",
	"aussprache", "prononciation", "pronunciación", "pronúncia", "pronuncia", "uitspraak", "wymowa", "транскрипция",
}

func isSoundHeading(heading string) bool {
	return len(headingWords(heading)) <= 3 && mentions(heading, soundHeadings...)
}

// headsSounds reports whether a row is a header with a heading for sounds, and not the entry "phones,/fəʊnz/".
func (d *detector) headsSounds(cells []string) bool {
	if d.SoundColumn != "" && !number.Is(d.SoundColumn) {
		return findHeading(cells, d.SoundColumn) >= 0
	}
	if d.SoundColumn != "" {
		column, err := resolveColumn("--sound-column", d.SoundColumn, cells, nil)
		return err == nil && isSoundHeading(cells[column])
	}
	isSound := func(cell string) bool { return looksLikeSounds([]string{cell}) }
	return d.Sounds && slices.ContainsFunc(cells, isSoundHeading) && !slices.ContainsFunc(cells, isSound)
}

// ownLettersColumn is where the command's listing of words has their letters.
const ownLettersColumn = 2

// hasOwnLetters reports whether a header is that of the command's listing of words with their letters.
func hasOwnLetters(header []string) bool {
	return cellAt(header, 0) == "word" && cellAt(header, 1) == "rank" && cellAt(header, ownLettersColumn) == "letters"
}

// chooseSoundColumn returns the column of pronunciations. It follows the options, then the header, then the cells.
func (d *detector) chooseSoundColumn(header []string, rows []row) (int, error) {
	if d.SoundColumn != "" {
		return resolveColumn("--sound-column", d.SoundColumn, header, rows)
	}
	if column := d.headedSoundColumn(header, rows); column >= 0 {
		return column, nil
	}
	var likely []int
	for column := range columnCount(rows) {
		isWords := column+1 == d.columnNumber() || isWordHeading(cellAt(header, column))
		if !isWords && looksLikeSounds(columnOf(rows, column)) {
			likely = append(likely, column)
		}
	}
	switch len(likely) {
	case 0:
		return 0, ErrNoSounds
	case 1:
		return likely[0], nil
	default:
		return 0, fmt.Errorf("columns %d and %d both look like pronunciations; choose one with --sound-column",
			likely[0]+1, likely[1]+1)
	}
}

// headedSoundColumn returns the column whose heading says that it has
// pronunciations, or -1. It prefers "phon" to "phon_neighbors", and then the first.
func (d *detector) headedSoundColumn(header []string, rows []row) int {
	if d.SoundColumn != "" {
		return findHeading(header, d.SoundColumn)
	}
	first := -1
	for column, heading := range header {
		// Numbers under "phonemes" say how many there are.
		if !isSoundHeading(heading) || isNumeric(columnOf(rows, column)) {
			continue
		}
		if isOneOf(heading, soundHeadings...) {
			return column
		}
		if first < 0 {
			first = column
		}
	}
	if first < 0 && hasOwnLetters(header) && !isNumeric(columnOf(rows, ownLettersColumn)) {
		return ownLettersColumn
	}
	return first
}

// chooseColumnsWithSounds is chooseColumns for a table that must have pronunciations.
func (d *detector) chooseColumnsWithSounds(header []string, rows []row) (columns, error) {
	if d.isTrial && hasOwnLetters(header) {
		return columns{}, ErrNoSounds // they may be jamo or digraphs
	}
	soundColumn, err := d.chooseSoundColumn(header, rows)
	if err != nil {
		return columns{}, err
	}
	// Pronunciations can look like words, so they are hidden while those are looked for.
	others := make([]row, len(rows))
	for i, r := range rows {
		others[i] = r.clone()
		if soundColumn < len(r.cells) {
			others[i].cells[soundColumn] = ""
		}
	}
	chosen, err := d.chooseWordAndNumber(header, others)
	if err != nil {
		return columns{}, err
	}
	if chosen.word == soundColumn && d.Column == "" {
		return columns{}, fmt.Errorf("--sound-column %s is the column of words; choose another", d.SoundColumn)
	}
	chosen.sound = soundColumn
	chosen.notation = notationOf(columnOf(rows, soundColumn))
	if hasOwnLetters(header) && soundColumn == ownLettersColumn {
		chosen.notation = Spaced
	}
	return chosen, nil
}

// soundOf returns the pronunciations in a row, or "".
func (c columns) soundOf(r row) string {
	if c.notation == NoSounds {
		return ""
	}
	return soundIn(r.cell(c.sound))
}

// checkSoundsAreWhole returns an error if the spaces that separate a table's columns separate its phonemes too.
func (t *table) checkSoundsAreWhole(rows []row) error {
	if t.separator != ' ' || t.notation == NoSounds {
		return nil
	}
	runsOn := func(r row) bool {
		next := r.cell(t.sound + 1)
		return next != "" && !number.Is(next) && couldBePhoneme(next) && couldBePhoneme(r.cell(t.sound))
	}
	if fraction(rows, runsOn) > 0.5 {
		return errors.New("spaces separate both its columns and its phonemes; " +
			"put tabs between the columns, or pick them with --extract")
	}
	return nil
}

// flattenSounds rewrites a cell that is a JSON array of strings as a table would
// have it. The strings are phonemes, as in ["k", "æ", "t"], or else alternatives.
func flattenSounds(cell string) string {
	var parts []string
	if !strings.HasPrefix(cell, "[") || json.Unmarshal([]byte(cell), &parts) != nil {
		return cell
	}
	isPhoneme := func(part string) bool { return !isEnclosed(part) && !hasSpace(part) && couldBePhoneme(part) }
	if fraction(parts, isPhoneme) >= 0.5 {
		return strings.Join(parts, " ")
	}
	return strings.Join(parts, ", ")
}

// withFlatSounds returns the rows of some JSON records, after [flattenSounds].
func withFlatSounds(rows []row) []row {
	flat := make([]row, len(rows))
	for i, r := range rows {
		flat[i] = r.clone()
		for column, cell := range r.cells {
			flat[i].cells[column] = flattenSounds(cell)
		}
	}
	return flat
}
