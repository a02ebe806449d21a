package shape

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
)

// Headings by what they head, between spaces. The word headings are in order of preference.
const (
	stimulusHeadings = " stimulus stimuli stim target nonword pseudoword string item "
	wordHeadings     = " word words headword wordform ortho spelling term entry token form lemma vocabulary text name " +
		"wort wörter mot mots palabra palavra parola woord ord sana słowo slovo szó kelime слово λέξη 단어 単語 词 詞 "
	countHeadings = " count counts cnt occurrences score weight zipf popularity " +
		"anzahl häufigkeit frecuencia fréquence frekvens частота 빈도 頻度 "
	otherHeadings = " id index idx no nr num number row n rank definition definitions meaning description gloss " +
		"translation pos category type length level example notes value "
)

// headingWords lower-cases a heading and splits "Word_Count (total)" into its words.
func headingWords(heading string) []string {
	return strings.FieldsFunc(strings.ToLower(heading), func(r rune) bool { return !unicode.IsLetter(r) })
}

// place returns where in the list a heading of one word stands, or -1.
func place(list, heading string) int {
	words := headingWords(heading)
	if len(words) != 1 {
		return -1
	}
	return strings.Index(list, " "+words[0]+" ")
}

func isWordHeading(heading string) bool { return place(wordHeadings, heading) >= 0 }

// isPlainWordHeading is true of the headings that need no others to be believed.
func isPlainWordHeading(heading string) bool {
	return place(" word words headword lemma term vocabulary ", heading) >= 0
}

func isRankHeading(heading string) bool { return place(" rank ", heading) >= 0 }

// mentions looks for one of a list of words in a heading, even one such as "lemRank".
func mentions(heading, list string) bool {
	for _, word := range strings.FieldsFunc(heading, func(r rune) bool { return !unicode.IsLetter(r) }) {
		hump := strings.LastIndexFunc(word, unicode.IsUpper)
		if place(list, word) >= 0 || hump > 0 && !isUpper(word) && (place(list, word[:hump]) >= 0 || place(list, word[hump:]) >= 0) {
			return true
		}
	}
	return false
}

func isCountHeading(heading string) bool {
	// "Letter count" and "frequency rank" do not grow with commonness.
	return len(headingWords(heading)) <= 3 && !mentions(heading, " letter letters syllable syllables char character rank ") &&
		(mentions(heading, countHeadings) || strings.Contains(strings.ToLower(heading), "freq"))
}

// bestCountHeading prefers the count of a form to that of its lemma, unless the words are lemmas. It may return -1.
func bestCountHeading(header []string, word int) (best int) {
	ofLemma := func(i int) bool { return i < len(header) && strings.Contains(strings.ToLower(header[i]), "lem") }
	best = -1
	for i, heading := range header {
		if i != word && isCountHeading(heading) && (best < 0 || ofLemma(best) != ofLemma(word) && ofLemma(i) == ofLemma(word)) {
			best = i
		}
	}
	return best
}

// measureUnder returns what the numbers of a column are, by its heading if it has one.
func measureUnder(header []string, i int) Measure {
	switch heading := (row{cells: header}).cell(i); {
	case mentions(heading, " rank "):
		return ByRank
	case mentions(heading, " zipf log lg "):
		return ByLogarithm
	default:
		return ByCount
	}
}

// bestWordHeading prefers "word" to "lemma" and "name", or returns -1.
func bestWordHeading(header []string) int {
	best := -1
	for i, heading := range header {
		if isWordHeading(heading) && (best < 0 || place(wordHeadings, heading) < place(wordHeadings, header[best])) {
			best = i
		}
	}
	return best
}

// isHeaderRow is true of a row that names a word column and some other kind,
// or two kinds that go with words.
func isHeaderRow(cells []string) bool {
	words, others := 0, 0
	for _, cell := range cells {
		switch {
		case isWordHeading(cell):
			words++
		case cell == "#" || isCountHeading(cell) || place(otherHeadings, cell) >= 0:
			others++
		}
	}
	return others > 0 && words+others > 1 && (words+others)*2 >= min(len(cells), 6)
}

// findHeading returns the position of the heading that the user named, or -1.
func findHeading(header []string, wanted string) int {
	if wanted == "" || wanted == NoColumn || number.Is(wanted) {
		return -1
	}
	return slices.IndexFunc(header, func(heading string) bool { return strings.EqualFold(heading, wanted) })
}
