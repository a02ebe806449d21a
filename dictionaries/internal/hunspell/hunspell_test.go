package hunspell

import (
	"slices"
	"testing"
)

func TestFormsOfAStem(t *testing.T) {
	affixes := Parse(`
PFX A Y 1
PFX A 0 re .
SFX B Y 2
SFX B 0 ed [^y]
SFX B y ied y
`, true)
	stem := affixes.Stem("try/AB po:verb")
	if stem.Text != "try" {
		t.Errorf("the stem is %q", stem.Text)
	}
	want := []string{"retried", "retry", "tried"}
	if got := slices.Sorted(affixes.Forms(stem)); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := affixes.CountForms(stem, 2); got != 2 {
		t.Errorf("counted %d, with a limit of 2", got)
	}
}

func TestParseNamesTheFirstBadRule(t *testing.T) {
	if got := Parse("SFX A Y 2\nSFX A 0 s [ab\nSFX A\n", true).BadLine; got != 2 {
		t.Errorf("got line %d, want 2", got)
	}
}
