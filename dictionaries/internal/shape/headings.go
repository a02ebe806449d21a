package shape

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// Headings by what they head. Those of stimuli and of words are in order of preference.
var (
	stimulusHeadings = []string{"stimulus", "stimuli", "stim", "target", "nonword", "pseudoword", "string", "item"}
	wordHeadings     = []string{
		"word", "words", "headword", "wordform", "ortho", "spelling", "term", "entry", "token", "form", "lemma",
		"vocabulary", "text", "name", "wort", "wörter", "mot", "mots", "palabra", "palavra", "parola", "woord",
		"ord", "sana", "słowo", "slovo", "szó", "kelime", "слово", "λέξη", "단어", "単語", "词", "詞",
	}
	countHeadings = []string{
		"count", "counts", "cnt", "occurrences", "score", "weight", "zipf", "popularity",
		"anzahl", "häufigkeit", "frecuencia", "fréquence", "frekvens", "частота", "빈도", "頻度",
	}
	otherHeadings = []string{
		"id", "index", "idx", "no", "nr", "num", "number", "row", "n", "rank", "definition", "definitions", "meaning",
		"description", "gloss", "translation", "pos", "category", "type", "length", "level", "example", "notes",
		"value",
	}
)

func isNotLetter(r rune) bool { return !unicode.IsLetter(r) }

// headingWords lower-cases a heading and splits "Word_Count (total)" into its words.
func headingWords(heading string) []string {
	return strings.FieldsFunc(strings.ToLower(spelling.Visible(heading)), isNotLetter)
}

// indexAmong returns the position of a heading of one word among some names, or -1.
// It ignores case, and whatever is not a letter.
func indexAmong(heading string, names []string) int {
	words := headingWords(heading)
	if len(words) != 1 {
		return -1
	}
	return slices.Index(names, words[0])
}

// isOneOf reports whether [indexAmong] finds the heading.
func isOneOf(heading string, names ...string) bool { return indexAmong(heading, names) >= 0 }

func isWordHeading(heading string) bool { return isOneOf(heading, wordHeadings...) }

// isPlainWordHeading reports whether a heading needs no others to be believed.
func isPlainWordHeading(heading string) bool {
	return isOneOf(heading, "word", "words", "headword", "lemma", "term", "vocabulary")
}

func isRankHeading(heading string) bool { return isOneOf(heading, "rank") }

// mentions reports whether one of the names is a word of a heading, or a half of one such as "lemRank".
func mentions(heading string, names ...string) bool {
	for word := range strings.FieldsFuncSeq(spelling.Visible(heading), isNotLetter) {
		if isOneOf(word, names...) {
			return true
		}
		lastCapital := strings.LastIndexFunc(word, unicode.IsUpper)
		isCamelCase := lastCapital > 0 && !isUpper(word)
		if isCamelCase && (isOneOf(word[:lastCapital], names...) || isOneOf(word[lastCapital:], names...)) {
			return true
		}
	}
	return false
}

func isCountHeading(heading string) bool {
	if len(headingWords(heading)) > 3 {
		return false
	}
	// "Letter count" and "frequency rank" do not grow with commonness.
	if mentions(heading, "letter", "letters", "syllable", "syllables", "char", "character", "rank") {
		return false
	}
	return mentions(heading, countHeadings...) || strings.Contains(strings.ToLower(heading), "freq")
}

// isOtherHeading reports whether a heading names something that goes with words.
func isOtherHeading(heading string) bool {
	return isCountHeading(heading) || isOneOf(heading, otherHeadings...)
}

// bestCountHeading returns the column of counts, or -1. It prefers the count of
// the word itself to that of its lemma, unless the words are lemmas.
func bestCountHeading(header []string, wordColumn int) int {
	isOfLemma := func(i int) bool { return strings.Contains(strings.ToLower(cellAt(header, i)), "lem") }
	first := -1
	for i, heading := range header {
		if i == wordColumn || !isCountHeading(heading) {
			continue
		}
		if isOfLemma(i) == isOfLemma(wordColumn) {
			return i
		}
		if first < 0 {
			first = i
		}
	}
	return first
}

// numberKindUnder returns what the numbers of a column are, by its heading if it has one.
func numberKindUnder(header []string, column int) NumberKind {
	heading := cellAt(header, column)
	switch {
	case mentions(heading, "rank"):
		return Rank
	case mentions(heading, "zipf", "log", "lg"):
		return Logarithm
	default:
		return Count
	}
}

// bestWordHeading returns the column of words, or -1. It prefers "word" to "lemma" and "name".
func bestWordHeading(header []string) int {
	best := -1
	bestPreference := len(wordHeadings)
	for i, heading := range header {
		if preference := indexAmong(heading, wordHeadings); preference >= 0 && preference < bestPreference {
			best = i
			bestPreference = preference
		}
	}
	return best
}

// isHeaderRow reports whether a row names a column of words and some other
// kind, or two kinds that go with words.
func isHeaderRow(cells []string) bool {
	var words, others int
	for _, cell := range cells {
		switch {
		case isWordHeading(cell):
			words++
		case cell == "#" || isOtherHeading(cell):
			others++
		}
	}
	known := words + others
	isEnough := known >= 3 || 2*known >= len(cells)
	return others > 0 && known > 1 && isEnough
}

// findHeading returns the position of the heading that the user named, or -1.
func findHeading(header []string, wanted string) int {
	if wanted == "" || wanted == NoColumn || number.Is(wanted) {
		return -1
	}
	return slices.IndexFunc(header, func(heading string) bool { return sameName(heading, wanted) })
}
