package main

import (
	"path/filepath"
	"strings"
	"testing"
)

const lostWords = "testdata/lost-words/"

// Each of these lists could lose words, or gain some, with exit 0.
func TestListsLoseNoWords(t *testing.T) {
	t.Parallel()
	for _, cells := range tableRows(string(contentOf(t, lostWords+"expected.tsv"))) {
		file := cells[0]
		flags := strings.Fields(cells[1])
		want := cells[2]
		mayBeRefused := cells[3] == "yes"
		t.Run(file, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "list.ladder")
			build := []string{"build", lostWords + file, "-o", path}
			_, stderr, err := tryLadder(t, append(build, flags...)...)
			if mayBeRefused && exitCode(err) == exitBadInput && strings.Contains(stderr, "--column") {
				return
			}
			if err != nil {
				t.Fatalf("%v: %s", err, stderr)
			}
			if got := byRank(ladder(t, "words", "-i", path)); got != want {
				t.Errorf("got %q, want %q: %s", got, want, stderr)
			}
		})
	}
}

func TestSkipLinesGoesWhereColumnDoes(t *testing.T) {
	t.Parallel()
	flags := []string{"--from", lostWords + "header-by-number.tsv", "--column", "1", "--skip-lines", "2"}
	path := filepath.Join(t.TempDir(), "list.ladder")
	ladder(t, "build", lostWords+"hash-cell.csv", "-o", path)

	var measured []string
	for _, cells := range tableRows(ladder(t, append([]string{"measure", "-i", path}, flags...)...)) {
		measured = append(measured, cells[0])
	}
	if got := strings.Join(measured, " "); got != "more reka" {
		t.Errorf("measured %q", got)
	}

	ladder(t, append([]string{"add", "-i", path}, flags...)...)
	if got := byRank(ladder(t, "words", "-i", path)); got != "boat coat goat more reka" {
		t.Errorf("after add, the index has %q", got)
	}
}
