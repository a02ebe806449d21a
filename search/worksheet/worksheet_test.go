package worksheet

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/internal/oracle"
	"github.com/wordladder/wordladder/search/translation"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sheetOf(t *testing.T, options Options) *Sheet {
	t.Helper()
	sheet, err := New(oracle.Of("cat", "cot", "coat", "taco", "oat").Index(t), options)
	must(t, err)
	return sheet
}

func TestEachRungHasItsBoxesItsActionAndItsClue(t *testing.T) {
	clues := map[string]string{"cot": "a <b>small</b> bed", "coat": "a warm jacket", "cat": "a pet"}
	sheet := sheetOf(t, Options{Moves: search.EditOrAnagram, Clues: clues})
	must(t, sheet.Add(t.Context(), strings.Fields("CAT cot coat taco coat oat")))
	if got := sheet.Unclued(); !slices.Equal(got, []string{"taco", "oat"}) {
		t.Errorf("unclued: %v", got)
	}

	var html strings.Builder
	must(t, sheet.WriteHTML(&html))
	questions, key, _ := strings.Cut(html.String(), `class="answers"`)
	if !strings.Contains(questions, "a &lt;b&gt;small") || strings.Contains(questions, "taco") {
		t.Errorf("a clue is markup, or an answer shows:\n%s", questions)
	}
	_, rungs, _ := strings.Cut(questions, `class="rungs">`)
	rungs = strings.ReplaceAll(rungs, "<span></span>", "_")
	const want = "cat Start here ___ Change one letter: a &lt;b&gt;small&lt;/b&gt; bed " +
		"____ Add a letter: a warm jacket ____ Rearrange the letters: " +
		"____ Rearrange the letters: a warm jacket ___ Take away a letter:"
	text := strings.Fields(regexp.MustCompile(`<[^>]*>?`).ReplaceAllString(rungs, ""))
	if got := strings.Join(text, " "); got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
	if !strings.Contains(key, "cat – cot – coat – taco – coat – oat") {
		t.Errorf("the key is %s", key)
	}
}

func TestAnIllegalLadderSaysWhatWouldAllowIt(t *testing.T) {
	sheet := sheetOf(t, Options{})
	for ladder, want := range map[string]IllegalError{
		"cat coat":      {Needs: search.Edit},
		"cat coat taco": {Needs: search.EditOrAnagram},
		"cat cut":       {Unknown: "cut"},
		"cot oat":       {},
		"cat":           {},
		"c*t cat":       {},
	} {
		got, isIllegal := errors.AsType[*IllegalError](sheet.Add(t.Context(), strings.Fields(ladder)))
		if !isIllegal || got.Needs != want.Needs || got.Unknown != want.Unknown {
			t.Errorf("%s: got %+v", ladder, got)
		}
	}
	if sheet.WriteHTML(new(strings.Builder)) == nil {
		t.Error("an illegal ladder was added")
	}
}

func TestCluesAreReadAsPeopleSaveThem(t *testing.T) {
	ix := oracle.Of("lamb").Index(t)
	want := map[string]string{"lamb": "a small, woolly animal", "cot": "a bed"}
	for _, file := range []string{
		"lamb\ta small, woolly animal\ncot\ta bed\n",
		"lamb\ta small, woolly animal\tweek 1\ncot\ta bed\tweek 2\nunclued\t\n",
		"\ufeffWord,Clue\r\nLAMB,\"a small, woolly animal\"\r\ncot,a bed\r\n",
		"word,clue\nlamb,a small, woolly animal\ncot,a bed\n",
		"lamb, a small, woolly animal\ncot, a bed\n",
		"week;clue;word\n1;a small, woolly animal;lamb\n1;\"a\nbed\";cot\n",
		"cot wrong\nlamb - a small, woolly animal\ncot: a bed\n",
		"lamb;a small, woolly animal;2\ncot;a bed;3\n",
		"word,clue,level\nlamb,a small, woolly animal,2\ncot,a bed,3\n",
		"Clue,Answer\n\"a small, woolly animal\",lamb\na bed,cot\n",
	} {
		got, err := ReadClues(t.Context(), dictionaries.Stream("clues", strings.NewReader(file)), ix)
		if err != nil || !maps.Equal(got, want) {
			t.Errorf("%q: got %q, %v", file, got, err)
		}
	}
	for _, badOnLine2 := range []string{
		"cot\ta bed\nlamb\t" + strings.Repeat("a", maxClueLength+1),
		"cot\ta bed\nlamb,a sheep\ndot\ta spot\n",
		"clue,word\na small,woolly animal,lamb\n",
	} {
		_, err := ReadClues(t.Context(), dictionaries.Stream("clues", strings.NewReader(badOnLine2)), ix)
		if err == nil || !strings.HasPrefix(err.Error(), "clues:2: ") {
			t.Errorf("%.40q: %v", badOnLine2, err)
		}
	}
}

func TestACluesTextIsKeptAsItWasTyped(t *testing.T) {
	const file = "cot,'-ot' word for a bed\nkilo,1,000 grams\n"
	got, err := ReadClues(t.Context(), dictionaries.Stream("clues", strings.NewReader(file)), oracle.Of("cot").Index(t))
	if err != nil || got["cot"] != "'-ot' word for a bed" || got["kilo"] != "1,000 grams" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestEveryTranslationSpeaksOfSounds(t *testing.T) {
	for _, tag := range []string{"en", "de", "es", "fr-CA", "ko"} {
		letters, err := NewWording(tag, spelling.Rules{})
		must(t, err)
		sounds, err := NewWording(tag, spelling.Rules{Sounds: true})
		if err != nil || sounds.Text("change") == letters.Text("change") ||
			sounds.Text("title") != letters.Text("title") {
			t.Errorf("%s, by sound: %+v, %v", tag, sounds, err)
		}
	}
	if _, err := NewWording("cy", spelling.Rules{}); !errors.Is(err, translation.ErrNoTranslation) {
		t.Errorf("Welsh: %v", err)
	}
}
