package dictionaries

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// randomHunspell returns a small dictionary whose rules strip, add, chain and convert.
func randomHunspell(random *rand.Rand) (affixes, stems string) {
	letters := []string{"a", "s", "z", "é", "e\u0301", "a", "s", "'"}
	text := func(least, most int) string {
		var word strings.Builder
		for range least + random.IntN(most-least+1) {
			word.WriteString(letters[random.IntN(len(letters))])
		}
		return word.String()
	}
	orZero := func(text string) string { return max(text, "0") }
	flags := func() string { return "ABPQ"[random.IntN(4):][:1] + "ABPQ"[random.IntN(4):][:1] }
	affixes = "SET UTF-8\n" + []string{"", "OCONV 1\nOCONV sa z\n", "COMPLEXPREFIXES\n", "FULLSTRIP\n"}[random.IntN(4)]
	for _, class := range []string{"SFX A", "SFX B", "PFX P", "PFX Q"} {
		affixes += class + " Y 5\n"
		for range 5 {
			affixes += fmt.Sprintf("%s %s %s/%s .\n", class, orZero(text(0, 2)), orZero(text(0, 2)), flags())
		}
	}
	for range 12 {
		stems += "a" + text(0, 5) + "/" + flags() + flags() + "\n"
	}
	return affixes, stems + "za\n"
}

func TestMaxLengthGivesTheFullExpansionCutShort(t *testing.T) {
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		affixes, stems := randomHunspell(random)
		source := writeHunspell(t, affixes, stems)
		options := Options{Affixes: true, Spelling: []spelling.Rules{{}, {Digraphs: "sz"}}[seed%2]}
		speller, err := spelling.New(options.Spelling)
		must(t, err)
		full, err := Read(t.Context(), options, source)
		must(t, err)
		options.MaxLength = 2 + random.IntN(4)
		short, err := Read(t.Context(), options, source)
		must(t, err)
		want := slices.DeleteFunc(full.Words(), func(word string) bool {
			return len(speller.Form(spelling.Split(word))) > options.MaxLength
		})
		if got := short.Words(); !slices.Equal(got, want) {
			t.Fatalf("seed %d:\n got %v\nwant %v", seed, got, want)
		}
	}
}

func TestMaxLengthMakesNoLongForm(t *testing.T) {
	affixes := affixClass("SFX S", 800, "xy@/S .") + "SFX T Y 1\nSFX T 0 s .\n"
	_, err := readHunspell(t, Options{Affixes: true}, affixes, "cat/ST\n")
	if err == nil || !strings.Contains(err.Error(), "Options.MaxLength") {
		t.Errorf("the refusal is %v", err)
	}
	list, err := readHunspell(t, Options{Affixes: true, MaxLength: 4}, affixes, "cat/ST\ntiger/ST\n")
	checkOutcome(t, list, err, "cat cats")
	if skipped := list.Reports()[0].Skipped[skipMaxLength]; skipped.Count != 1 {
		t.Errorf("skipped: %+v", skipped)
	}
}

func TestMaxLengthCountsTheLettersOfAForm(t *testing.T) {
	for _, c := range []struct {
		rules      spelling.Rules
		list, want string
	}{
		{spelling.Rules{}, "cat\ncoat\n", "cat"},
		{spelling.Rules{Digraphs: "ll"}, "llan\ncoed\n", "llan"},
		{spelling.Rules{Jamo: true}, "강\n사랑\n", "강"},
		{spelling.Rules{Sounds: true}, "THROUGH  TH R UW1\nFOX  F AA1 K S\n", "through"},
	} {
		options := Options{Spelling: c.rules, MaxLength: 3, Strict: true}
		list, err := Read(t.Context(), options, Stream("list", strings.NewReader(c.list)))
		checkOutcome(t, list, err, c.want)
	}
}

// A conversion turns off the counting of spoilt forms, so one that never applies gives the report to compare with.
func TestSpoiltFormsAreReportedAsIfTheyWereMade(t *testing.T) {
	for seed := range uint64(60) {
		affixes, stems := randomHunspell(rand.New(rand.NewPCG(seed, 1)))
		var reports [2]Report
		for i, conversion := range []string{"", "OCONV 1\nOCONV q x\n"} {
			list, err := readHunspell(t, Options{Affixes: true}, affixes+conversion, stems+"a a/PQ\n")
			must(t, err)
			reports[i] = list.Reports()[0]
			reports[i].Name = ""
		}
		if !reflect.DeepEqual(reports[0], reports[1]) {
			t.Fatalf("seed %d:\n got %+v\nwant %+v", seed, reports[0], reports[1])
		}
	}
}
