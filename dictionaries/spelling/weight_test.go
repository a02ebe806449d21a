package spelling

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestNoWordWeighsMoreThanItsLength(t *testing.T) {
	chars := []rune("aSszZcdoeœß\u030c\u0301\u00adक्षि각\u1100\u1161\u11a8שָ")
	random := rand.New(rand.NewPCG(1, 0))
	for _, rules := range []Rules{
		{},
		{Jamo: true},
		{Digraphs: "sz,dž,cs,dzs", SameLetters: "oe=œ,ß=ss"},
		{Digraphs: "sz", SameLetters: "a=z", IgnoreAccents: true},
	} {
		speller, err := New(rules)
		if err != nil {
			t.Fatal(err)
		}
		exact := 0
		for range 5000 {
			text := ""
			weight := 0
			for last := rune(0); len(text) < 8; {
				r := chars[random.IntN(len(chars))]
				if last == '\u1100' { // in a real word, a vowel follows
					r = '\u1161'
				}
				text += string(r)
				weight += speller.Weight(r)
				last = r
			}
			word, _, err := speller.Word(text)
			length := len(speller.Form(Split(word)))
			isMalformed := rules.Jamo && slices.ContainsFunc(Split(word), func(letter string) bool {
				return utf8.RuneCountInString(letter) > 1 && strings.ContainsFunc(letter, isHangul)
			})
			if err == nil && weight > length && !isMalformed {
				t.Fatalf("%+v: %+q weighs %d, and has %d letters", rules, text, weight, length)
			}
			if weight == length {
				exact++
			}
		}
		if exact == 0 {
			t.Errorf("%+v: no weight was exact", rules)
		}
	}
}

func isHangul(r rune) bool { return unicode.Is(unicode.Hangul, r) }
