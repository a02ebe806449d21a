package index

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/store"
)

func listUnder(tb testing.TB, rules spelling.Rules, text string) *dictionaries.List {
	tb.Helper()
	options := dictionaries.Options{Spelling: rules, Strict: true}
	list, err := dictionaries.Read(tb.Context(), options, dictionaries.Stream("list", strings.NewReader(text)))
	must(tb, err)
	return list
}

func threeSounds(tb testing.TB) *dictionaries.List {
	tb.Helper()
	const text = "word\trank\tphonemes\nnight\t1\tN AY1 T\nlight\t2\tL AY1 T\nknight\t3\tN AY1 T\n"
	return listUnder(tb, spelling.Rules{Sounds: true}, text)
}

// This is the example of format 2 in docs/format.md, byte for byte.
func TestTheIndexOfThreeSounds(t *testing.T) {
	ix := open(t, inFile(t, threeSounds(t), Options{}))
	const firstBlock = `"\x00\x00\x00\x00" `
	for name, want := range map[string]string{
		"words/003":     firstBlock + `"\x00\x05L\ue001T\x02\x00\x05N\ue001T\x01"`,
		"patterns/003":  `"*\ue001T" "\x00\x01"`,
		"spellings/003": firstBlock + `"\x00\x06knight\x03\x00\x05light\x02\x00\x05night\x01"`,
		"forms/003":     firstBlock + `"\x01\x00\x01"`,
		"sounds/005":    firstBlock + `"\x00\x05light\x03\x00\x05night\x03"`,
		"sounds/006":    firstBlock + `"\x00\x06knight\x03"`,
	} {
		if got := rowsOf(t, ix, name); !slices.Equal(got, []string{want}) {
			t.Errorf("%s holds\n%s", name, strings.Join(got, "\n"))
		}
	}
	if info := ix.Info(); info.Words != 3 || info.Forms != 2 || info.Format != store.Format {
		t.Errorf("%+v", info)
	}
}

// Every release must open this file. Never rebuild it: add one for each new format.
func TestFormat2StillOpens(t *testing.T) {
	content, err := os.ReadFile("testdata/format2.ladder")
	must(t, err)
	path := filepath.Join(t.TempDir(), "format2.ladder")
	must(t, os.WriteFile(path, content, 0o644))
	ix := open(t, "testdata/format2.ladder")
	must(t, ix.Verify(t.Context(), Options{}))
	want := []string{
		"a 4 AH", "chin 6 tʃ IH N", "knight 5 N AY T", "light 2 L AY T",
		"line 3 L AY N", "night 1 N AY T", "tin 7 T IH N",
	}
	if got := describeSpellings(t, ix); !slices.Equal(got, want) {
		t.Errorf("words: %q", got)
	}
	if rules := (spelling.Rules{Sounds: true, SameLetters: "t͡ʃ=tʃ"}); ix.Info().Spelling != rules {
		t.Errorf("info: %+v", ix.Info())
	}
	_, err = Add(t.Context(), path, []string{"zoo", "/Z UW/"}, Options{})
	must(t, err)
	changed := open(t, path)
	must(t, changed.Verify(t.Context(), Options{}))
	if info := changed.Info(); info.Format != store.Format || info.Words != len(want)+1 {
		t.Errorf("after an addition: %+v", info)
	}
}

// describeSpellings returns each spelling with its rank and its letters, sorted.
func describeSpellings(t *testing.T, ix *Index) (lines []string) {
	t.Helper()
	for term, err := range ix.Terms() {
		must(t, err)
		lines = append(lines, fmt.Sprintf("%s %d %s", term.Word, term.Rank, strings.Join(ix.Letters(term), " ")))
	}
	slices.Sort(lines)
	return lines
}

func TestLookupAmongSounds(t *testing.T) {
	ix := inMemory(t, threeSounds(t))
	type found struct {
		word    string
		listed  bool
		letters string
	}
	for text, want := range map[string]found{
		"Knight":    {word: "knight", listed: true, letters: "N AY T"},
		"/N AY1 T/": {word: "night", listed: true, letters: "N AY T"},
		"/NAYT/":    {word: "night", listed: true, letters: "N AY T"},
		"/ZH AY T/": {word: "/ZH AY T/", letters: "ZH AY T"},
		"/N AY͡ T/": {word: "night", listed: true, letters: "N AY T"},
		"nite":      {word: "nite"},
	} {
		term, err := ix.Lookup(text)
		must(t, err)
		got := found{word: term.Word, listed: term.Listed, letters: strings.Join(ix.Letters(term), " ")}
		if got != want {
			t.Errorf("Lookup(%q) = %+v, want %+v", text, got, want)
		}
	}
}

