package shape

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
)

// A lexicon is a pronouncing dictionary. Each line has a word, perhaps some probabilities, and then its
// phonemes, with tabs or spaces between. CMUdict, WikiPron and the Montreal Forced Aligner write them so.

// cutLexiconLine returns the word of a line, and what follows its probabilities.
func cutLexiconLine(text string) (word, sound string) {
	text = withoutRemark(text)
	end := strings.IndexByte(text, '\t')
	if end < 0 && strings.HasSuffix(text, "/") {
		end = strings.Index(text, " /") // the word may be a phrase
	}
	if end < 0 {
		end = strings.IndexFunc(text, unicode.IsSpace)
	}
	if end < 0 {
		return text, ""
	}
	return unquote(trim(text[:end])), unquote(withoutProbabilities(trim(text[end:])))
}

// withoutProbabilities cuts off the probability of a pronunciation, and the three numbers for silence that may follow.
func withoutProbabilities(text string) string {
	const mostNumbers = 4
	for i := 0; i < mostNumbers && startsWithDigit(strings.TrimPrefix(text, `"`)); i++ {
		end := strings.IndexFunc(text, unicode.IsSpace)
		if end < 0 {
			end = len(text)
		}
		value, err := strconv.ParseFloat(strings.Replace(unquote(text[:end]), ",", ".", 1), 64)
		if err != nil || (i == 0 && value > 1) {
			break
		}
		// A lone digit is a phoneme in SAMPA, unless a tab, another number or its being 1 sets it apart.
		rest := trim(text[end:])
		isApart := strings.HasPrefix(text[end:], "\t") || (rest != "" && (value == 1 || startsWithDigit(rest)))
		if end == 1 && !isApart {
			break
		}
		text = rest
	}
	return text
}

// looksLikeLexicon reports whether the sample is one, and the options ask for no other columns.
func (d *detector) looksLikeLexicon() bool {
	isColumn := func(given, usual string) bool { return given == "" || given == usual }
	if !isColumn(d.Column, "1") || !isColumn(d.CountColumn, NoColumn) || !isColumn(d.SoundColumn, "2") {
		return false
	}
	lines := d.lexiconBody()
	endsInCount := func(l line) bool {
		return !strings.Contains(l.text, "\t") && number.Is(l.text[strings.LastIndexByte(l.text, ' ')+1:])
	}
	if fraction(lines, d.fitsLexicon) <= 0.5 || fraction(lines, endsInCount) > 0.8 {
		return false
	}
	// Rows with more columns may be few, if the others leave those empty.
	hasMoreColumns := func(sound string) bool { return strings.Contains(sound, "\t") }
	sounds := lexiconSounds(lines)
	return !slices.ContainsFunc(sounds, hasMoreColumns) && looksLikeSounds(sounds)
}

// lexiconBody returns the sample's lines below any titles and header.
func (d *detector) lexiconBody() []line {
	body := slices.DeleteFunc(d.sampleBody(), isLexiconHeader)
	if len(body) > 2 && isTitleOfLexicon(body[0], body, notationOf(lexiconSounds(body[1:]))) {
		return body[1:]
	}
	return body
}

func isLexiconHeader(l line) bool {
	word, sound := cutLexiconLine(l.text)
	return l.number <= maxTitleLines && isWordHeading(word) && isSoundHeading(sound)
}

// fitsLexicon reports whether a line starts with a word, and could have nothing but a pronunciation after that.
func (d *detector) fitsLexicon(l line) bool {
	word, sound := cutLexiconLine(l.text)
	if sound == "" || !d.isWordlike(word) {
		return false
	}
	hasOtherSeparator := strings.ContainsRune(separators, rune(sound[0]))
	return !hasOtherSeparator && startsEnclosed(sound) == isEnclosed(sound)
}

func lexiconSounds(lines []line) []string {
	sounds := make([]string, len(lines))
	for i, l := range lines {
		_, sounds[i] = cutLexiconLine(l.text)
	}
	return sounds
}

// lexiconLayout returns the layout that takes the word and the pronunciation of each line.
func (d *detector) lexiconLayout() (*Layout, error) {
	body := d.lexiconBody()
	notation := notationOf(lexiconSounds(body))
	hasTab := func(l line) bool { return strings.Contains(l.text, "\t") }
	isTabbed := fraction(body, hasTab) > 0.5
	lastTitle := d.noteTitles(func(l line) bool { return isTitleOfLexicon(l, body, notation) })
	layout, err := d.lineByLineLayout("a word and its pronunciation", lastTitle, func(l line) Entry {
		word, sound := cutLexiconLine(l.text)
		if isTabbed && !hasTab(l) && !looksLikeSounds([]string{sound}) {
			return Entry{Text: l.text} // a phrase with no pronunciation
		}
		return Entry{Text: withoutVariantNumber(word), Sound: soundIn(sound)}
	})
	if err != nil {
		return nil, err
	}
	layout.Notation = notation
	return layout, nil
}

// isTitleOfLexicon reports whether a line at the top is a header, or has words where the others have phonemes.
func isTitleOfLexicon(l line, body []line, notation Notation) bool {
	if isLexiconHeader(l) {
		return true
	}
	_, sound := cutLexiconLine(l.text)
	if looksLikeSounds([]string{sound}) {
		return false
	}
	hasWords := sound != "" && fraction(strings.Fields(sound), couldBePhoneme) <= 0.5
	return l.isAbove(body) || (notation == Spaced && hasWords)
}
