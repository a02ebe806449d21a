package chain

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// A lesson says which words may be used, by their letters.
type lesson struct {
	lengths                 []int
	frames, vowels, letters []string
	// isPhonic is set if h, r and w change the vowel before them, and y is a consonant only first, as in English.
	isPhonic bool
}

func newLesson(ix *index.Index, options Options, joinsLengths bool) (lesson, error) {
	rules := ix.Info().Spelling
	language := spelling.LanguageOf(rules.Lang)
	s := lesson{isPhonic: !rules.Sounds && (language == "" || language == "en")}
	for _, frame := range options.Frames {
		if frame == "" || strings.Trim(frame, "CVcv") != "" {
			return s, fmt.Errorf("a frame is made of C and V, as in CVC, and %.48q is not", frame)
		}
		s.frames = append(s.frames, strings.ToUpper(frame))
	}
	if rules.Sounds && options.Frames != nil && options.Vowels == "" {
		return s, errors.New("a frame of sounds needs its vowels to be named")
	}
	var vowelsErr, lettersErr error
	s.vowels, vowelsErr = lettersOf(ix, cmp.Or(options.Vowels, "a e i o u"))
	s.letters, lettersErr = lettersOf(ix, options.Letters)
	s.lengths = lengthsOf(ix, options, joinsLengths)
	if s.lengths == nil && options.Include == nil {
		return s, errors.New("a chain needs a length, a frame or some words to include")
	}
	return s, cmp.Or(vowelsErr, lettersErr)
}

func lettersOf(ix *index.Index, text string) (letters []string, err error) {
	fields := strings.Fields(strings.ReplaceAll(text, ",", " "))
	if ix.Info().Spelling.Sounds {
		return fields, nil
	}
	for _, field := range fields {
		term, err := ix.Lookup(field)
		if err != nil {
			return nil, err
		}
		letters = append(letters, ix.Letters(term)...)
	}
	return letters, nil
}

func lengthsOf(ix *index.Index, options Options, joinsLengths bool) (lengths []int) {
	switch {
	case options.Length > 0:
		return between(options.Length, max(options.Length, options.MaxLength))
	case len(options.Frames) > 0:
		for _, frame := range options.Frames {
			lengths = append(lengths, len(frame))
		}
	default:
		for _, text := range options.Include {
			if term, _ := ix.Lookup(text); term.Listed { // the pool reports what is wrong
				lengths = append(lengths, term.Length)
			}
		}
	}
	if lengths != nil && joinsLengths {
		return between(slices.Min(lengths), slices.Max(lengths))
	}
	return slices.Compact(slices.Sorted(slices.Values(lengths)))
}

func between(least, most int) []int {
	numbers := []int{}
	for number := least; number <= min(most, spelling.MaxLetters); number++ {
		numbers = append(numbers, number)
	}
	return numbers
}

func (s lesson) fits(letters []string) bool {
	isUntaught := func(letter string) bool { return len(s.letters) > 0 && !slices.Contains(s.letters, letter) }
	return slices.Contains(s.lengths, len(letters)) &&
		!slices.ContainsFunc(letters, isUntaught) &&
		(s.frames == nil || slices.Contains(s.frames, s.frameOf(letters)))
}

// frameOf returns "" for a word whose vowel does not have its plain sound.
func (s lesson) frameOf(letters []string) string {
	var frame strings.Builder
	for i, letter := range letters {
		if s.isVowel(letter) {
			frame.WriteString("V")
			continue
		}
		endsVowel := i > 0 && s.isVowel(letters[i-1]) && (i == len(letters)-1 || !s.isVowel(letters[i+1]))
		changesVowel := endsVowel && slices.Contains([]string{"h", "r", "w"}, letter)
		if s.isPhonic && (changesVowel || letter == "y" && i > 0) {
			return ""
		}
		frame.WriteString("C")
	}
	return frame.String()
}

// isVowel takes é for e.
func (s lesson) isVowel(letter string) bool {
	base := string([]rune(norm.NFD.String(letter))[0])
	isAccented := base != letter && !norm.NFD.IsNormalString(letter)
	return slices.Contains(s.vowels, letter) || isAccented && slices.Contains(s.vowels, base)
}