func TestSpellingsAreFoundBeforeAndAfterTheirSetIsBuilt(t *testing.T) {
	var text strings.Builder
	for _, first := range "bcdfghjklmnprstv" {
		for _, last := range "bcdfghjklmnprstv" {
			fmt.Fprintf(&text, "%cé%c\n%ce%c\n", first, last, first, last)
		}
	}
	ix := inMemory(t, listUnder(t, spelling.Rules{IgnoreAccents: true}, text.String()))
	for word := range strings.FieldsSeq(text.String()) {
		// A spelling that is not listed is shown as the first of its form.
		for _, typed := range []string{word, strings.ReplaceAll(word, "e", "è")} {
			if term, err := ix.Lookup(typed); err != nil || !term.Listed || term.Word != word {
				t.Fatalf("Lookup(%q) = %+v, %v; want %q", typed, term, err, word)
			}
		}
	}
	words, err := ix.Lexicon(3)
	must(t, err)
	if words.spellings.sorted.set.value.Load() == nil {
		t.Error("the set was never built")
	}
}

func TestVerifyChecksTheDirectoryOfLoadedSounds(t *testing.T) {
	ix := inMemory(t, threeSounds(t))
	_, err := ix.Lookup("night")
	must(t, err)
	// The same number of words and bytes, but "knight" is missing.
	other := inMemory(t, listUnder(t, spelling.Rules{Sounds: true}, "bright\tB AY1 T\n"))
	name := tableName(soundsTable, len("knight"))
	ix.tables.(memoryTables)[name] = other.tables.(memoryTables)[name]
	if err := ix.Verify(t.Context(), Options{}); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v, want damage", err)
	}
}

func TestAWordCannotJoinSoundsWithoutOne(t *testing.T) {
	_, err := Add(t.Context(), inFile(t, threeSounds(t), Options{}), []string{"lite"}, Options{})
	if !errors.Is(err, spelling.ErrNoSound) {
		t.Errorf("got %v", err)
	}
}

func TestRemovingAPronunciationRemovesAllItsSpellings(t *testing.T) {
	path := inFile(t, threeSounds(t), Options{})
	_, err := Remove(t.Context(), path, []string{"/N AY T/"}, Options{})
	must(t, err)
	if got := describeSpellings(t, open(t, path)); !slices.Equal(got, []string{"light 2 L AY T"}) {
		t.Errorf("got %q", got)
	}
}

// soundOf makes up a pronunciation that many words share.
func soundOf(word string) string {
	phonemes := []string{"AH"}
	for _, r := range word {
		phonemes = append(phonemes, []string{"iː", "S", "s"}[r%3])
	}
	return strings.Join(phonemes, " ")
}

func listOfForms(t *testing.T, rules spelling.Rules, ranks map[string]int) *dictionaries.List {
	t.Helper()
	text := "word\trank\tphonemes\n"
	for word, rank := range ranks {
		text += fmt.Sprintf("%s\t%d\t%s\n", word, rank, soundOf(word))
	}
	return listUnder(t, rules, text)
}

func TestChangesOfFormsEqualAFreshBuild(t *testing.T) {
	allRules := []spelling.Rules{
		{Allow: "'", Sounds: true},
		{Allow: "'", Jamo: true, IgnoreAccents: true},
		{Allow: "'", SameLetters: "я=aq", Digraphs: "aa,qa"},
	}
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 0))
		rules := allRules[int(seed)%len(allRules)]
		ranks := randomWords(random, 1+random.IntN(1<<(seed+4)))
		ranks["anchor"] = 1 // a fresh build needs a word
		path := inFile(t, listOfForms(t, rules, ranks), Options{})
		for range 10 {
			words := slices.Sorted(maps.Keys(randomWords(random, 1+random.IntN(30))))
			adding := random.IntN(2) == 0
			want := applyToMap(ranks, words, adding)
			got, err := applyToForms(t, path, rules, words, adding)
			if err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d: got %v, %v; want %v", seed, got, err, want)
			}
			changed, err := Open(path)
			must(t, err)
			must(t, changed.Verify(t.Context(), Options{}))
			fresh := inMemory(t, listOfForms(t, rules, ranks))
			if !slices.Equal(describeSpellings(t, changed), describeSpellings(t, fresh)) {
				t.Fatalf("seed %d: the words are %q", seed, describeSpellings(t, changed))
			}
			if !rules.Sounds { // whose codes follow the order in which phonemes came
				wantSameTables(t, changed, fresh)
			}
			must(t, changed.Close())
		}
	}
}

