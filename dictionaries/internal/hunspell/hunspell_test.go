package hunspell

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

func parseUTF8(text string) *AffixFile {
	return Parse(text, func(raw string) string { return raw }, AllAffixes)
}

const tryAffixes = `
PFX A Y 1
PFX A 0 re .
SFX B Y 2
SFX B 0 ed [^y]
SFX B y ied y
`

func TestFormsOfAStem(t *testing.T) {
	affixes := parseUTF8(tryAffixes)
	stem := affixes.Stem("try/AB po:verb", 1)
	if stem.Text != "try" {
		t.Errorf("the stem is %q", stem.Text)
	}
	var got []string
	for form := range affixes.Forms(stem) {
		got = append(got, form.Text())
	}
	slices.Sort(got)
	if want := []string{"retried", "retry", "tried"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMeasureStopsPastTheLimit(t *testing.T) {
	affixes := parseUTF8(tryAffixes)
	stem := affixes.Stem("try/AB", 1)
	want := Cost{Forms: 4, Bytes: len("try" + "tried" + "retry" + "retried")}
	if got := affixes.Measure(stem, want); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := affixes.Measure(stem, Cost{Forms: 1, Bytes: 100}); got.Forms != 2 {
		t.Errorf("counted %d forms, with a limit of 1", got.Forms)
	}
}

func TestMeasureCountsWorkThatMakesNoForm(t *testing.T) {
	var rules strings.Builder
	for letter := 'a'; letter <= 'z'; letter++ {
		rules.WriteString("SFX A 0 " + string(letter) + "/AN .\n")
	}
	affixes := parseUTF8("NEEDAFFIX N\nSFX A Y 26\n" + rules.String())
	got := affixes.Measure(affixes.Stem("x/A", 1), Cost{Forms: 10, Bytes: 100, IdleSteps: 200})
	if got.Forms != 1 || got.IdleSteps <= 200 || got.IdleSteps > 220 {
		t.Errorf("got %+v, want the stem alone, and a stop just past the limit", got)
	}
}

func TestAWordThatIsCutStaysTooLong(t *testing.T) {
	speller, err := spelling.New(spelling.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	oneLetter := "x" + strings.Repeat("\u0301", maxWordBytes)
	if _, _, err := speller.Word(cutIfTooLong(oneLetter)); !errors.Is(err, spelling.ErrTooLong) {
		t.Errorf("got %v, want %v", err, spelling.ErrTooLong)
	}
}

func TestParseNamesTheFirstBadRule(t *testing.T) {
	if got := parseUTF8("SFX A Y 2\nSFX A 0 s [ab\nSFX A\n").BadLine; got != 2 {
		t.Errorf("got line %d, want 2", got)
	}
}
