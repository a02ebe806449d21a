package puzzle

import (
	"strings"

	"github.com/wordladder/wordladder/index"
)

// englishEndings pairs each regular ending with what it replaces in the stem.
var englishEndings = []struct{ ending, replaced string }{
	{"s", ""},
	{"es", ""},
	{"ies", "y"},
	{"ed", ""},
	{"ed", "e"},
	{"ied", "y"},
	{"ing", ""},
	{"ing", "e"},
}

// isInflection reports whether a word is another of the dictionary with a regular English ending.
func isInflection(ix *index.Index, word string) bool {
	if strings.HasSuffix(word, "ss") {
		return false
	}
	for _, rule := range englishEndings {
		stem, hasEnding := strings.CutSuffix(word, rule.ending)
		stem += rule.replaced
		if !hasEnding || len(stem) < 2 {
			continue
		}
		// A length that cannot be read only costs the schedule some variety.
		if term, _ := ix.Lookup(stem); term.Listed {
			return true
		}
	}
	return false
}
