package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Each row has a command, and its right results with OR between them. A result is "refused" with what the
// message names, or what the output "has" or "has no", or else its words.
func TestNoGuessGoesIntoAResult(t *testing.T) {
	t.Parallel()
	const folder = "testdata/no-guessing/"
	for _, cells := range tableRows(string(contentOf(t, folder+"expected.tsv"))) {
		args := strings.Fields(strings.ReplaceAll(cells[0], `"`, ""))
		for i, arg := range args {
			if filepath.Ext(arg) != "" {
				args[i] = folder + arg
			}
		}
		stdout, stderr, err := tryLadder(t, args...)
		isMet := func(want string) bool {
			if flag, isRefusal := strings.CutPrefix(want, "refused"); isRefusal {
				return exitCode(err) == exitBadInput && strings.Contains(stderr, strings.TrimPrefix(flag, ", naming "))
			}
			return err == nil && outputIs(args[0], stdout, want)
		}
		if !slices.ContainsFunc(strings.Split(cells[1], " OR "), isMet) {
			t.Errorf("%s: want %s\n%.400s%s%v", cells[0], cells[1], stdout, stderr, err)
		}
	}
}

func outputIs(command, stdout, want string) bool {
	flat := strings.Join(strings.Fields(stdout), " ")
	if text, isAbsent := strings.CutPrefix(want, "has no "); isAbsent {
		return !strings.Contains(flat, text)
	}
	if text, isPresent := strings.CutPrefix(want, "has "); isPresent {
		return strings.Contains(flat, text)
	}
	if command == "words" {
		return byRank(stdout) == want
	}
	return flat == want
}
