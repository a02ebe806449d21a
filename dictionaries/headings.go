package dictionaries

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// Headings by what they head. Those of stimuli and of words are in order of preference.
var (
	stimulusHeadings = []string{"stimulus", "stimuli", "stim", "target", "nonword", "pseudoword"}
	wordHeadings     = []string{
		"word", "words", "wordlist", "headword", "wordform", "ortho", "spelling", "term", "entry", "token", "form",
		"lemma", "vocabulary", "text", "name", "wort", "wörter", "mot", "mots", "palabra", "palavra", "parola", "woord",
		"ord", "sana", "słowo", "slovo", "szó", "kelime", "слово", "λέξη", "단어", "単語", "词", "詞",
	}
	countHeadings = []string{
		"count", "counts", "cnt", "occurrences", "score", "weight", "zipf", "popularity",
		"anzahl", "häufigkeit", "frecuencia", "fréquence", "frekvens", "частота", "빈도", "頻度",
	}
	soundHeadings = []string{
		"ipa", "sampa", "xsampa", "arpabet", "pronunciation", "pronunciations", "pron", "phonemes", "phones", "phon",
		"phono", "phonology", "phonetic", "phonetics", "phonemic", "transcription", "sound", "sounds",
		"aussprache", "prononciation", "pronunciación", "pronúncia", "pronuncia", "uitspraak", "wymowa", "транскрипция",
	}
	otherHeadings = []string{
		"id", "index", "idx", "no", "nr", "num", "number", "row", "n", "rank", "definition", "definitions", "meaning",
		"description", "gloss", "translation", "pos", "category", "type", "length", "level", "example", "notes",
		"value",
	}
)

// headingWords splits "Word_Count (total)" or "lemRank" into its words, in lower case.
func headingWords(heading string) []string {
	var spaced strings.Builder
	var previous rune
	for _, r := range spelling.Visible(heading) {
		if unicode.IsLower(previous) && unicode.IsUpper(r) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) })
}

// preferenceAmong is higher for a heading that comes earlier among some names, and 0 for any other.
func preferenceAmong(heading string, names []string) int {
	const mostBytes = 32
	if len(heading) > mostBytes || strings.ContainsAny(heading, `{"`) {
		return 0
	}
	place := slices.Index(names, strings.Join(headingWords(heading), ""))
	if place < 0 {
		return 0
	}
	return len(names) - place
}

// mentions reports whether one of the names is a word of a short heading.
func mentions(heading string, names ...string) bool {
	const mostWords, mostBytes = 3, 64
	if len(heading) > mostBytes {
		return false
	}
	words := headingWords(heading)
	isName := func(word string) bool { return slices.Contains(names, word) }
	return len(words) <= mostWords && slices.ContainsFunc(words, isName)
}

func isWordHeading(heading string) bool { return preferenceAmong(heading, wordHeadings) > 0 }

func isSoundHeading(heading string) bool { return mentions(heading, soundHeadings...) }

func isCountHeading(heading string) bool {
	// "Letter count" and "frequency rank" do not grow with commonness.
	if mentions(heading, "letter", "letters", "syllable", "syllables", "char", "character", "rank") {
		return false
	}
	isFrequency := len(strings.Fields(heading)) <= 3 && strings.Contains(strings.ToLower(heading), "freq")
	return isFrequency || mentions(heading, countHeadings...)
}

// isHeading reports whether a cell is a usual heading in a table of words.
func isHeading(cell string) bool {
	return isWordHeading(cell) || isCountHeading(cell) || preferenceAmong(cell, soundHeadings) > 0 ||
		preferenceAmong(cell, otherHeadings) > 0
}

// A numberKind says what the numbers beside the entries are.
type numberKind int

const (
	noNumbers numberKind = iota
	counts
	ranks
	logarithms
	// zipfValues are logarithms of a count per billion.
	zipfValues
)

func numberKindUnder(heading string) numberKind {
	switch {
	case mentions(heading, "rank"):
		return ranks
	case strings.Contains(strings.ToLower(heading), "zipf"):
		return zipfValues
	case mentions(heading, "log", "lg"):
		return logarithms
	default:
		return counts
	}
}
