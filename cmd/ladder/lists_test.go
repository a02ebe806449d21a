package main

import (
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// tableRows returns the cells of each row of a tab-separated table, below its heading.
func tableRows(table string) [][]string {
	var rows [][]string
	for _, line := range strings.Split(strings.TrimSpace(table), "\n")[1:] {
		rows = append(rows, strings.Split(line, "\t"))
	}
	return rows
}

func TestListsAsPeopleHaveThem(t *testing.T) {
	t.Parallel()
	for _, cells := range tableRows(string(contentOf(t, "testdata/lists/expected.tsv"))) {
		file := cells[0]
		flags := strings.Fields(cells[1])
		wordCount := cells[2]
		from := cells[3]
		to := cells[4]
		want := cells[5]
		t.Run(file, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "list.ladder")
			build := []string{"build", filepath.Join("testdata/lists", file), "-o", path}
			ladder(t, append(build, flags...)...)
			info := ladder(t, "info", "--json", "-i", path)
			if !strings.HasPrefix(info, `{"words":`+wordCount+",") {
				t.Errorf("want %s words: %s", wordCount, info)
			}
			if got := ladder(t, "solve", from, to, "-i", path); got != want+"\n" {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

// Each of these lists is easy to index wrongly, with exit 0.
func TestAwkwardListsAreReadRightOrRefused(t *testing.T) {
	t.Parallel()
	// Without flags these are refused, by a message that holds the given text.
	refusals := map[string]string{
		"android.combined":  "--extract",
		"saved-page.txt":    "web page",
		"mixed-values.json": "--column keys",
	}
	for _, cells := range tableRows(string(contentOf(t, "testdata/misread/expected.tsv"))) {
		file := cells[0]
		flags := strings.Fields(cells[1])
		want := cells[2]
		args := []string{"words", "--words", filepath.Join("testdata/misread", file)}
		stdout, stderr, err := tryLadder(t, append(args, flags...)...)
		if cause := refusals[file]; cause != "" && len(flags) == 0 {
			if exitCode(err) != exitBadInput || !strings.Contains(stderr, cause) {
				t.Errorf("%s: %v, %s", file, err, stderr)
			}
			continue
		}
		// One array alone will do, if the report names "answers".
		if file == "two-arrays.json" && strings.Contains(stderr, `"answers"`) {
			want = "goat moat"
		}
		if got := byRank(stdout); err != nil || got != want {
			t.Errorf("%s: got %q, want %q: %v, %s", file, got, want, err, stderr)
		}
	}
}

// byRank returns what "ladder words" printed in the form "a > b c", where a has the better rank and b ties with c.
func byRank(listing string) string {
	words := map[int][]string{}
	for _, cells := range tableRows(listing) {
		rank, _ := strconv.Atoi(cells[1])
		words[rank] = append(words[rank], cells[0])
	}
	var tiers []string
	for _, rank := range slices.Sorted(maps.Keys(words)) {
		slices.Sort(words[rank])
		tiers = append(tiers, strings.Join(words[rank], " "))
	}
	return strings.Join(tiers, " > ")
}
