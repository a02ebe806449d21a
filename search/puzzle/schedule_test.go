package puzzle

import (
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
	anyWord := func() string { return sorted[random.IntN(len(sorted))] }
	// A factor of IntN(2) leaves a choice unset in half of the plans.
	someWords := func() []string {
		var list []string
		for range random.IntN(2) * random.IntN(4) {
			list = append(list, anyWord())
		}
		return list
	}
	lowestPar := 1 + random.IntN(3)
	fixedEnd := anyWord()
	plan := Plan{
		Options: Options{
			Length: spelling.Count(fixedEnd),
			Count:  moreThanExist,
			Seed:   random.Uint64(),
			Top:    random.IntN(2) * random.IntN(8),
			Unique: random.IntN(4) == 0,
		},
		Pars:   []Par{{Min: lowestPar, Max: lowestPar + random.IntN(2)*random.IntN(4)}},
		Varied: random.IntN(2) == 0,
		Moves:  search.Moves(oracle.Moves()[random.IntN(5)]),
		Avoid:  someWords(),
		Hide:   someWords(),
	}
	for range random.IntN(2) * len(words) {
		plan.Used = append(plan.Used, Pair{anyWord(), anyWord()})
	}
	if random.IntN(3) == 0 {
		plan.MaxLength = plan.Length + random.IntN(3)
		plan.Length = max(plan.Length-random.IntN(2), 1)
	}
	if random.IntN(4) == 0 {
		for range 2 * len(words) {
			plan.Clued = append(plan.Clued, anyWord())
		}
	}
	switch random.IntN(5) {
	case 0:
		plan.From = fixedEnd
	case 1:
		plan.To = fixedEnd
	}
	return plan
}

// A score is the par of a puzzle, and the number of its ladders.
type score struct{ par, ladders int }

func scoreOf(p Puzzle) score { return score{par: p.Steps, ladders: int(p.Ladders.Int64())} }

// possiblePuzzles returns the score of each puzzle that a plan allows, by its ends in order.
func possiblePuzzles(words oracle.Words, graph oracle.Graph, plan Plan) map[Pair]score {
	par := plan.Pars[0]
	isShowable := func(ladder []string) bool { return mayShow(words, ladder, plan) }
	puzzles := map[Pair]score{}
	for from := range words {
		for to, steps := range graph.Distances(from) {
			if from >= to || steps < par.Min || steps > par.Max || !allowsEnds(plan, from, to) {
				continue
			}
			ladders := graph.Ladders(from, to)
			if plan.Unique && len(ladders) > 1 {
				continue
			}
			if slices.ContainsFunc(ladders, isShowable) {
				puzzles[Pair{from, to}] = score{par: steps, ladders: len(ladders)}
			}
		}
	}
	return puzzles
}

// allowsEnds reports whether a plan allows two words as a puzzle's ends, in some order.
func allowsEnds(plan Plan, a, b string) bool {
	fixedEnd := plan.From + plan.To
	shorter := min(spelling.Count(a), spelling.Count(b))
	longer := max(spelling.Count(a), spelling.Count(b))
	haveLength := shorter >= plan.Length && longer <= max(plan.Length, plan.MaxLength)
	haveFixedEnd := fixedEnd == "" || a == fixedEnd || b == fixedEnd
	areUsed := slices.Contains(plan.Used, Pair{a, b}) || slices.Contains(plan.Used, Pair{b, a})
	return haveLength && haveFixedEnd && !areUsed
}

// mayShow reports whether a plan allows a ladder as an answer.
func mayShow(words oracle.Words, ladder []string, plan Plan) bool {
	fixedEnd := plan.From + plan.To
	for _, word := range ladder {
		isUnshown := slices.Contains(plan.Avoid, word) || slices.Contains(plan.Hide, word)
		isTooRare := plan.Top > 0 && words[word] > plan.Top && word != fixedEnd
		isUnclued := plan.Clued != nil && !slices.Contains(plan.Clued, word)
		if isUnshown || isTooRare || isUnclued {
			return false
		}
	}
	return true
}

// keepsFixedEnd reports whether a puzzle has the start or the target that its plan fixes.
func keepsFixedEnd(p Puzzle, plan Plan) bool {
	keepsStart := plan.From == "" || p.From == plan.From
	keepsTarget := plan.To == "" || p.To == plan.To
	return keepsStart && keepsTarget
}

func TestEveryPlanGivesExactlyThePuzzlesThatExist(t *testing.T) {
	checked := 0
	for seed := range uint64(1200) {
		random := rand.New(rand.NewPCG(seed, 1))
		words, _ := oracle.Random(random)
		if len(words) > 45 {
			continue
		}
		ix := words.Index(t)
		plan := randomPlan(random, words)
		isLegal := func(word string) bool { return !slices.Contains(plan.Avoid, word) }
		graph := words.Graph("", string(plan.Moves)).Only(isLegal)

		puzzles, err := Schedule(t.Context(), ix, plan)
		if !errors.Is(err, ErrTooFew) {
			t.Fatalf("seed %d, %+v: %v", seed, plan, err)
		}
		got := map[Pair]score{}
		for _, p := range puzzles {
			if !isAnswered(p, graph) || !keepsFixedEnd(p, plan) || !mayShow(words, p.Ladder, plan) {
				t.Fatalf("seed %d, %+v: a bad answer: %+v", seed, plan, p)
			}
			got[endsOf(p)] = scoreOf(p)
		}
		if len(got) != len(puzzles) {
			t.Fatalf("seed %d: %d puzzles have only %d pairs", seed, len(puzzles), len(got))
		}
		if want := possiblePuzzles(words, graph, plan); !maps.Equal(got, want) {
			t.Fatalf("seed %d, %+v:\n got %v\nwant %v", seed, plan, got, want)
		}
		if len(puzzles) > 0 {
			checkGrading(t, ix, plan, puzzles)
		}
		checked += len(puzzles)
	}
	if checked < 1500 {
		t.Errorf("only %d puzzles were checked", checked)
	}
}

