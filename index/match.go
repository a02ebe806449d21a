package index

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// Match returns the words that fit a pattern, in code-point order. Each of
// *, ?, _ and . stands for one letter. In an index of sounds a pattern is
// between slashes, as /K ? T/ is.
func (ix *Index) Match(pattern string) ([]Entry, error) {
	terms, err := ix.Matches(pattern)
	if err != nil {
		return nil, err
	}
	var entries []Entry
	for term := range terms {
		entries = append(entries, Entry{Word: term.Word, Rank: term.Rank})
	}
	return entries, nil
}

// Matches is like [Index.Match], but finds each word only when it is asked for.
func (ix *Index) Matches(pattern string) (iter.Seq[Term], error) {
	letters, err := ix.patternLetters(pattern)
	if err != nil {
		return nil, &WordError{Text: pattern, Err: err}
	}
	if at := slices.Index(letters, ""); at >= 0 && !slices.Contains(letters[at+1:], "") {
		terms, isRead := ix.rentTerms(len(letters), func(r *rowReader) ([]ID, error) {
			return r.matches(strings.Join(letters[:at], ""), strings.Join(letters[at:], ""))
		})
		if isRead {
			slices.SortFunc(terms, func(a, b Term) int { return strings.Compare(a.Word, b.Word) })
			return slices.Values(terms), nil
		}
	}
	words, err := ix.Lexicon(len(letters))
	if err != nil {
		return nil, err
	}
	if words.spellings != nil {
		return words.matchesBySpelling(letters), nil
	}
	return words.matchesByID(letters), nil
}

func (l *Lexicon) matchesByID(pattern []string) iter.Seq[Term] {
	prefix := fixedPrefix(pattern)
	return func(yield func(Term) bool) {
		for id := l.lowerBound(prefix); int(id) < l.Len(); id++ {
			form := l.Form(id)
			if !strings.HasPrefix(form, prefix) {
				return
			}
			if fits(form, pattern) && !yield(l.Term(id)) {
				return
			}
		}
	}
}

// matchesBySpelling is for forms, whose IDs are not in the order of what is shown.
func (l *Lexicon) matchesBySpelling(pattern []string) iter.Seq[Term] {
	return func(yield func(Term) bool) {
		for number, id := range l.spellings.forms {
			isShown := l.spellings.shown[id] == ID(number)
			if isShown && fits(l.Form(id), pattern) && !yield(l.Term(id)) {
				return
			}
		}
	}
}

// patternLetters returns a pattern's letters as forms have them, with "" for each wildcard.
func (ix *Index) patternLetters(pattern string) ([]string, error) {
	split := ix.speller.Pattern
	if ix.manifest.rules.Sounds {
		split = ix.patternPhonemes
	}
	letters, err := split(pattern)
	if err != nil {
		return nil, err
	}
	letters = ix.speller.Form(letters)
	for i, letter := range letters {
		if letter != "" {
			letters[i] = ix.manifest.alphabet.formOf(letters[i : i+1])
		}
	}
	return letters, nil
}

var errPatternOfSounds = errors.New("this index compares sounds, so a pattern goes between slashes, as in /K ? T/")

func (ix *Index) patternPhonemes(pattern string) ([]string, error) {
	if !spelling.IsPronunciation(pattern) && strings.Trim(pattern, spelling.Wildcards) != "" {
		return nil, errPatternOfSounds
	}
	var phonemes []string
	for field := range strings.FieldsSeq(pattern) {
		for field != "" {
			fixed := field
			field = ""
			at := strings.IndexAny(fixed, spelling.Wildcards)
			if at >= 0 {
				fixed, field = fixed[:at], fixed[at+1:]
			}
			phonemes = append(phonemes, ix.phonemes.Split(fixed)...)
			if at >= 0 {
				phonemes = append(phonemes, "")
			}
		}
	}
	if len(phonemes) == 0 {
		return nil, spelling.ErrEmpty
	}
	return phonemes, nil
}

// fixedPrefix returns the letters before a pattern's first wildcard.
func fixedPrefix(pattern []string) string {
	if first := slices.Index(pattern, ""); first >= 0 {
		pattern = pattern[:first]
	}
	return strings.Join(pattern, "")
}

// fits reports whether a form matches a pattern of its own length, in which "" is a wildcard.
func fits(form string, pattern []string) bool {
	for _, wanted := range pattern {
		letter := spelling.First(form)
		if wanted != "" && wanted != letter {
			return false
		}
		form = form[len(letter):]
	}
	return true
}
