package number

import (
	"strings"
	"testing"
)

func TestNumbersAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]float64{
		"1,234.5": 1234.5,
		"9 000":   9000,
		"−2e3":    -2000,
		"１２":      12,
		"50%":     50,
	} {
		if got, _ := NotationOf(nil, 0, '.').Value(text); got != want {
			t.Errorf("%q is %v, want %v", text, got, want)
		}
	}
	for _, text := range []string{"", "cat", "c4t", "15.1.21"} {
		if Is(text) {
			t.Errorf("%q was taken for a number", text)
		}
	}
}

func TestAColumnShowsItsDecimalMark(t *testing.T) {
	for sample, want := range map[string]float64{"0,5": 1.234, "0.5": 1234, "90": 1234, "90000": 1.234} {
		if got, err := NotationOf([]string{sample}, '\t', 0).Value("1,234"); got != want || err != nil {
			t.Errorf("beside %s: got %v, %v; want %v", sample, got, err, want)
		}
	}
	if _, err := NotationOf([]string{"90"}, '\t', 0).Value("1.234"); err == nil {
		t.Error("a mark that could be either was guessed")
	}
}

func TestRowNumbersAreToldFromCounts(t *testing.T) {
	for cells, want := range map[string]bool{
		"1. 2. 3. 4.": true,
		"1 2 3 5 6":   true,
		"900 80 81 5": false,
	} {
		if got := SequenceOf(strings.Fields(cells)).CountsRows(); got != want {
			t.Errorf("%s: got %v, want %v", cells, got, want)
		}
	}
}