func applyToForms(t *testing.T, path string, rules spelling.Rules, words []string, adding bool) (Change, error) {
	t.Helper()
	if !adding {
		return Remove(t.Context(), path, words, Options{})
	}
	var texts []string
	for _, word := range words {
		texts = append(texts, word)
		if rules.Sounds {
			texts = append(texts, "/"+soundOf(word)+"/")
		}
	}
	return Add(t.Context(), path, texts, Options{})
}

// Any bit may be flipped without an answer changing, since damage is either found or in no table.
func TestFlippedBitsInFormat2AreCaught(t *testing.T) {
	content, err := os.ReadFile("testdata/format2.ladder")
	must(t, err)
	want := describeSpellings(t, open(t, "testdata/format2.ladder"))
	path := filepath.Join(t.TempDir(), "damaged.ladder")
	caught := 0
	for at, original := range content {
		if original == 0 {
			continue // most of a page is empty
		}
		content[at] ^= 1 << (at % 8)
		must(t, os.WriteFile(path, content, 0o644))
		content[at] = original
		ix, err := Open(path)
		if err != nil {
			caught++
			continue
		}
		if ix.Verify(t.Context(), Options{}) != nil {
			caught++
		} else if got := describeSpellings(t, ix); !slices.Equal(got, want) {
			t.Errorf("with byte %d damaged, it verifies and holds %q", at, got)
		}
		must(t, ix.Close())
	}
	if caught < 300 {
		t.Errorf("only %d flips were caught", caught)
	}
}

// Every release must open this file. Never rebuild it.
func TestFormat3StillOpens(t *testing.T) {
	ix := open(t, "testdata/format3.ladder")
	ix.LimitSeeks(1000)
	term, err := ix.Lookup("knight")
	must(t, err)
	var near []string
	must(t, ix.Near(term, term.Length, func(word Term) { near = append(near, word.Word) }))
	if !slices.Equal(near, []string{"light"}) || ix.Walk(term.Length) == nil || ix.Info().Format != 3 {
		t.Errorf("knight is next to %q, or its length was loaded", near)
	}
	must(t, ix.Verify(t.Context(), Options{}))
	if !slices.Equal(describeSpellings(t, ix), describeSpellings(t, open(t, "testdata/format2.ladder"))) {
		t.Errorf("words: %q", describeSpellings(t, ix))
	}
}

// The letter that a rule for a mark makes is in words of several lengths, which are built side by side.
func TestConcurrentBuildsShareTheLetterOfAMark(t *testing.T) {
	rules := spelling.Rules{SameLetters: "ำ=ํา"}
	path := inFile(t, listUnder(t, rules, "คำ\nคำนำ\nกินน้ำ\nน้ำตา\nกำกำกำ\n"), Options{Jobs: 4})
	if got := describeSpellings(t, open(t, path)); !slices.Contains(got, "คำนำ 1 ค ํา น ํา") {
		t.Errorf("words: %q", got)
	}
}

func TestAnAddedWordMayBeTheFirstWithAMark(t *testing.T) {
	path := inFile(t, listUnder(t, spelling.Rules{SameLetters: "ำ=ํา"}, "ตา\n"), Options{})
	_, err := Add(t.Context(), path, []string{"คำ"}, Options{})
	must(t, err)
	want := []string{"คำ 1 ค ํา", "ตา 1 ต า"}
	if got := describeSpellings(t, open(t, path)); !slices.Equal(got, want) {
		t.Errorf("words: %q", got)
	}
}

func TestRulesForMarksThatCutEachOtherAreRefused(t *testing.T) {
	list := listUnder(t, spelling.Rules{SameLetters: "ำ=ํากิ,ี=ิา"}, "คำา\n")
	if _, err := New(t.Context(), list, Options{}); err == nil || !strings.Contains(err.Error(), "cuts a letter") {
		t.Errorf("got %v", err)
	}
}
