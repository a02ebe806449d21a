package main

import (
	"context"
	"fmt"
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
	anagramSteps  = "`--steps --moves change,anagram`"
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
	ranked := b.scratchDictionary("shuffled")
	if err := writeLines(ranked.list, words); err != nil {
		return err
	}
	if err := b.command("build", "--ranked", ranked.list, "-o", ranked.index).exec(ctx, nil); err != nil {
		return err
	}
	ix, err := index.Open(ranked.index)
	if err != nil {
		return err
	}
	defer ix.Close()
	drawn, err := pairs.Draw(ctx, ix, pairCount, seed, 4, 5, 6, 7, 8)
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
		{anagramSteps, batch("--steps", "--moves", "change,anagram")},
		{editSteps, batch("--steps", "--moves", "edit")},
	}
	hasNetworkit := hasModule(ctx, b.networkitPython, "networkit")
	if hasNetworkit {
		peer, err := b.editTrial(ctx, ix, words, drawn)
		if err != nil {
			return err
		}
		engines = append(engines, engine{editPeer, peer})
	}
	engines = append(engines, engine{defaultLadder, batch()}, engine{familiar, batch("--familiar")})
	if hasNetworkit {
		peer, err := b.familiarTrial(ctx, ix, words, drawn)
		if err != nil {
			return err
		}
		engines = append(engines, engine{familiarPeer, peer})
	}
	printHeader("`ladder batch --jobs 1`", "Time per pair")
	timeOf := map[string]time.Duration{}
	if err := timeEngines(ctx, timeOf, rulesRounds, engines); err != nil {
		return err
	}
	b.recordRules(timeOf)
	return nil
}

// recordRules records the targets for the times that timeRules has measured.
func (b *bench) recordRules(timeOf map[string]time.Duration) {
	plain := timeOf[plainSteps]
	for _, name := range []string{avoiding, topHalf, topNearlyAll} {
		b.within(name+", against plain steps", timeOf[name], plain, goal{must: 1.5, aim: 1})
	}
	b.within("Anagram moves against plain steps", timeOf[anagramSteps], plain, goal{must: 2})
	b.within("Edit moves against plain steps", timeOf[editSteps], plain, goal{must: 3, aim: 1.5})
	b.within("`--familiar` against the default ladder", timeOf[familiar], timeOf[defaultLadder], goal{must: 5, aim: 2})
	if timeOf[editPeer] > 0 {
		b.faster("Edit moves against NetworKit", timeOf[editSteps], timeOf[editPeer], goal{must: 1})
		b.faster("`--familiar` against NetworKit", timeOf[familiar], timeOf[familiarPeer], goal{must: 1})
	}
}

// editTrial returns a trial of NetworKit on the graph of edit moves.
func (b *bench) editTrial(ctx context.Context, ix *index.Index, words []string, drawn []pairs.Pair) (trial, error) {
	solver, err := search.New(ix, search.Options{Moves: search.Edit})
	if err != nil {
		return nil, err
	}
	if err := writeEdges(b.path("edits.tsv"), solver, words, nil); err != nil {
		return nil, err
	}
	want := make([]int, len(drawn))
	for i, pair := range drawn {
		result, err := solver.Steps(ctx, pair.From, pair.To)
		if err != nil {
			return nil, err
		}
		want[i] = result.Steps
	}
	return b.networkitTrial("edits.tsv", "component", want), nil
}

// familiarTrial returns a trial of NetworKit on the graph of familiar ladders. An
// edge weighs what both its words cost, which keeps the cheapest ladder the cheapest.
func (b *bench) familiarTrial(ctx context.Context, ix *index.Index, words []string, drawn []pairs.Pair) (trial, error) {
	solver, err := search.New(ix, search.Options{})
	if err != nil {
		return nil, err
	}
	cost := make(map[string]int, len(words))
	for i, word := range words {
		cost[word] = len(words) - 1 + 3*i
	}
	weight := func(from, to string) int { return cost[from] + cost[to] }
	if err := writeEdges(b.path("costs.tsv"), solver, words, weight); err != nil {
		return nil, err
	}
	want := make([]int, len(drawn))
	for i, pair := range drawn {
		result, err := solver.Familiar(ctx, pair.From, pair.To)
		if err != nil {
			return nil, err
		}
		for step := 1; step < len(result.Ladder); step++ {
			want[i] += weight(result.Ladder[step-1], result.Ladder[step])
		}
	}
	return b.networkitTrial("costs.tsv", "component", want), nil
}

// writeEdges writes each edge of a solver's graph once, with its weight unless weight is nil.
func writeEdges(path string, solver *search.Solver, words []string, weight func(from, to string) int) error {
	var edges strings.Builder
	for _, word := range words {
		neighbors, err := solver.Neighbors(word)
		if err != nil {
			return err
		}
		for _, other := range neighbors {
			if other < word {
				continue
			}
			if weight == nil {
				fmt.Fprintln(&edges, word, other)
			} else {
				fmt.Fprintln(&edges, word, other, weight(word, other))
			}
		}
	}
	return writeText(path, edges.String())
}
