package neighborhood

import (
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// clustering returns the share of the pairs of words that are one edit apart, given how many words each form
// stands for. It groups them by pattern, since a word of Chinese can have thousands of neighbours.
func clustering(wordsOf map[string]int64) float64 {
	type pattern struct{ before, after string }
	const usualLength = 6
	sharing := make(map[pattern]int64, usualLength*len(wordsOf))
	var total, adjacent int64
	for form, words := range wordsOf {
		total += words
		at := 0
		previous := ""
		for letter := range spelling.Letters(form) {
			p := pattern{before: form[:at], after: form[at+len(letter):]}
			adjacent += words * sharing[p]
			sharing[p] += words
			// Losing either of a double letter gives the same word.
			shorter := p.before + p.after
			if others := wordsOf[shorter]; others > 0 && letter != previous && isShortened(form, shorter) {
				adjacent += words * others
			}
			at += len(letter)
			previous = letter
		}
	}
	if total < 2 {
		return 0
	}
	return 2 * float64(adjacent) / (float64(total) * float64(total-1))
}

// isShortened is false where the letters on both sides of the lost one would merge.
func isShortened(form, shorter string) bool {
	growth, _ := spelling.OneEdit(form, shorter)
	return growth < 0
}
