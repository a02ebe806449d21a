package search

import (
	"slices"
	"testing"
)

// Any spelling of a form may be named. It finds the same ladder, and is shown as it was named.
func TestEndsAreShownAsNamed(t *testing.T) {
	renamed := 0
	forTrials(t, func(tr trial) {
		to := tr.pick()
		if tr.words[tr.from] == 0 || tr.words[to] == 0 || tr.from == to {
			return
		}
		namedFrom := slices.Max(tr.dictionary.SpellingsOf(tr.from))
		namedTo := slices.Max(tr.dictionary.SpellingsOf(to))
		for _, algorithm := range algorithms() {
			tr.options.Algorithm = algorithm
			want, err := tr.solver().Solve(t.Context(), tr.from, to)
			must(t, err)
			if want.Found() {
				want.Ladder[0] = namedFrom
				want.Ladder[want.Steps] = namedTo
			}
			got, err := tr.solver().Solve(t.Context(), namedFrom, namedTo)
			must(t, err)
			if got.Reason != want.Reason || !slices.Equal(got.Ladder, want.Ladder) {
				tr.fail("Solve by other spellings", to, got, want)
			}
			if got.Found() && (namedFrom != tr.from || namedTo != to) {
				renamed++
			}
		}
	})
	if renamed < 15 {
		t.Errorf("only %d ladders were asked for by another spelling", renamed)
	}
}

func TestAvoidingOneSpellingAvoidsItsForm(t *testing.T) {
	forTrials(t, func(tr trial) {
		want := distancesOf(tr.graph.Only(tr.admits).Distances(tr.from))
		for i, word := range tr.options.Avoid {
			if tr.words[word] != 0 {
				tr.options.Avoid[i] = slices.Max(tr.dictionary.SpellingsOf(word))
			}
		}
		got, err := tr.solver().Distances(t.Context(), tr.from)
		must(t, err)
		if !slices.Equal(got, want) {
			tr.fail("Distances", "", got, want)
		}
	})
}
