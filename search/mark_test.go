package search

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestMarkNamesEveryFault(t *testing.T) {
	solver := solverFor(t, wordsOf("cold cord card ward warm word worm").Index(t), Options{Avoid: []string{"word"}})
	for answer, want := range map[string]Marks{
		"cold cord card ward warm": {Legal: true, Finished: true, Steps: 4},
		"COLD cord":                {Legal: true, Steps: 1},
		"cold":                     {Legal: true},
		"":                         {Fault: WrongStart},
		"cord card ward warm":      {Fault: WrongStart, Steps: 3},
		"cold cord word worm warm": {Fault: Filtered, Steps: 4},
		"cold cold":                {Fault: NotOneStep, Steps: 1, BadSteps: []int{1}},
		"cold c0ld warm":           {Fault: UnknownWord, Steps: 2, Unknown: []string{"c0ld"}, BadSteps: []int{2}},
		"cold wold wald card warm": {
			Fault:    UnknownWord,
			Steps:    4,
			Unknown:  []string{"wold", "wald"},
			BadSteps: []int{3, 4},
		},
	} {
		got, err := solver.Mark(t.Context(), "cold", "warm", strings.Fields(answer))
		must(t, err)
		want.Puzzle = got.Puzzle
		if !reflect.DeepEqual(got, want) || got.Puzzle.Steps != 4 {
			t.Errorf("%q:\n got %+v\nwant %+v", answer, got, want)
		}
	}
}

func TestMarkAgreesWithCheckPuzzleAndBruteForce(t *testing.T) {
	forTrials(t, func(tr trial) {
		to := tr.pick()
		answer := []string{tr.from}
		var badSteps []int
		for step := 1; step <= int(tr.seed%4); step++ {
			next := tr.words.Sorted()[int(tr.seed)*step%len(tr.words)]
			neighbors := tr.graph[answer[step-1]]
			if len(neighbors) > 0 && tr.seed%3 > 0 {
				next = neighbors[0]
			}
			if !slices.Contains(neighbors, next) {
				badSteps = append(badSteps, step)
			}
			answer = append(answer, next)
		}
		solver := tr.solver()
		want, err := solver.CheckPuzzle(t.Context(), tr.from, to, answer)
		must(t, err)
		got, err := solver.Mark(t.Context(), tr.from, to, answer)
		must(t, err)
		agrees := got.Legal == want.Legal && got.Finished == want.Finished && got.Fault == want.Reason
		if !agrees || !slices.Equal(got.BadSteps, badSteps) {
			tr.fail("Mark "+strings.Join(answer, " "), to, got, want)
		}
	})
}
