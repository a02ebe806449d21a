package search

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/search/internal/oracle"
)

func TestDistancesAgreeWithBruteForce(t *testing.T) {
	forTrials(t, func(tr trial) {
		want := distancesOf(tr.graph.Only(tr.admits).Distances(tr.from))
		got, err := tr.solver().Distances(t.Context(), tr.from)
		must(t, err)
		if !slices.Equal(got, want) {
			tr.fail("Distances", "", got, want)
		}
	})
}

func TestDistancesUpToStopsAtItsBound(t *testing.T) {
	solver := solverFor(t, oracle.Cube(3, "a", "b").Index(t), Options{})
	if all, err := solver.DistancesUpTo(t.Context(), "aaa", 8); err != nil || len(all) != 8 {
		t.Errorf("with room for all: %v, %v", all, err)
	}
	if some, err := solver.DistancesUpTo(t.Context(), "aaa", 7); err == nil {
		t.Errorf("with room for all but one: %v", some)
	}
}

func TestTowardAgreesWithBruteForce(t *testing.T) {
	forTrials(t, func(tr trial) {
		to := tr.pick()
		var want []Distance
		_, reason := tr.shortestLadders(to)
		if reason == "" {
			want = tr.hintsToward(to)
		}
		got, err := tr.solver().Toward(t.Context(), tr.from, to)
		must(t, err)
		if got.Reason != reason || !slices.Equal(got.Neighbors, want) {
			tr.fail("Toward", to, got, want)
		}
	})
}

// hintsToward returns the steps to a target from each neighbour of the start.
func (tr trial) hintsToward(target string) []Distance {
	graph := tr.graphToward(target)
	fromTarget := graph.Distances(target)
	stepsLeft := map[string]int{}
	for _, neighbor := range graph[tr.from] {
		steps, reached := fromTarget[neighbor]
		if !reached {
			steps = Unreachable
		}
		stepsLeft[neighbor] = steps
	}
	return distancesOf(stepsLeft)
}

// This flood is large enough to have all the lengths prepared at once.
func TestALargeFloodFindsEveryWord(t *testing.T) {
	words := oracle.Words{}
	for length := 1; length <= 13; length++ {
		maps.Copy(words, oracle.Cube(length, "a", "é"))
	}
	got, err := solverFor(t, words.Index(t), Options{Moves: Edit}).Distances(t.Context(), "a")
	must(t, err)
	for _, d := range got {
		if want := oracle.EditDistance([]string{"a"}, strings.Split(d.Word, "")); d.Steps != want {
			t.Fatalf("%+v, want %d steps", d, want)
		}
	}
	if len(got) != len(words) {
		t.Errorf("%d words of %d", len(got), len(words))
	}
}
