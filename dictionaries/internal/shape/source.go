package shape

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/literal"
)

// looksLikeSourceCode wants an array of strings that is given a name. A list of
// synonyms can have one on each line, so many need the file's extension too.
func (d *detector) looksLikeSourceCode() bool {
	if !strings.ContainsAny(d.sample, "[{(") {
		return false
	}
	assigned := regexp.MustCompile(`(=|\bdefault|\breturn)[\w\[\]<>.( ]*\s*[\[{(](\s|//.*|#.*)*["'` + "`]")
	found := len(assigned.FindAllStringIndex(d.sample, -1))
	return found > 0 && (found <= 2 || place(" js mjs cjs jsx ts tsx py go ", d.extension()) >= 0)
}

// sourceCode is the strings of all the arrays. Any others are reported.
func (d *detector) sourceCode(arrays []literal.Array) (*Layout, error) {
	if len(arrays) > 1 {
		d.notes = append(d.notes, fmt.Sprintf("it has %d arrays of strings, and all were read", len(arrays)))
	}
	return d.withoutColumns("source code, an array of strings", func(r *reading) {
		for s := range literal.Strings(d.text, arrays) {
			entry := Entry{Text: trim(s.Text), Line: s.Line}
			if !s.InArray {
				entry.Skip = OutsideList
			}
			if !r.add(entry) {
				return
			}
		}
	})
}
