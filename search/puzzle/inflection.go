package puzzle

import (
	"strings"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// isInflection reports whether a word is another of the dictionary with a regular English ending.
func isInflection(ix *index.Index, word string) bool {
	for _, rule := range [][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}, {"ed", ""}, {"ed", "e"}, {"ied", "y"}, {"ing", ""}, {"ing", "e"}} {
		stem, hasEnding := strings.CutSuffix(word, rule[0])
		if stem += rule[1]; !hasEnding || len(stem) < 2 || strings.HasSuffix(word, "ss") {
			continue
		}
		// A length that cannot be read only costs the schedule some variety.
		if words, err := ix.Lexicon(spelling.Count(stem)); err == nil {
			if _, listed := words.Find(stem); listed {
				return true
			}
		}
	}
	return false
}
