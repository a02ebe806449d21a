package search

import (
	"cmp"
	"slices"

	"github.com/wordladder/wordladder/search/internal/engine"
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
	shares := l.dag.Shares()
	wordsByStep := l.dag.WordsByStep()
	outline := make([]Rung, len(wordsByStep))
	kept := make([]bool, l.dag.Places())
	// The last step goes first, so that a word's successors are chosen before it is.
	for step, words := range slices.Backward(wordsByStep) {
		busiest := l.busiest(words, step, shares, max(widest, 1))
		outline[step].Others = len(words) - len(busiest)
		for _, at := range busiest {
			word := RungWord{Word: l.dag.Word(at), Share: shares[at], Next: []string{}}
			for _, next := range l.dag.Successors(at) {
				if kept[next] {
					word.Next = append(word.Next, l.dag.Word(next))
				}
			}
			outline[step].Words = append(outline[step].Words, word)
			kept[at] = true
		}
	}
	return outline
}

// busiest returns at most so many of one step's words, in code-point order.
func (l *Ladders) busiest(words []engine.Place, step int, shares []float64, most int) []engine.Place {
	weight := func(word engine.Place) float64 {
		if l.isChosen(word, step) {
			return shares[word] + 1
		}
		return shares[word]
	}
	slices.SortStableFunc(words, func(a, b engine.Place) int { return cmp.Compare(weight(b), weight(a)) })
	busiest := words[:min(len(words), most)]
	l.dag.Sort(busiest)
	return busiest
}
