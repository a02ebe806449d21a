package puzzle

import (
	"slices"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// GameLengths returns the word lengths that have any ladders, the best for a game first.
// That is the classic four letters, unless few such words have neighbours, as in Korean.
func GameLengths(ix *index.Index) []int {
	lengths := []int{}
	if ix == nil {
		return lengths
	}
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

// bestLengths returns the first few of [GameLengths].
func bestLengths(ix *index.Index) []int {
	const few = 3
	lengths := GameLengths(ix)
	return lengths[:min(len(lengths), few)]
}

// CommonLetters returns, in code-point order, the letters that are not rare in
// the best lengths for a game. It is empty if there are too many for a keyboard.
func CommonLetters(ix *index.Index) ([]string, error) {
	const (
		mostKeys = 48
		// A letter is rare if it is less than one in so many.
		rarestShare = 2500
	)
	uses := map[string]int{}
	total := 0
	for _, length := range bestLengths(ix) {
		words, err := ix.Lexicon(length)
		if err != nil {
			return nil, err
		}
		for id := range index.ID(words.Len()) {
			for letter := range spelling.Letters(words.Form(id)) {
				uses[letter]++
			}
		}
		total += words.Len() * length
	}
	letters := []string{}
	for letter, count := range uses {
		if count*rarestShare >= total {
			letters = append(letters, ix.Letters(index.Term{Form: letter})...)
		}
	}
	if len(letters) > mostKeys {
		return []string{}, nil
	}
	slices.Sort(letters)
	return letters, nil
}
