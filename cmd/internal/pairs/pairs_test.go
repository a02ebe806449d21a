package pairs

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/loaded/loadedtest"
	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/search/puzzle"
)

var coldWarm = puzzle.Pair{From: "cold", To: "warm"}

func TestALineMayBeTypedOrBeAnEarlierOutput(t *testing.T) {
	for _, line := range []string{
		"cold warm",
		"cold;warm",
		"1. cold -> warm",
		"2027-01-04,cold,warm,4",
		`"cold","warm"`,
		"cold\twarm\t4\tcold cord card ward warm",
		"2027-01-04\tcold\twarm\t4",
		`{"from":"cold","to":"warm","steps":4}`,
	} {
		if got, err := Split(line, dictionary(t)); err != nil || got != coldWarm {
			t.Errorf("%s: got %v, %v", line, got, err)
		}
	}
	if _, err := Split("cold cord card", dictionary(t)); err == nil {
		t.Error("a ladder was taken for a pair")
	}
}

func TestAFileMayMixSuchLines(t *testing.T) {
	const file = "from\tto\n# a comment\ncold\twarm\t4\n\ncold warm\n" + `{"from":"cold","to":"warm"}` + "\ncold,warm\n"
	rows := read(t, file)
	if len(rows) != 4 || slices.ContainsFunc(rows, func(row Row) bool { return row.Pair != coldWarm }) {
		t.Errorf("got %v", rows)
	}
}

func read(t *testing.T, file string) []Row {
	t.Helper()
	rows, err := Read(t.Context(), dictionaries.Stream("pairs", strings.NewReader(file)), dictionary(t))
	if err != nil {
		t.Fatalf("%q: %v", file, err)
	}
	return rows
}

func TestAFileAsASpreadsheetSavesItGivesItsPairAndItsDate(t *testing.T) {
	for _, file := range []string{
		"January's puzzles\n\ndate,from,to\n2027-01-14,cold,warm\n",
		"sep=;\r\nDate;From;To\r\n14.01.2027;cold;warm\r\n;;\r\n",
		"to,from,note,date\rwarm,cold,easy,1/14/2027\r",
		"date,start,target\n2027-01-14,cold,warm\n",
		"date from to\n2027-01-14 cold warm\n",
		"2027/01/14 00:00:00,cold,warm,4\n",
		"2027-01-14\tcold\twarm\t4\tcold cord card ward warm\n",
		`{"date":"2027-01-14","from":"cold","to":"warm"}`,
	} {
		rows := read(t, file)
		dates, err := Dates("pairs", rows)
		if err != nil || len(rows) != 1 || rows[0].Pair != coldWarm || dates[0].Format(time.DateOnly) != "2027-01-14" {
			t.Errorf("%q: got %v on %v, %v", file, rows, dates, err)
		}
	}
}

func TestTheWholeFileDecidesWhetherTheDayComesFirst(t *testing.T) {
	const first = "date,from,to\n1/2/2027,cold,warm\n"
	dates, err := Dates("pairs", read(t, first+"13/2/2027,head,tail\n"))
	if err != nil || dates[0].Month() != time.February {
		t.Errorf("got %v, %v", dates, err)
	}
	for file, want := range map[string]string{
		first:                         `pairs:2: "1/2/2027" could be 2027-02-01 or 2027-01-02`,
		first + "someday,head,tail\n": `pairs:3: "someday" is not a date`,
	} {
		rows := read(t, file)
		_, err := Dates("pairs", rows)
		if err = cmp.Or(err, Faults("pairs", rows)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func dictionary(t *testing.T) *loaded.Dictionary {
	t.Helper()
	return loadedtest.Of(t, dictionaries.Options{}, "cold")
}
