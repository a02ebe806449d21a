package phonetic

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
)

// A compound is a kind of pair of letters that is often one sound.
type compound int

const (
	noCompound compound = iota
	affricate
	diphthong
	// A cluster is one sound only in a language whose words can start with it: compare Zeit and cats.
	cluster
)

// CheckTies refuses a list in unspaced IPA that has such as tʃ or aɪ, and ties nothing of that kind.
func (n *Notation) CheckTies(cells iter.Seq[string]) error {
	if n.IsSpaced || !n.isIPA {
		return nil
	}
	untied := map[string]int{}
	kinds := map[string]compound{}
	isTied := map[compound]bool{}
	starts := map[string]int{}
	words := 0
	for cell := range cells {
		words++
		for _, sound := range n.AppendAlternatives(nil, cell) {
			phonemes := n.AppendPhonemes(nil, sound)
			for i, phoneme := range phonemes {
				isTied[tiedCompound(phoneme)] = true
				if i == 0 || compoundOf(phonemes[i-1], phoneme) == noCompound {
					continue
				}
				pair := phonemes[i-1] + phoneme
				untied[pair]++
				kinds[pair] = compoundOf(phonemes[i-1], phoneme)
				if i == 1 {
					starts[pair]++
				}
			}
		}
	}
	maps.DeleteFunc(untied, func(pair string, _ int) bool {
		if kinds[pair] == cluster {
			return isTied[affricate] || isTied[cluster] || starts[pair] <= words/500
		}
		return isTied[kinds[pair]]
	})
	return refuseUntied(untied)
}

// refuseUntied suggests the pairs that are common, since the rare ones are mostly where two syllables meet.
func refuseUntied(counts map[string]int) error {
	if len(counts) == 0 {
		return nil
	}
	pairs := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(counts[b]-counts[a], strings.Compare(a, b))
	})
	commonest := pairs[0]
	pairs = slices.DeleteFunc(pairs, func(pair string) bool { return 50*counts[pair] < counts[commonest] })
	return advice.Refuse(0, fmt.Errorf("its %s has no tie bar, so it could be one sound or two", commonest),
		"add %v to make one sound of each of those, or %v",
		advice.Digraphs.Set(strings.Join(pairs, ",")), advice.Digraphs.Set("none"))
}

func compoundOf(first, second string) compound {
	base, _ := utf8.DecodeRuneInString(second)
	switch pair := first + string(base); {
	case slices.Contains([]string{"tʃ", "dʒ", "tɕ", "dʑ", "tʂ", "dʐ", "ʈʂ", "ɖʐ"}, pair):
		return affricate
	case pair == "ts" || pair == "dz" || pair == "pf":
		return cluster
	case slices.Contains([]string{"ɪə", "eə", "ɛə", "ʊə", "əʊ", "ɛi", "œy", "ʌu", "ɑu"}, pair):
		return diphthong
	}
	isGlide := strings.ContainsRune("ɪʊʏ", base) || strings.Contains(second, "\u032f") && base != 'ɐ'
	if isGlide && isVowel(second) && isVowel(first) && !strings.ContainsAny(first, "iuɪʊəɚɝː\u032f") {
		return diphthong
	}
	return noCompound
}

func tiedCompound(phoneme string) compound {
	at := strings.IndexAny(phoneme, "\u0361\u035c\u200d")
	if at < 0 {
		return noCompound
	}
	_, size := utf8.DecodeRuneInString(phoneme[at:])
	return compoundOf(phoneme[:at], phoneme[at+size:])
}

// HasVowel reports whether a pronunciation in IPA has one.
func HasVowel(sound string) bool { return strings.ContainsAny(norm.NFD.String(sound), vowels) }

const vowels = "aeiouyæøœɐɑɒɔɘəɚɛɜɝɞɤɨɪɯɵɶʉʊʌʏ"

func isVowel(phoneme string) bool {
	base, _ := utf8.DecodeRuneInString(norm.NFD.String(phoneme))
	return strings.ContainsRune(vowels, base)
}
