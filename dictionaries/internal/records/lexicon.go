package records

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/phonetic"
)

// claimLexicon claims a text in which most lines are a word, perhaps some probabilities, and a pronunciation.
// With tabs and no probabilities it is an ordinary table.
func claimLexicon(d *document) (*Table, error) {
	const longestLine = 1 << 10
	first := strings.Fields(d.firstLine())
	hasWideHeader := len(first) > 2 && d.IsWordHeading(first[0]) && d.hasHeader([]Record{{Cells: first}}, 0)
	namesOtherColumns := cmp.Or(d.Column, "1") != "1" || isNumber(d.SoundColumn) && cmp.Or(d.SoundColumn, "2") != "2"
	if hasWideHeader || namesOtherColumns || Most(d.lines, func(line string) bool { return len(line) > longestLine }) {
		return nil, nil
	}
	table, _ := readLexicon(d)
	rows := rowsOf(table.Sample)
	hasProbabilities := slices.ContainsFunc(rows, func(row Record) bool { return strings.Contains(row.Cells[2], ".") })
	hasTabs := Most(d.lines, func(line string) bool { return strings.Contains(line, "\t") })
	if Most(rows, d.isPronounced) && (hasProbabilities || !hasTabs) {
		return table, nil
	}
	return nil, nil
}

func (d *document) isPronounced(row Record) bool {
	word, sound := row.Cells[0], row.Cells[1]
	hasMoreColumns := strings.ContainsAny(word, ",;|") || strings.Count(sound, ",") > strings.Count(sound, ", ")
	if hasMoreColumns || phonetic.StartsEnclosed(word) || hasCount(sound) {
		return false
	}
	return phonetic.IsPronunciation(sound) || d.SoundColumn == "2" && sound != ""
}

// hasCount reports whether there is a count before a pronunciation or after it. One digit may be a phoneme.
func hasCount(sound string) bool {
	first, _, _ := strings.Cut(sound, " ")
	return len(first) > 1 && isDecimal(first) ||
		phonetic.StartsEnclosed(sound) && strings.TrimRight(sound, "0123456789") != sound
}

func readLexicon(d *document) (*Table, error) {
	table := d.table("words and pronunciations", splitPronounced)
	table.Names = []string{WordColumn, SoundColumn, ProbabilityColumn}
	table.MayHaveHeader = true
	table.IsLexicon = true
	return table, nil
}

func splitPronounced(s *scanner, cells []string, line string) []string {
	line = s.withoutRemark(line)
	var room [32]string
	fields := room[:0]
	if strings.Contains(line, "\t") {
		for cell := range strings.SplitSeq(line, "\t") {
			fields = append(fields, s.unquoted(strings.TrimSpace(cell)))
		}
		probability, rest := cutProbabilities(fields[1:])
		return append(cells, fields[0], strings.Join(rest, "\t"), probability)
	}
	for _, opening := range []string{" /", " ["} {
		if at := strings.Index(line, opening); at > 0 && phonetic.StartsEnclosed(line[at+1:]) {
			return append(cells, line[:at], line[at+1:], "")
		}
	}
	if word, sound, isCMUdict := strings.Cut(line, "  "); isCMUdict && sound[0] >= 'A' {
		return append(cells, word, sound, "")
	}
	// The headword is a phrase if more words come before the first phoneme.
	fields = slices.AppendSeq(fields, strings.FieldsSeq(line))
	isARPAbet := phonetic.IsARPAbet(fields[len(fields)-1])
	words := 1
	for words < len(fields) && isWordBeforePhonemes(fields[words], isARPAbet) {
		words++
	}
	probability, phonemes := cutProbabilities(fields[words:])
	return append(cells, strings.Join(fields[:words], " "), strings.Join(phonemes, " "), probability)
}

func isWordBeforePhonemes(field string, isARPAbet bool) bool {
	if _, err := strconv.ParseFloat(field, 64); err == nil {
		return false
	}
	if isARPAbet {
		return !phonetic.IsARPAbet(field)
	}
	return !phonetic.IsPhoneme(field)
}

// cutProbabilities cuts off the one or four numbers of the Montreal Forced Aligner, and returns the first.
func cutProbabilities(fields []string) (probability string, rest []string) {
	for _, count := range []int{4, 1} {
		if len(fields) <= count || !Every(fields[:count], isDecimal) {
			continue
		}
		if first, _ := strconv.ParseFloat(fields[0], 64); first <= 1 {
			return fields[0], fields[count:]
		}
	}
	return "", fields
}

func isDecimal(field string) bool { return field != "" && strings.Trim(field, "0123456789.") == "" }
