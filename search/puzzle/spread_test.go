package puzzle

import (
	"testing"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/index/builtin"
)

func mostUsesInAMonth(puzzles []Puzzle) (most int) {
	for first := range puzzles {
		uses := map[string]int{}
		for _, p := range puzzles[first:min(first+month, len(puzzles))] {
			for _, word := range p.Ladder {
				uses[word]++
				most = max(most, uses[word])
			}
		}
	}
	return most
}

func TestSpreadWearsOutNoWord(t *testing.T) {
	ix, err := builtin.Open(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer ix.Close()
	plan := Plan{Options: Options{Length: 3, Steps: 6, Count: 90, Seed: 1}, Varied: true}
	for _, plan.Spread = range []bool{false, true} {
		puzzles, err := Schedule(t.Context(), ix, plan)
		if most := mostUsesInAMonth(puzzles); err != nil || (most <= mostInAMonth) != plan.Spread {
			t.Errorf("with Spread %v a word shows %d times, %v", plan.Spread, most, err)
		}
	}
}

func TestSpreadHoldsFromOneScheduleToTheNext(t *testing.T) {
	ix, err := builtin.Open(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer ix.Close()
	var all []Puzzle
	for seed := range uint64(4) {
		plan := Plan{Options: Options{Length: 3, Steps: 6, Count: 61, Seed: seed}, Varied: true, Spread: true}
		puzzles, err := Schedule(t.Context(), ix, plan)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, puzzles...)
	}
	if most := mostUsesInAMonth(all); most > mostInAMonth {
		t.Errorf("a word shows %d times", most)
	}
}

func TestSpreadLosesNoPuzzleWhereOneWordJoinsAll(t *testing.T) {
	words := []string{"aaa", "baa", "caa", "daa", "aba", "aca", "ada", "aab", "aac", "aad"}
	list, err := dictionaries.Read(t.Context(), dictionaries.Options{}, dictionaries.Slice("star", words))
	if err != nil {
		t.Fatal(err)
	}
	ix, err := index.New(t.Context(), list, index.Options{})
	if err != nil {
		t.Fatal(err)
	}
	puzzles, err := Schedule(t.Context(), ix, Plan{Options: Options{Length: 3, Steps: 2, Count: 28}, Spread: true})
	if len(puzzles) != 27 || !IsShortfall(err) {
		t.Errorf("got %d puzzles, %v", len(puzzles), err)
	}
}
