package game

import (
	"slices"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// Lengths returns the word lengths that have any ladders, the best for a game first.
// That is the classic four letters, unless few such words have neighbours, as in Korean.
func Lengths(ix *index.Index) []int {
	lengths := []int{}
	playable := slices.DeleteFunc(ix.Info().Lengths, func(l index.LengthInfo) bool { return l.Patterns == 0 })
	slices.SortFunc(playable, func(a, b index.LengthInfo) int { return penaltyOf(a) - penaltyOf(b) })
	for _, l := range playable {
		lengths = append(lengths, l.Length)
	}
	return lengths
}

// penaltyOf says how much worse for a game a length is than four letters with plenty of neighbours.
func penaltyOf(l index.LengthInfo) int {
	const classic = 4
	penalty := max(2*(l.Length-classic), 3*(classic-l.Length))
	isSparse := 5*l.Patterns < l.Words || l.Words < 100
	if isSparse {
		penalty += spelling.MaxLetters
	}
	return penalty
}