// checkGrading checks that a plan's puzzles score the same when they are handed back as its Pairs.
func checkGrading(t *testing.T, ix *index.Index, plan Plan, puzzles []Puzzle) {
	t.Helper()
	plan.From = ""
	plan.To = ""
	for _, p := range puzzles {
		plan.Pairs = append(plan.Pairs, Pair{p.From, p.To})
	}
	again, err := Schedule(t.Context(), ix, plan)
	scoreAlike := func(a, b Puzzle) bool { return scoreOf(a) == scoreOf(b) }
	if err != nil || !slices.EqualFunc(again, puzzles, scoreAlike) {
		t.Fatalf("%+v: grading the same pairs gave %v, %v", plan, again, err)
	}
}

func englishIndex(t *testing.T) *index.Index {
	t.Helper()
	list, err := english.Read(t.Context())
	must(t, err)
	ix, err := index.New(t.Context(), list, index.Options{})
	must(t, err)
	return ix
}

func TestAYearOfDailyPuzzles(t *testing.T) {
	ix := englishIndex(t)
	week := []Par{{3, 3}, {4, 4}, {4, 4}, {5, 5}, {5, 5}, {6, 6}, {7, 7}}
	for seed := range uint64(4) {
		puzzles, err := Schedule(t.Context(), ix, Plan{
			Options: Options{Length: 4 + int(seed%2), Count: 365, Seed: seed},
			Pars:    week,
			Daily:   time.Date(2027, time.January, 4, 0, 0, 0, 0, time.UTC),
			Hide:    english.Unfit(),
		})
		must(t, err)
		if puzzles[0].Date != "2027-01-04" || puzzles[364].Date != "2028-01-03" {
			t.Errorf("seed %d: the year runs from %s to %s", seed, puzzles[0].Date, puzzles[364].Date)
		}
		var ends []string
		for day, p := range puzzles {
			if want := week[day%7].Min; p.Steps != want {
				t.Errorf("seed %d, day %d: %+v, want par %d", seed, day, p, want)
			}
			ends = append(ends, p.From, p.To)
		}
		checkVariety(t, seed, ends)
	}
}

// checkVariety checks that no end is used more than three times, and that at most a tenth look plural.
func checkVariety(t *testing.T, seed uint64, ends []string) {
	t.Helper()
	uses := map[string]int{}
	plurals := 0
	for _, end := range ends {
		uses[end]++
		if uses[end] > 3 {
			t.Errorf("seed %d: %q is used %d times", seed, end, uses[end])
		}
		if strings.HasSuffix(end, "s") && !strings.HasSuffix(end, "ss") {
			plurals++
		}
	}
	if plurals > len(ends)/10 {
		t.Errorf("seed %d: %d of %d ends are in -s", seed, plurals, len(ends))
	}
}

func TestAUsedPairIsNamedAsUsedThoughAnEndIsHidden(t *testing.T) {
	pairs := []Pair{{"cat", "cot"}}
	plan := Plan{Pairs: pairs, Used: pairs, Hide: []string{"cot"}}
	_, err := Schedule(t.Context(), oracle.Of("cat", "cot").Index(t), plan)
	if !errors.Is(err, ErrTooFew) || !strings.Contains(err.Error(), "it has been used") {
		t.Errorf("got %v", err)
	}
}

func TestDifficultyRises(t *testing.T) {
	const worstRank = 1000
	base := difficulty(4, 100, worstRank, big.NewInt(4))
	harderByCause := map[string]float64{
		"a higher par":  difficulty(5, 100, worstRank, big.NewInt(4)),
		"a rarer word":  difficulty(4, 200, worstRank, big.NewInt(4)),
		"fewer ladders": difficulty(4, 100, worstRank, big.NewInt(3)),
	}
	for cause, harder := range harderByCause {
		if harder <= base {
			t.Errorf("with %s: %v, from %v", cause, harder, base)
		}
	}
	if hardest := difficulty(4, worstRank, worstRank, big.NewInt(1)); hardest != 9 {
		t.Errorf("the hardest of par 4 is %v", hardest)
	}
}

func TestManyPuzzlesAreTheSameAsFew(t *testing.T) {
	ix := oracle.Cube(4, "a", "b", "c").Index(t)
	plan := Plan{Options: Options{Length: 4, Count: picksPerBatch, Seed: 1}, Pars: []Par{{2, 2}, {3, 4}}}
	few, err := Schedule(t.Context(), ix, plan)
	if err != nil {
		t.Fatal(err)
	}
	plan.Count = moreThanExist
	many, err := Schedule(t.Context(), ix, plan)
	// There are 972 pairs at par 2, and the cycle stops when those run out.
	if !errors.Is(err, ErrTooFew) || len(many) != 2*972 || !reflect.DeepEqual(many[:len(few)], few) {
		t.Errorf("%d puzzles, %v", len(many), err)
	}
}
