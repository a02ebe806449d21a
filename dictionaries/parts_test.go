package dictionaries

import (
	"fmt"
	"strings"
	"testing"
)

func TestALongListKeepsItsOrderAndItsLines(t *testing.T) {
	var text strings.Builder
	text.WriteString("My long list of words\n\n")
	const words = 90_000
	for i := range uint32(words) {
		fmt.Fprintln(&text, wordFor(i, "abcdefghij"))
		if i%9000 == 8999 {
			text.WriteString("# a comment\n\n")
		}
	}
	text.WriteString("c4t")

	list, err := readTexts(t, Options{Ranked: true}, "list", text.String())
	must(t, err)
	report := list.Reports()[0]
	if report.Kept != words || report.Comments != 10 ||
		report.Skipped[skipOtherCharacter].Examples[0].Line != words+23 {
		t.Errorf("got %+v", report)
	}
	for word, rank := range list.OfLength(5) {
		if word != wordFor(uint32(rank-1), "abcdefghij") {
			t.Fatalf("%s has the rank %d", word, rank)
		}
	}
}
