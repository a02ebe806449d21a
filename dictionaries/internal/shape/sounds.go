package shape

import (
	"errors"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// ErrNoSounds is for a list that must have pronunciations, and shows none.
var ErrNoSounds = errors.New("--sounds needs a pronunciation beside each word, and none was found; " +
	"if a column has them, name it with --sound-column")

// A Notation says how a list writes its pronunciations.
type Notation int

// The notations.
const (
	NoSounds Notation = iota
	Unspaced          // as in kæt
	Spaced            // as in k æ t
)

// AppendAlternatives appends the pronunciations in an [Entry.Sound] such as "/a/, /b/" or "/a, b/".
func AppendAlternatives(alternatives []string, sound string) []string {
	marks := ",;"
	if isEnclosed(sound) {
		marks = ",;/[]"
	}
	for sound != "" {
		part, rest := sound, ""
		if end := strings.IndexAny(sound, marks); end >= 0 {
			part, rest = sound[:end], sound[end+1:]
		}
		if isFiller := strings.Trim(part, " ~|") == ""; !isFiller {
			alternatives = append(alternatives, part)
		}
		sound = rest
	}
	return alternatives
}

// isEnclosed reports whether text starts and ends as /kæt/ or [kæt] does.
func isEnclosed(text string) bool {
	return len(text) > 2 && startsEnclosed(text) && (strings.HasSuffix(text, "/") || strings.HasSuffix(text, "]"))
}

func startsEnclosed(text string) bool {
	return strings.HasPrefix(text, "/") || strings.HasPrefix(text, "[")
}

// soundIn returns a cell, or "" if it says that there is no value. In IPA, "nan" is one.
func soundIn(cell string) string {
	if number.IsMissing(cell) && cell != "nan" {
		return ""
	}
	return cell
}

// firstAlternatives returns the first pronunciation of each of some sounds, taken from all through the sample.
func firstAlternatives(sounds []string) []string {
	const (
		enough      = 400
		enoughBytes = 256
	)
	var firsts []string
	for i := 0; i < len(sounds); i += 1 + len(sounds)/enough {
		if alternatives := AppendAlternatives(nil, soundIn(sounds[i])); len(alternatives) > 0 {
			first := alternatives[0]
			firsts = append(firsts, trim(first[:min(len(first), enoughBytes)]))
		}
	}
	return firsts
}

// notationOf returns the notation of a list, given a sample of its pronunciations.
// Spaces between syllables or words do not make it [Spaced].
func notationOf(sounds []string) Notation {
	sounds = firstAlternatives(sounds)
	fields := strings.Fields(strings.Join(sounds, " "))
	hasSpaces := fraction(sounds, hasSpace) >= 0.2 && fraction(fields, couldBePhoneme) >= 0.8
	if hasSpaces || fraction(sounds, isARPAbet) > 0.8 {
		return Spaced
	}
	return Unspaced
}

// couldBePhoneme reports whether a field has at most two base letters, as aɪ, tS and AH0 do.
func couldBePhoneme(field string) bool {
	return len(spelling.SplitPhonemes(strings.TrimRight(field, "0123456789"), false)) <= 2
}

// looksLikeSounds reports whether some cells show by themselves that they are pronunciations.
// SAMPA with no spaces or slashes does not, since it could be any text.
func looksLikeSounds(cells []string) bool {
	cells = slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return soundIn(cell) == "" })
	areCategories := len(cells) > fewWords && distinctFraction(cells) < 0.2
	if areCategories || fraction(cells, startsWithDigit) > 0.5 {
		return false
	}
	if fraction(cells, spelling.IsPronunciation) > 0.5 {
		return true
	}
	sounds := firstAlternatives(cells)
	if notationOf(cells) == Spaced {
		// Phonemes repeat, and short words with spaces between them do not.
		fields := strings.Fields(strings.Join(sounds, " "))
		areShortWords := len(fields) > 2*fewWords && distinctFraction(fields) > 0.9
		return !areShortWords && fraction(sounds, isInPhoneticScript) > 0.5
	}
	return fraction(sounds, hasSpace) <= 0.5 && fraction(sounds, hasPhoneticLetter) > 0.4
}

