package site

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// An alphabet tells the page which keys to offer, and how typing becomes letters.
// So what a letter is never depends on a browser's version of Unicode.
type alphabet struct {
	// Keys are the dictionary's usual letters, or none if there are too many. For sounds they are those of the
	// spellings.
	Keys []string `json:"keys"`
	// RareKeys are the commonest of its other letters.
	RareKeys  []string `json:"rareKeys"`
	Direction string   `json:"direction"`
	// Hangul is "jamo" or "syllables" if those are the letters.
	Hangul   string `json:"hangul,omitempty"`
	IsSounds bool   `json:"isSounds"`
	// Typing has the letters of each text that is not simply the one letter that it looks like.
	Typing map[string][]string `json:"typing"`
	// Joins are applied after Typing.
	Joins []join `json:"joins"`
}

// A join replaces several letters in a row, as a digraph does.
type join struct {
	From []string `json:"from"`
	To   []string `json:"to"`
}

const mostKeys = 64

// alphabetOf returns the alphabet of an index.
func alphabetOf(ctx context.Context, ix *index.Index) (alphabet, error) {
	rules := ix.Info().Spelling
	if rules.Sounds { // a player types spellings
		rules = rules.WithoutForms()
	}
	speller, err := spelling.New(rules)
	if err != nil {
		return alphabet{}, err
	}
	lettersOf := func(text string) []string {
		word, _, err := speller.Word(text)
		if err != nil {
			return nil
		}
		return speller.Form(spelling.Split(word))
	}
	uses, err := writtenLetters(ctx, ix)
	if err != nil {
		return alphabet{}, err
	}
	written := slices.Sorted(maps.Keys(uses))

	a := alphabet{
		Direction: directionOf(written),
		IsSounds:  ix.Info().Spelling.Sounds,
		Joins:     joinsOf(rules, lettersOf),
	}
	words := ix.Info().Words
	keyUses := usesOfParts(uses, lettersOf)
	for _, letter := range speller.JoinedLetters() {
		keyUses[letter] = words
	}
	a.Typing = typingOf(written, slices.Sorted(maps.Keys(keyUses)), lettersOf)
	switch {
	case rules.Jamo:
		a.Hangul = "jamo"
	case areMostly(written, unicode.Hangul):
		a.Hangul = "syllables"
		jamo, err := spelling.New(spelling.Rules{Jamo: true})
		if err != nil {
			return alphabet{}, err
		}
		keyUses = usesOfParts(uses, func(syllable string) []string { return jamo.Form([]string{syllable}) })
	}
	a.Keys, a.RareKeys = splitKeys(keyUses, words)
	return a, nil
}

// usesOfParts returns how often each part of some letters is used.
func usesOfParts(uses map[string]int, partsOf func(string) []string) map[string]int {
	parts := map[string]int{}
	for letter, count := range uses {
		for _, part := range partsOf(letter) {
			parts[part] += count
		}
	}
	return parts
}

// splitKeys takes a letter for rare if it is used less than once in five hundred words.
func splitKeys(uses map[string]int, words int) (usual, rare []string) {
	commonestFirst := slices.SortedFunc(maps.Keys(uses), func(a, b string) int {
		return cmp.Or(uses[b]-uses[a], strings.Compare(a, b))
	})
	count := sort.Search(len(commonestFirst), func(i int) bool { return 500*uses[commonestFirst[i]] < words })
	if count > mostKeys || count == 0 {
		return []string{}, []string{}
	}
	return commonestFirst[:count], commonestFirst[count:min(len(uses), count+mostKeys)]
}

// writtenLetters returns how often each letter is used in the spellings.
func writtenLetters(ctx context.Context, ix *index.Index) (map[string]int, error) {
	uses := map[string]int{}
	for _, l := range ix.Info().Lengths {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		words, err := ix.ReadLexicon(l.Length)
		if err != nil {
			return nil, err
		}
		for id := range index.ID(words.Len()) {
			for entry := range words.Spellings(id) {
				for letter := range spelling.Letters(entry.Word) {
					uses[letter]++
				}
			}
		}
		// A key is part of a length's text, all of which it would keep in memory.
		uses = usesOfParts(uses, func(letter string) []string { return []string{strings.Clone(letter)} })
	}
	return uses, nil
}

func areMostly(letters []string, scripts ...*unicode.RangeTable) bool {
	count := 0
	for _, letter := range letters {
		if first, _ := utf8.DecodeRuneInString(letter); unicode.In(first, scripts...) {
			count++
		}
	}
	return 2*count > len(letters)
}

func directionOf(letters []string) string {
	if areMostly(letters, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko) {
		return "rtl"
	}
	return "ltr"
}

// typingOf tries the written letters and their capitals, and all that a keyboard of a small alphabet may give.
func typingOf(written, letters []string, lettersOf func(string) []string) map[string][]string {
	const firstOfThreeBytes = 0x800
	texts := append(slices.Clone(written), "’", "‘")
	for _, letter := range written {
		texts = append(texts, strings.ToUpper(letter))
	}
	for _, letter := range letters {
		if spelling.Count(letter) == 1 { // a rule for a mark may give one that no word is written with
			texts = append(texts, letter)
		}
	}
	for r := range rune(firstOfThreeBytes) {
		texts = append(texts, string(r))
	}
	isForeign := func(letter string) bool {
		_, known := slices.BinarySearch(letters, letter)
		return !known
	}
	typing := map[string][]string{}
	for _, text := range texts {
		typed := lettersOf(text)
		first, size := utf8.DecodeRuneInString(text)
		// The page splits Hangul syllables itself, by arithmetic.
		isPlain := size == len(text) && (slices.Equal(typed, []string{text}) || unicode.Is(unicode.Hangul, first))
		if typed != nil && !isPlain && !slices.ContainsFunc(typed, isForeign) {
			typing[text] = typed
		}
	}
	return typing
}

// joinsOf returns the rules that take several letters, the longest first.
func joinsOf(rules spelling.Rules, lettersOf func(string) []string) []join {
	joins := []join{}
	for rule := range strings.SplitSeq(rules.SameLetters+","+rules.Digraphs, ",") {
		left, _, _ := strings.Cut(rule, "=")
		left = strings.TrimSpace(left)
		j := join{To: lettersOf(left)}
		for letter := range spelling.Letters(left) {
			j.From = append(j.From, lettersOf(letter)...)
		}
		if !slices.Equal(j.From, j.To) {
			joins = append(joins, j)
		}
	}
	slices.SortStableFunc(joins, func(a, b join) int { return len(b.From) - len(a.From) })
	return joins
}
