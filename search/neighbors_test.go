package search

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/search/internal/oracle"
)

func TestNeighborsAgreeWithBruteForce(t *testing.T) {
	forTrials(t, func(tr trial) {
		want := tr.graph.Only(tr.admits)[tr.from]
		got, err := tr.solver().Neighbors(tr.from)
		must(t, err)
		if !slices.Equal(got, want) {
			tr.fail("Neighbors", "", got, want)
		}
	})
}

func TestCountNeighborsAgreesWithBruteForce(t *testing.T) {
	forTrials(t, func(tr trial) {
		want := NeighborCount{Word: tr.from}
		editGraph := tr.dictionary.Graph(tr.from, "edit").Only(tr.admits)
		for _, word := range editGraph[tr.from] {
			switch tr.dictionary.Length(word) - tr.dictionary.Length(tr.from) {
			case 0:
				want.Changed++
			case 1:
				want.Added++
			case -1:
				want.Removed++
			}
		}
		if tr.options.Moves.Rearranges() {
			want.Rearranged = new(len(tr.dictionary.Graph(tr.from, "anagram").Only(tr.admits)[tr.from]))
		}
		got, err := tr.solver().CountNeighbors(tr.from)
		must(t, err)
		if !reflect.DeepEqual(got, want) {
			tr.fail("CountNeighbors", "", got, want)
		}
	})
}

func TestMatchAgreesWithBruteForce(t *testing.T) {
	forTrials(t, func(tr trial) {
		// The bits of the seed say which letters become wildcards.
		pattern := tr.dictionary.Letters(tr.from)
		for i := range pattern {
			if tr.seed>>i&1 == 1 {
				pattern[i] = string(spelling.Wildcards[i%len(spelling.Wildcards)])
			}
		}
		var want []string
		for _, word := range tr.words.Sorted() {
			if tr.admits(word) && slices.EqualFunc(tr.dictionary.Letters(word), pattern, fits) {
				want = append(want, word)
			}
		}
		text := strings.Join(pattern, "")
		if tr.dictionary.Rules.Sounds {
			text = "/" + strings.Join(pattern, " ") + "/"
		}
		got, err := tr.solver().Match(text)
		must(t, err)
		if !slices.Equal(got, want) {
			tr.fail("Match", text, got, want)
		}
	})
}

// fits reports whether a letter fits one place of a pattern.
func fits(letter, wanted string) bool {
	return letter == wanted || strings.ContainsAny(wanted, spelling.Wildcards)
}

func TestSuggest(t *testing.T) {
	ix := oracle.Words{"warm": 1, "wham": 3, "ram": 2, "cold": 1}.Index(t)
	got, err := solverFor(t, ix, Options{}).Suggest("Wram")
	must(t, err)
	if want := []string{"warm", "ram", "wham"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
