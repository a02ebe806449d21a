package handout

import (
	"slices"
	"strings"
	"testing"
)

func TestShuffleMovesEveryClue(t *testing.T) {
	inOrder := strings.Split("abcdefgh", "")
	for count := 2; count <= len(inOrder); count++ {
		clues := slices.Clone(inOrder[:count])
		derange(clues, "a ladder")
		for i, clue := range clues {
			if clue == inOrder[i] || !slices.Contains(clues, inOrder[i]) {
				t.Fatalf("%v is no derangement", clues)
			}
		}
	}
}
