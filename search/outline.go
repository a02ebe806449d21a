package search

import (
	"cmp"
	"math/big"
	"slices"
)

// A Rung is the words that shortest ladders have at one step.
type Rung struct {
	// Words are the busiest, in code-point order. Others counts the rest.
	Words  []RungWord `json:"words"`
	Others int        `json:"others"`
}

// A RungWord is a word, the share of all the ladders that pass through it, and
// the words that can follow it, among those of the next Rung.
type RungWord struct {
	Word  string   `json:"word"`
	Share float64  `json:"share"`
	Next  []string `json:"next"`
}

// Outline returns the ladders step by step, in a size that suits a picture
// however many they are. Each Rung has at most so many words: that of the
// Result's ladder, and those that the most ladders pass through.
func (l *Ladders) Outline(widest int) []Rung {
	if l.isEmpty() {
		return nil
	}
	shares, rungs := l.sharesByStep()
	outline, kept := make([]Rung, len(rungs)), make([]bool, len(l.words))
	for step, words := range slices.Backward(rungs) {
		l.sort(words)
		weight := func(at place) float64 { return shares[at] + float64(oneIf(l.words[at] == l.Ladder[step])) }
		slices.SortStableFunc(words, func(a, b place) int { return cmp.Compare(weight(b), weight(a)) })
		busiest := words[:min(len(words), max(widest, 1))]
		l.sort(busiest)
		outline[step].Others = len(words) - len(busiest)
		for _, at := range busiest {
			word := RungWord{l.words[at], shares[at], []string{}}
			for _, next := range l.successors(at) {
				if kept[next] {
					word.Next = append(word.Next, l.words[next])
				}
			}
			outline[step].Words, kept[at] = append(outline[step].Words, word), true
		}
	}
	return outline
}

// sharesByStep returns the share of the ladders that pass through each node, and the words at each step.
func (l *Ladders) sharesByStep() (shares []float64, rungs [][]place) {
	counts, steps := l.counts(), make([]int, len(l.words))
	shares, rungs = make([]float64, len(l.words)), make([][]place, l.Steps+1)
	shares[0] = 1
	var part, whole big.Float
	for _, e := range slices.Backward(l.edges) {
		ratio, _ := part.Quo(part.SetInt(&counts[e.to]), whole.SetInt(&counts[e.from])).Float64()
		shares[e.to] += shares[e.from] * ratio
		steps[e.to] = steps[e.from] + oneIf(l.words[e.to] != "")
	}
	for at, word := range l.words {
		if word != "" {
			rungs[steps[at]] = append(rungs[steps[at]], place(at))
		}
	}
	return shares, rungs
}
