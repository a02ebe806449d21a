package search

import "testing"

func TestCheckAgreesWithBruteForce(t *testing.T) {
	forTrials(t, func(tr trial) {
		ladder := tr.carelessLadder()
		to := ladder[len(ladder)-1]
		badStep := tr.firstBadStep(ladder)
		got, err := tr.solver().Check(t.Context(), ladder)
		must(t, err)
		if got.Step != badStep || got.Legal != (badStep == 0) {
			tr.fail("Check", to, got, ladder)
		}
		if par := tr.stepsTo(to); got.Legal && got.Par != par {
			tr.fail("Check's par", to, got, par)
		}
	})
}

// carelessLadder returns up to four steps from the start, which ignore the filters and at times leap.
func (tr trial) carelessLadder() []string {
	leaps := tr.seed%7 == 0
	ladder := []string{tr.from}
	for step := range 1 + int(tr.seed%4) {
		neighbors := tr.graph[ladder[step]]
		if leaps || len(neighbors) == 0 {
			ladder = append(ladder, tr.pick())
		} else {
			ladder = append(ladder, neighbors[int(tr.seed)%len(neighbors)])
		}
	}
	return ladder
}

// firstBadStep returns the first step that breaks the rules, counted from 1, or 0 if none does.
func (tr trial) firstBadStep(ladder []string) int {
	last := len(ladder) - 1
	graph := tr.graph.Only(tr.admits)
	for step := 1; step <= last; step++ {
		if step == last {
			graph = tr.graphToward(ladder[last])
		}
		if !graph.IsLadder(ladder[step-1 : step+1]) {
			return step
		}
	}
	return 0
}

// stepsTo returns the length of a shortest ladder from the start, or Unreachable.
func (tr trial) stepsTo(to string) int {
	ladders, reason := tr.shortestLadders(to)
	if reason != "" {
		return Unreachable
	}
	return stepsOf(ladders[0])
}

func TestCheckPuzzleAgreesWithBruteForce(t *testing.T) {
	forTrials(t, func(tr trial) {
		to := tr.pick()
		ladder := tr.legalLadder()
		par := max(tr.stepsTo(to), 0)
		rest := tr
		rest.from = ladder[len(ladder)-1]
		left := rest.stepsTo(to)

		solver := tr.solver()
		got, err := solver.CheckPuzzle(t.Context(), tr.from, to, ladder)
		must(t, err)
		if want := (Verdict{Legal: true, Steps: stepsOf(ladder), Par: par}); got.Verdict != want {
			tr.fail("CheckPuzzle", to, got.Verdict, want)
		}
		if got.Left != left || got.Finished != (left == 0) {
			tr.fail("CheckPuzzle's steps left", to, got, left)
		}

		got, err = solver.CheckPuzzle(t.Context(), tr.from, to, []string{tr.from + "x"})
		must(t, err)
		if got.Reason != WrongStart {
			tr.fail("CheckPuzzle", to, got, WrongStart)
		}
	})
}

// legalLadder returns up to three steps from the start, which keep to the rules.
func (tr trial) legalLadder() []string {
	graph := tr.graph.Only(tr.admits)
	ladder := []string{tr.from}
	for step := range int(tr.seed % 4) {
		neighbors := graph[ladder[step]]
		if len(neighbors) == 0 {
			break
		}
		ladder = append(ladder, neighbors[int(tr.seed)%len(neighbors)])
	}
	return ladder
}

func TestCheckReadsNoFurtherThanTheFirstBadStep(t *testing.T) {
	solver := solverFor(t, damagedIn(t, wordsOf("cat cot dog coaster"), "coaster"), Options{})
	ladder := []string{"cat", "dog", "coaster"}
	verdict, err := solver.Check(t.Context(), ladder)
	if err != nil || verdict.Step != 1 {
		t.Errorf("Check: %+v, %v", verdict, err)
	}
	progress, err := solver.CheckPuzzle(t.Context(), "cat", "cot", ladder)
	if err != nil || progress.Step != 1 {
		t.Errorf("CheckPuzzle: %+v, %v", progress, err)
	}
}
