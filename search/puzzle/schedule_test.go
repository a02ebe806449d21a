package puzzle

import (
	"cmp"
	"errors"
	"maps"
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordladder/wordladder/dictionaries/english"
	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/internal/oracle"
)

func randomPlan(random *rand.Rand, words oracle.Words) Plan {
	sorted := words.Sorted()
	word := func() string { return sorted[random.IntN(len(sorted))] }
	some := func() (list []string) {
		for range random.IntN(2) * random.IntN(4) {
			list = append(list, word())
		}
		return list
	}
	low, fixed := 1+random.IntN(3), word()
	plan := Plan{
		Options: Options{Length: spelling.Count(fixed), Count: 1 << 30, Seed: random.Uint64(), Top: random.IntN(2) * random.IntN(8), Unique: random.IntN(4) == 0},
		Pars:    []Par{{low, low + random.IntN(2)*random.IntN(4)}}, Varied: random.IntN(2) == 0,
		Moves: []search.Moves{search.Change, search.Edit}[random.IntN(2)], Avoid: some(), Hide: some(),
	}
	for range random.IntN(2) * len(words) {
		plan.Used = append(plan.Used, Pair{word(), word()})
	}
	switch random.IntN(5) {
	case 0:
		plan.From = fixed
	case 1:
		plan.To = fixed
	}
	return plan
}

// possible returns the par and the number of ladders of each puzzle that a plan allows, by its ends in order.
func possible(words oracle.Words, graph oracle.Graph, plan Plan) map[Pair][2]int {
	fixed, puzzles := plan.From+plan.To, map[Pair][2]int{}
	for from := range words {
		for to, steps := range graph.Distances(from) {
			if from >= to || steps < plan.Pars[0].Min || steps > plan.Pars[0].Max || spelling.Count(from) != plan.Length || spelling.Count(to) != plan.Length ||
				fixed != "" && from != fixed && to != fixed || slices.Contains(plan.Used, Pair{from, to}) || slices.Contains(plan.Used, Pair{to, from}) {
				continue
			}
			ladders := graph.Ladders(from, to)
			if slices.ContainsFunc(ladders, func(l []string) bool { return mayShow(words, l, plan) }) && (!plan.Unique || len(ladders) == 1) {
				puzzles[Pair{from, to}] = [2]int{steps, len(ladders)}
			}
		}
	}
	return puzzles
}

func mayShow(words oracle.Words, ladder []string, plan Plan) bool {
	return !slices.ContainsFunc(ladder, func(word string) bool {
		return slices.Contains(plan.Avoid, word) || slices.Contains(plan.Hide, word) || plan.Top > 0 && words[word] > plan.Top && word != plan.From+plan.To
	})
}

func TestEveryPlanGivesExactlyThePuzzlesThatExist(t *testing.T) {
	found := 0
	for seed := range uint64(700) {
		random := rand.New(rand.NewPCG(seed, 1))
		words, _ := oracle.Random(random)
		if len(words) > 45 {
			continue
		}
		ix, plan := words.Index(t), randomPlan(random, words)
		graph := words.Graph("", plan.Moves == search.Edit).Only(func(word string) bool { return !slices.Contains(plan.Avoid, word) })
		puzzles, err := Schedule(t.Context(), ix, plan)
		got, graded := map[Pair][2]int{}, plan
		for _, p := range puzzles {
			got[Pair{min(p.From, p.To), max(p.From, p.To)}], graded.Pairs = [2]int{p.Steps, int(p.Ladders.Int64())}, append(graded.Pairs, Pair{p.From, p.To})
			if len(p.Ladder) != p.Steps+1 || p.Ladder[0] != cmp.Or(plan.From, p.From) || p.Ladder[p.Steps] != cmp.Or(plan.To, p.To) ||
				!graph.IsLadder(p.Ladder) || !mayShow(words, p.Ladder, plan) {
				t.Fatalf("seed %d, %+v: a bad answer: %+v", seed, plan, p)
			}
		}
		if want := possible(words, graph, plan); !errors.Is(err, ErrTooFew) || len(got) != len(puzzles) || !maps.Equal(got, want) {
			t.Fatalf("seed %d, %+v: %v\n got %v\nwant %v", seed, plan, err, got, want)
		}
		if graded.From, graded.To, found = "", "", found+len(puzzles); len(puzzles) > 0 {
			again, err := Schedule(t.Context(), ix, graded)
			if err != nil || !slices.EqualFunc(again, puzzles, func(a, b Puzzle) bool { return a.Steps == b.Steps && a.Ladders.Cmp(b.Ladders) == 0 }) {
				t.Fatalf("seed %d: grading the same pairs gave %v, %v", seed, again, err)
			}
		}
	}
	if found < 1500 {
		t.Errorf("only %d puzzles were checked", found)
	}
}

