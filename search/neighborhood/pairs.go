package neighborhood

import (
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

func countTransposed(words *index.Lexicon, letters []string) (count int) {
	for i := 1; i < len(letters); i++ {
		if letters[i-1] == letters[i] {
			continue
		}
		letters[i-1], letters[i] = letters[i], letters[i-1]
		// In a few scripts the swapped text could fall into other letters.
		if id, listed := words.Find(strings.Join(letters, "")); listed && slices.Equal(spelling.Split(words.Word(id)), letters) {
			count++
		}
		letters[i-1], letters[i] = letters[i], letters[i-1]
	}
	return count
}

// countAdjacentPairs takes sorted words, and counts the pairs that are one edit apart.
// It groups them by pattern, since a word of Chinese can have thousands of neighbours.
func countAdjacentPairs(words []string) (pairs int64) {
	type pattern struct{ before, after string }
	sharing := make(map[pattern]int64, len(words)*spelling.Count(words[0]))
	for _, word := range words {
		at, previous := 0, ""
		for letter := range spelling.Letters(word) {
			p := pattern{word[:at], word[at+len(letter):]}
			pairs += sharing[p]
			sharing[p]++
			if letter != previous { // losing either of a double letter gives the same word
				if i, found := slices.BinarySearch(words, p.before+p.after); found && spelling.Compare(word, words[i]) == spelling.Removed {
					pairs++
				}
			}
			at, previous = at+len(letter), letter
		}
	}
	return pairs
}
