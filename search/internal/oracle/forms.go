package oracle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// A Dictionary is some words, which may be compared by other letters than they are spelt with.
// Its forms are drawn first and then spelt, so no rule of spelling is applied to check itself.
type Dictionary struct {
	// Words has the spelling that shows each form, and Spellings has every one.
	Words, Spellings Words
	Rules            spelling.Rules
	// Draw returns a word like those of Words, which may be one of them.
	Draw func() string

	forms map[string][]string // by spelling; nil if each spelling is its own form
}

// Plain returns the dictionary in which each word is its own form.
func Plain(words Words, draw func() string) Dictionary {
	return Dictionary{Words: words, Spellings: words, Draw: draw}
}

// A script is a way to spell forms.
type script struct {
	rules spelling.Rules
	// draw returns a form of about so many letters, and one of its spellings.
	draw func(random *rand.Rand, length int) (form []string, word string)
}

func scripts() []script {
	return []script{
		{
			rules: spelling.Rules{Digraphs: "ll,ch", SameLetters: "ς=σ", IgnoreAccents: true},
			draw:  drawFrom([]piece{{"ll", "ll"}, {"ch", "ch"}, {"c", "c"}, {"c", "ç"}, {"σ", "σ"}, {"σ", "ς"}}),
		},
		{
			rules: spelling.Rules{SameLetters: "œ=oe"},
			draw:  drawFrom([]piece{{"o", "o"}, {"e", "e"}, {"é", "é"}, {"o e", "œ"}}),
		},
		{
			rules: spelling.Rules{Jamo: true},
			draw: drawFrom([]piece{
				{"ㄱ ㅏ", "가"}, {"ㄱ ㅘ", "과"}, {"ㄴ ㅏ", "나"}, {"ㄲ ㅏ", "까"},
				{"ㄱ ㅏ ㄱ", "각"}, {"ㄱ ㅏ ㄴ", "간"}, {"ㄴ ㅏ ㄲ", "낚"}, {"ㄴ ㅏ ㄱ", "낙"},
			}),
		},
		{rules: spelling.Rules{Sounds: true}, draw: drawSounds},
	}
}

// A piece is some letters, separated by spaces, and how they may be written.
type piece struct{ letters, text string }

func drawFrom(pieces []piece) func(*rand.Rand, int) ([]string, string) {
	return func(random *rand.Rand, length int) (form []string, word string) {
		for len(form) < length {
			next := pieces[random.IntN(len(pieces))]
			form = append(form, strings.Fields(next.letters)...)
			word += next.text
		}
		return form, word
	}
}

// drawSounds returns phonemes, and a spelling that has nothing to do with them.
func drawSounds(random *rand.Rand, length int) (form []string, word string) {
	phonemes := []string{"S", "s", "AE", "t͡ʃ"}
	for range max(length, 2) { // or a list might not show that it has spaces between phonemes
		form = append(form, phonemes[random.IntN(len(phonemes))])
	}
	for range 1 + random.IntN(5) {
		word += string(rune('a' + random.IntN(3)))
	}
	return form, word
}

// RandomForms returns a small dictionary of digraphs, same letters, jamo or sounds.
func RandomForms(random *rand.Rand) Dictionary {
	script := scripts()[random.IntN(len(scripts()))]
	shortest := 1 + random.IntN(4)
	lengths := 1 + random.IntN(3)
	worstRank := 1 + random.IntN(2)*random.IntN(9)
	draw := func() ([]string, string) { return script.draw(random, shortest+random.IntN(lengths)) }

	d := Dictionary{Words: Words{}, Spellings: Words{}, Rules: script.rules, forms: map[string][]string{}}
	for range 1 + random.IntN(1<<(2+random.IntN(6))) {
		form, word := draw()
		d.forms[word] = form
		d.Spellings[word] = 1 + random.IntN(worstRank)
	}
	shown := map[string]string{} // by form
	for _, word := range d.Spellings.Sorted() {
		form := strings.Join(d.forms[word], " ")
		if rival, isShared := shown[form]; !isShared || d.Spellings[word] < d.Spellings[rival] {
			shown[form] = word
		}
	}
	for _, word := range shown {
		d.Words[word] = d.Spellings[word]
	}
	d.Draw = func() string {
		letters, word := draw()
		form := strings.Join(letters, " ")
		if shown[form] == "" {
			if d.Rules.Sounds {
				word = "/" + form + "/"
			}
			shown[form] = word
			d.forms[word] = letters
		}
		return shown[form]
	}
	return d
}

// Letters returns the letters of a word's form.
func (d Dictionary) Letters(word string) []string {
	if d.forms == nil {
		return spelling.Split(word)
	}
	return slices.Clone(d.forms[word])
}

// Length counts the letters of a word's form.
func (d Dictionary) Length(word string) int { return len(d.Letters(word)) }

// SpellingsOf returns the listed spellings that share a word's form, in code-point order.
func (d Dictionary) SpellingsOf(word string) []string {
	return slices.DeleteFunc(d.Spellings.Sorted(), func(other string) bool {
		return !slices.Equal(d.Letters(other), d.Letters(word))
	})
}

// Index indexes the dictionary in memory.
func (d Dictionary) Index(tb testing.TB) *index.Index {
	tb.Helper()
	return indexOf(tb, d.List(tb))
}

// List returns the dictionary as a word list.
func (d Dictionary) List(tb testing.TB) *dictionaries.List {
	tb.Helper()
	if d.forms == nil {
		return d.Words.List(tb)
	}
	var text strings.Builder
	text.WriteString("word\trank\tphonemes\n")
	for _, word := range d.Spellings.Sorted() {
		fmt.Fprintf(&text, "%s\t%d\t%s\n", word, d.Spellings[word], strings.Join(d.forms[word], " "))
	}
	return read(tb, text.String(), dictionaries.Options{Strict: true, Spelling: d.Rules})
}

// Moves names each kind of move.
func Moves() []string { return []string{"change", "edit", "anagram", "change,anagram", "edit,anagram"} }

// Graph returns the graph of the forms under one of [Moves], by comparing every pair.
// The start, unless empty, gets neighbours though it may be unlisted.
func (d Dictionary) Graph(start, moves string) Graph {
	sorted := d.Words.Sorted()
	letters := map[string][]string{}
	if start != "" {
		letters[start] = d.Letters(start)
	}
	for _, word := range sorted {
		letters[word] = d.Letters(word)
	}
	graph := Graph{}
	for word, form := range letters {
		for _, other := range sorted {
			if isMove(moves, form, letters[other]) {
				graph[word] = append(graph[word], other)
			}
		}
	}
	return graph
}

func isMove(moves string, a, b []string) bool {
	if len(a) > len(b)+1 || len(b) > len(a)+1 {
		return false
	}
	switch EditDistance(a, b) {
	case 0:
		return false
	case 1:
		return strings.Contains(moves, "edit") || strings.Contains(moves, "change") && len(a) == len(b)
	default:
		return strings.Contains(moves, "anagram") && slices.Contains(b, a[0]) &&
			slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
	}
}
