package english

import (
	_ "embed"
	"strings"
)

//go:embed clues.tsv
var clues string

// Clues returns a clue for each of about 2,000 common words of three to five
// letters, for a reader of about eight. They are model-written.
func Clues() map[string]string {
	byWord := map[string]string{}
	for line := range strings.Lines(clues) {
		word, clue, _ := strings.Cut(strings.TrimSpace(line), "\t")
		byWord[word] = clue
	}
	return byWord
}
