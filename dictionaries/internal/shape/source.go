package shape

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/literal"
)

// looksLikeSourceCode reports whether an array of strings is given a name. A list of
// synonyms can have one on each line, so many need the file's extension too.
func (d *detector) looksLikeSourceCode() bool {
	if !strings.ContainsAny(d.sample, "[{(") {
		return false
	}
	const (
		assignment = `(=|\bdefault|\breturn)`
		typeOrCall = `[\w\[\]<>.( ]*\s*`
		bracket    = `[\[{(]`
		comments   = `(\s|//.*|#.*)*`
		quote      = "[\"'`]"
	)
	namedArray := regexp.MustCompile(assignment + typeOrCall + bracket + comments + quote)
	found := len(namedArray.FindAllStringIndex(d.sample, -1))
	if found <= 2 {
		return found > 0
	}
	return isOneOf(d.extension(), "js", "mjs", "cjs", "jsx", "ts", "tsx", "py", "go")
}

// sourceCodeLayout returns the layout that takes the strings of all the arrays, and reports any others.
func (d *detector) sourceCodeLayout(arrays []literal.Array) (*Layout, error) {
	if len(arrays) > 1 {
		d.notes = append(d.notes, fmt.Sprintf("it has %d arrays of strings, and all were read", len(arrays)))
	}
	return d.layoutWithoutColumns("source code, an array of strings", func(p *pass) {
		for s := range literal.Strings(d.text, arrays) {
			entry := Entry{Text: trim(s.Text), Line: s.Line}
			if !s.InArray {
				entry.Skip = OutsideList
			}
			if !p.add(entry) {
				return
			}
		}
	})
}
