package search_test

import (
	"io"
	"path/filepath"
	"slices"
	"testing"

	"github.com/wordladder/wordladder/benchmarks"
	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/puzzle"
	"github.com/wordladder/wordladder/search/survey"
)

func errorOf[T any](_ T, err error) error { return err }

func TestNilArgumentsAndAZeroSolverGiveErrors(t *testing.T) {
	ctx := t.Context()
	zero := new(search.Solver)
	nilStream := dictionaries.Stream("nil", nil)
	errs := map[string]error{
		"search.New":        errorOf(search.New(nil, search.Options{})),
		"index.New":         errorOf(index.New(ctx, nil, index.Options{})),
		"index.Build":       index.Build(ctx, filepath.Join(t.TempDir(), "x"), nil, index.Options{}),
		"dictionaries.Read": errorOf(dictionaries.Read(ctx, dictionaries.Options{}, nilStream)),
		"puzzle.Generate":   errorOf(puzzle.Generate(ctx, nil, puzzle.Options{Length: 3, Steps: 3, Count: 1})),
		"survey.Stats":      errorOf(survey.Stats(ctx, nil, survey.Options{})),
		"Export's index":    survey.Export(ctx, io.Discard, nil, survey.TSV, 0),
		"Export's writer":   survey.Export(ctx, nil, new(index.Index), survey.TSV, 0),
		"Compare":           errorOf(benchmarks.Compare(ctx, nil, benchmarks.Options{})),
		"Steps":             errorOf(zero.Steps(ctx, "cat", "cot")),
		"Solve":             errorOf(zero.Solve(ctx, "cat", "cot")),
		"Familiar":          errorOf(zero.Familiar(ctx, "cat", "cot")),
		"Shortest":          errorOf(zero.Shortest(ctx, "cat", "cot")),
		"Toward":            errorOf(zero.Toward(ctx, "cat", "cot")),
		"Check":             errorOf(zero.Check(ctx, []string{"cat", "cot"})),
		"Distances":         errorOf(zero.Distances(ctx, "cat")),
		"Neighbors":         errorOf(zero.Neighbors("cat")),
		"CountNeighbors":    errorOf(zero.CountNeighbors("cat")),
		"Match":             errorOf(zero.Match("c_t")),
		"Suggest":           errorOf(zero.Suggest("cat")),
	}
	for name, err := range errs {
		if err == nil {
			t.Errorf("%s succeeded", name)
		}
	}
}

func TestZeroLaddersAreEmpty(t *testing.T) {
	for _, ladders := range []*search.Ladders{nil, {}} {
		if count := ladders.Count(); count.Sign() != 0 {
			t.Errorf("%v counts %v ladders", ladders, count)
		}
		if all := slices.Collect(ladders.All()); len(all) > 0 {
			t.Errorf("%v lists %v", ladders, all)
		}
		if err := ladders.WriteDOT(io.Discard); err != nil {
			t.Errorf("%v cannot be drawn: %v", ladders, err)
		}
	}
}

func TestAZeroIndexIsEmpty(t *testing.T) {
	ix := new(index.Index)
	solver, err := search.New(ix, search.Options{Moves: search.Edit})
	if err != nil {
		t.Fatal(err)
	}
	if err := ix.Verify(t.Context(), index.Options{}); err != nil {
		t.Errorf("verifying: %v", err)
	}
	for _, ix := range []*index.Index{ix, nil} {
		if err := ix.Close(); err != nil {
			t.Errorf("closing: %v", err)
		}
	}
	result, err := solver.Solve(t.Context(), "Cat", "cot")
	if err != nil || result.Reason != search.UnknownWord {
		t.Errorf("%+v, %v", result, err)
	}
	result, err = solver.Solve(t.Context(), "c*t", "cot")
	if err == nil || result.Found() {
		t.Errorf("beside an error: %+v, %v", result, err)
	}
}
