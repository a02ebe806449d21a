package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wordladder/wordladder/benchmarks/internal/pairs"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
)

const (
	rulesRounds  = 5
	rulesRepeats = 50

	plainSteps    = "`--steps`"
	avoiding      = "`--steps --avoid`, one word of each length"
	topHalf       = "`--steps --top`, the commoner half"
	topNearlyAll  = "`--steps --top`, all but 100 words"
	editSteps     = "`--steps --moves edit`"
	editPeer      = "NetworKit `BidirectionalBFS` on the edit graph"
	defaultLadder = "The default ladder"
	familiar      = "`--familiar`"
	familiarPeer  = "NetworKit `BidirectionalDijkstra`"
)

// timeRules times warm queries under the rules of a game, on English with shuffled ranks.
func (b *bench) timeRules(ctx context.Context) error {
	words, err := shuffledWords(b.english.list)
	if err != nil {
		return err
	}
	ranked := dictionary{b.path("shuffled.txt"), b.path("shuffled.ladder")}
	if err := errors.Join(writeLines(ranked.list, words), b.command("build", "--ranked", ranked.list, "-o", ranked.index).exec(ctx, nil)); err != nil {
		return err
	}
	ix, err := index.Open(ranked.index)
	if err != nil {
		return err
	}
	defer ix.Close()
	drawn, err := pairs.Draw(ix, pairCount, seed, 4, 5, 6, 7, 8)
	if err != nil {
		return err
	}
	if err := b.writePairs(drawn, rulesRepeats); err != nil {
		return err
	}
	batch := func(flags ...string) trial {
		return b.timePerPair(ranked, rulesRepeats, append(flags, "--jobs", "1")...)
	}
	engines := []engine{
		{plainSteps, batch("--steps")},
		{avoiding, batch("--steps", "--avoid", "card,stare,batter,letters,stalking")},
		{topHalf, batch("--steps", "--top", strconv.Itoa(len(words)/2))},
		{topNearlyAll, batch("--steps", "--top", strconv.Itoa(len(words)-100))},
		{editSteps, batch("--steps", "--moves", "edit")},
		{defaultLadder, batch()},
		{familiar, batch("--familiar")},
	}
	if hasModule(ctx, b.networkitPython, "networkit") {
		edits, editsErr := b.editPeer(ctx, ix, words, drawn)
		costs, costsErr := b.familiarPeer(ctx, ix, words, drawn)
		if err := errors.Join(editsErr, costsErr); err != nil {
			return err
		}
		engines = append(slices.Insert(engines, 5, engine{editPeer, edits}), engine{familiarPeer, costs})
	}
	printHeader("`ladder batch --jobs 1`", "Time per pair")
	timeOf := map[string]time.Duration{}
	if err := timeEngines(ctx, timeOf, rulesRounds, engines); err != nil {
		return err
	}
	for _, name := range []string{avoiding, topHalf, topNearlyAll} {
		b.within(name+", against plain steps", timeOf[name], timeOf[plainSteps], 1.5, 1)
	}
	b.within("Edit moves against plain steps", timeOf[editSteps], timeOf[plainSteps], 3, 1.5)
	b.within("`--familiar` against the default ladder", timeOf[familiar], timeOf[defaultLadder], 5, 2)
	if timeOf[editPeer] > 0 {
		b.faster("Edit moves against NetworKit", timeOf[editSteps], timeOf[editPeer], 1, 0)
		b.faster("`--familiar` against NetworKit", timeOf[familiar], timeOf[familiarPeer], 1, 0)
	}
	return nil
}

func shuffledWords(list string) ([]string, error) {
	text, err := os.ReadFile(list)
	words := strings.Fields(string(text))
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	return words, err
}

func (b *bench) editPeer(ctx context.Context, ix *index.Index, words []string, drawn []pairs.Pair) (trial, error) {
	solver, err := search.New(ix, search.Options{Moves: search.Edit})
	if err != nil {
		return nil, err
	}
	return b.peerOn(ctx, "edits.tsv", solver, solver.Steps, words, drawn, nil)
}

// familiarPeer weighs each edge by both its words, which keeps the cheapest ladder the cheapest.
func (b *bench) familiarPeer(ctx context.Context, ix *index.Index, words []string, drawn []pairs.Pair) (trial, error) {
	solver, err := search.New(ix, search.Options{})
	if err != nil {
		return nil, err
	}
	cost := make(map[string]int, len(words))
	for i, word := range words {
		cost[word] = len(words) - 1 + 3*i
	}
	return b.peerOn(ctx, "costs.tsv", solver, solver.Familiar, words, drawn, func(from, to string) int { return cost[from] + cost[to] })
}

// peerOn gives NetworKit a solver's graph, with weights unless those are nil, and holds it to the solver's answers.
func (b *bench) peerOn(ctx context.Context, name string, solver *search.Solver, find func(context.Context, string, string) (search.Result, error),
	words []string, drawn []pairs.Pair, weight func(from, to string) int,
) (trial, error) {
	var edges bytes.Buffer
	for _, word := range words {
		neighbors, err := solver.Neighbors(word)
		if err != nil {
			return nil, err
		}
		for _, other := range slices.DeleteFunc(neighbors, func(other string) bool { return other < word }) {
			if fmt.Fprint(&edges, word, " ", other); weight != nil {
				fmt.Fprint(&edges, " ", weight(word, other))
			}
			fmt.Fprintln(&edges)
		}
	}
	want := make([]int, len(drawn))
	for i, pair := range drawn {
		result, err := find(ctx, pair.From, pair.To)
		if err != nil {
			return nil, err
		}
		if weight == nil {
			want[i] = result.Steps
		}
		for step := 1; step < len(result.Ladder); step++ {
			want[i] += weight(result.Ladder[step-1], result.Ladder[step])
		}
	}
	return b.networkit(name, "component", want), os.WriteFile(b.path(name), edges.Bytes(), 0o644)
}
