package pairs

import (
	"slices"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/search/puzzle"
)

var coldWarm = puzzle.Pair{From: "cold", To: "warm"}

func TestALineMayBeTypedOrBeAnEarlierOutput(t *testing.T) {
	for _, line := range []string{
		"cold warm",
		`"cold","warm"`,
		"cold\twarm\t4\tcold cord card ward warm",
		"2027-01-04\tcold\twarm\t4",
		`{"from":"cold","to":"warm","steps":4}`,
	} {
		if got, err := Split(line, ""); err != nil || got != coldWarm {
			t.Errorf("%s: got %v, %v", line, got, err)
		}
	}
	if _, err := Split("cold cord card", ""); err == nil {
		t.Error("a ladder was taken for a pair")
	}
}

func TestAFileMayMixSuchLines(t *testing.T) {
	const file = "from\tto\n# a comment\ncold\twarm\t4\n\ncold warm\n" + `{"from":"cold","to":"warm"}` + "\ncold,warm\n"
	got, err := Read(t.Context(), dictionaries.Stream("pairs", strings.NewReader(file)), "pairs", "")
	if err != nil || !slices.Equal(got, slices.Repeat([]puzzle.Pair{coldWarm}, 4)) {
		t.Errorf("got %v, %v", got, err)
	}
}