func startsWithDigit(text string) bool { return text != "" && isDigit(text[0]) }

// isInPhoneticScript reports whether text has a Latin letter. Short words of other scripts are no phonemes.
func isInPhoneticScript(text string) bool {
	isLatin := func(r rune) bool { return (r >= 'a' && r <= 'z') || (r >= 'A' && r <= 'Z') }
	return strings.ContainsFunc(text, isLatin) || hasPhoneticLetter(text)
}

// hasPhoneticLetter reports whether text has a letter or a mark that few alphabets but the phonetic one have.
func hasPhoneticLetter(text string) bool {
	return strings.ContainsFunc(text, isPhonetic) || strings.ContainsAny(text, "æðŋ\u0361")
}

func isPhonetic(r rune) bool { return r >= 'ɐ' && r <= 'ː' }

// soundLayout returns the layout of text that has pronunciations: a table
// whose header says where, or else a lexicon, or else a table whose cells do.
func (d *detector) soundLayout() (*Layout, error) {
	var candidates string
	switch d.Format {
	case "", Counts:
		candidates = separators + " "
	case CSV:
		candidates = csvSeparators
	case TSV:
		candidates = "\t"
	case CMUdict:
		return d.lexiconLayout()
	default:
		return nil, ErrNoSounds
	}
	if separator := d.separatorOfSoundHeader(candidates); separator != "" {
		return d.tableOrLines(separator)
	}
	if d.looksLikeLexicon() {
		return d.lexiconLayout()
	}
	if layout, err := d.findTable(candidates); layout != nil || err != nil {
		return layout, err
	}
	return nil, ErrNoSounds
}

// separatorOfSoundHeader returns the first of the candidates that gives a header with a heading for sounds, or "".
func (d *detector) separatorOfSoundHeader(candidates string) string {
	for _, separator := range candidates {
		if !d.couldSeparate(separator) {
			continue
		}
		t, rows := d.splitSample(separator)
		// Below "word phonemes", spaces may separate the phonemes too.
		isLexicon := separator == ' ' && len(t.header.cells) == 2 && d.looksLikeLexicon()
		if d.headedSoundColumn(t.header.cells, rows) >= 0 && !isLexicon {
			return string(separator)
		}
	}
	return ""
}

// withSounds returns a detector for the same text that looks for pronunciations, and leaves its notes to itself.
func (d *detector) withSounds() *detector {
	trial := &detector{Options: d.Options, syntax: syntax{allow: d.allow}, text: d.text, sample: thinned(d.sample)}
	trial.Sounds = true
	trial.isTrial = true
	return trial
}

// thinned returns the top of a sample and a few of its other lines. That
// is enough for a notice, which must not slow the lists that need none.
func thinned(sample string) string {
	const (
		topLines = 3 * maxTitleLines
		interval = 64
	)
	var kept strings.Builder
	lineNumber := 0
	for text := range strings.Lines(sample) {
		lineNumber++
		if lineNumber <= topLines || lineNumber%interval == 0 {
			kept.WriteString(text)
		}
	}
	return kept.String()
}

// sampleHasSounds reports whether text that is read without pronunciations could be read with them.
func (d *detector) sampleHasSounds() bool {
	isOneLine := !strings.Contains(trim(d.text), "\n")
	if isOneLine || !strings.ContainsAny(d.sample, separators+" ") {
		return false
	}
	layout, err := d.withSounds().soundLayout()
	return err == nil && layout.Notation != NoSounds
}

// isSoundQuery reports whether text is a stimulus that is given by its sound, such as "/B L IH K/".
func (d *detector) isSoundQuery(text string) bool {
	return d.Stimuli && d.Speller.Rules().Sounds && spelling.IsPronunciation(text)
}

// hasSoundQuery reports whether a line, or a cell of it, is such a stimulus.
func (d *detector) hasSoundQuery(l line) bool {
	isSeparator := func(r rune) bool { return strings.ContainsRune(csvSeparators, r) }
	for cell := range strings.FieldsFuncSeq(withoutRemark(l.text), isSeparator) {
		if d.isSoundQuery(unquote(trim(cell))) {
			return true
		}
	}
	return false
}
