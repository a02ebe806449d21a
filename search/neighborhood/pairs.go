package neighborhood

import (
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// countTransposed counts the listed words that some letters give when two adjacent ones change places.
func countTransposed(words *index.Lexicon, letters []string) int {
	count := 0
	for i := 1; i < len(letters); i++ {
		if letters[i-1] == letters[i] {
			continue
		}
		letters[i-1], letters[i] = letters[i], letters[i-1]
		id, listed := words.Find(strings.Join(letters, ""))
		// In a few scripts the swapped text could fall into other letters.
		if listed && slices.Equal(spelling.Split(words.Word(id)), letters) {
			count++
		}
		letters[i-1], letters[i] = letters[i], letters[i-1]
	}
	return count
}

// countAdjacentPairs counts the pairs of some sorted words that are one edit apart.
// It groups them by pattern, since a word of Chinese can have thousands of neighbours.
func countAdjacentPairs(words []string) int64 {
	type pattern struct{ before, after string }
	sharing := make(map[pattern]int64, len(words)*spelling.Count(words[0]))
	var pairs int64
	for _, word := range words {
		at := 0
		previous := ""
		for letter := range spelling.Letters(word) {
			p := pattern{before: word[:at], after: word[at+len(letter):]}
			pairs += sharing[p]
			sharing[p]++
			// Losing either of a double letter gives the same word.
			if letter != previous && holdsShorter(words, word, p.before+p.after) {
				pairs++
			}
			at += len(letter)
			previous = letter
		}
	}
	return pairs
}

// holdsShorter reports whether sorted words hold a text, and that is a word less one letter.
func holdsShorter(words []string, word, text string) bool {
	i, found := slices.BinarySearch(words, text)
	return found && spelling.Compare(word, words[i]) == spelling.Removed
}