func englishIndex(t *testing.T) *index.Index {
	t.Helper()
	ix, err := index.OpenCached(t.Context(), "", english.Read)
	if err != nil {
		t.Fatal(err)
	}
	return ix
}

func TestAYearOfDailyPuzzles(t *testing.T) {
	ix, week := englishIndex(t), []Par{{3, 3}, {4, 4}, {4, 4}, {5, 5}, {5, 5}, {6, 6}, {7, 7}}
	for seed := range uint64(4) {
		plan := Plan{Options: Options{Length: 4 + int(seed%2), Count: 365, Seed: seed}, Pars: week, Daily: time.Date(2027, 1, 4, 0, 0, 0, 0, time.UTC), Hide: english.Unfit()}
		puzzles, err := Schedule(t.Context(), ix, plan)
		if err != nil || puzzles[0].Date != "2027-01-04" || puzzles[364].Date != "2028-01-03" {
			t.Fatal(len(puzzles), err)
		}
		uses, plurals := map[string]int{}, 0
		for day, p := range puzzles {
			for _, end := range []string{p.From, p.To} {
				if uses[end]++; strings.HasSuffix(end, "s") && !strings.HasSuffix(end, "ss") {
					plurals++
				}
			}
			if p.Steps != week[day%7].Min || max(uses[p.From], uses[p.To]) > 3 || plurals > 73 {
				t.Fatalf("seed %d, day %d: %+v, after %d ends in -s", seed, day, p, plurals)
			}
		}
	}
}

func TestOmitOnlyLeavesPuzzlesOut(t *testing.T) {
	ix, options, unfit := englishIndex(t), Options{Length: 4, Steps: 5, Count: 365, Seed: 2027}, english.Unfit()
	all, allErr := Generate(t.Context(), ix, options)
	fit, fitErr := Schedule(t.Context(), ix, Plan{Options: options, Omit: unfit})
	all = slices.DeleteFunc(all, func(p Puzzle) bool {
		return slices.ContainsFunc(p.Ladder, func(word string) bool { return slices.Contains(unfit, word) })
	})
	if err := errors.Join(allErr, fitErr); err != nil || len(fit) != 365 || len(all) == 365 || !reflect.DeepEqual(fit[:len(all)], all) {
		t.Errorf("%d of %d, %v", len(all), len(fit), err)
	}
}

func TestDifficultyRises(t *testing.T) {
	base := difficulty(4, 100, 1000, big.NewInt(4))
	for cause, harder := range map[string]float64{
		"par": difficulty(5, 100, 1000, big.NewInt(4)), "rarity": difficulty(4, 200, 1000, big.NewInt(4)), "fewness": difficulty(4, 100, 1000, big.NewInt(3)),
	} {
		if harder <= base {
			t.Errorf("with %s: %v, from %v", cause, harder, base)
		}
	}
	if hardest := difficulty(4, 1000, 1000, big.NewInt(1)); hardest != 9 {
		t.Errorf("the hardest of par 4 is %v", hardest)
	}
}

func TestWorksheetKeepsWordsAsTextAndAnswersApart(t *testing.T) {
	var page strings.Builder
	err := WriteWorksheet(&page, []Puzzle{{From: "<a", To: "&b", Steps: 2, Ladder: []string{"<a", "<b", "&b"}}})
	sheet, answers, _ := strings.Cut(page.String(), `<section class="answers">`)
	if err != nil || strings.Count(sheet, "<span></span>") != 2 || !strings.Contains(sheet, "<span>&lt;</span><span>a</span>") || !strings.Contains(answers, "&lt;a – &lt;b – &amp;b") {
		t.Errorf("%v\n%s", err, &page)
	}
}
