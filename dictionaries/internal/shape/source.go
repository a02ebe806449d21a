package shape

import (
	"fmt"
	"regexp"
	"slices"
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
		typeOrCall = `[\w\[\]<>.( \x{a0}]*\s*`
		bracket    = `[\[{(]`
		comments   = `(\s|\x{a0}|//.*|#.*)*`
		quote      = "[\"'`]"
	)
	namedArray := regexp.MustCompile(assignment + typeOrCall + bracket + comments + quote)
	found := len(namedArray.FindAllStringIndex(d.sample, -1))
	if found <= 2 {
		return found > 0
	}
	return isOneOf(d.extension(), "js", "mjs", "cjs", "jsx", "ts", "tsx", "py", "go")
}

// sourceCodeOrTable returns the layout of what looks like source code, which a table's cells may do too.
func (d *detector) sourceCodeOrTable() (*Layout, error) {
	if separator := d.separatorOfTopHeader(); separator != "" {
		return d.tableOrLines(separator)
	}
	arrays, _ := literal.FindArrays(d.text)
	return d.sourceCodeLayout(arrays)
}

// separatorOfTopHeader returns the separator of a header with no code in or above it, or "".
func (d *detector) separatorOfTopHeader() string {
	top := d.sample[:strings.IndexAny(d.sample, "[{(")]
	headerLines := strings.Count(top, "\n")
	for _, separator := range csvSeparators {
		t, _ := d.splitSample(separator)
		if t.header.cells != nil && t.header.number <= headerLines {
			return string(separator)
		}
	}
	return ""
}

// namedArrays returns the arrays of strings that have the column's name, or are within something that has.
// A name in the right case outranks one in another.
func (d *detector) namedArrays() []literal.Array {
	if !d.namesColumn() || d.isNamedAsTable() || !strings.ContainsAny(d.text, "[{(") {
		return nil
	}
	arrays, _ := literal.FindArrays(d.text)
	var exact, inAnyCase []literal.Array
	for _, array := range arrays {
		if slices.Contains(array.Names, d.Column) {
			exact = append(exact, array)
		}
		if findHeading(array.Names, d.Column) >= 0 {
			inAnyCase = append(inAnyCase, array)
		}
	}
	if len(exact) > 0 {
		return exact
	}
	return inAnyCase
}

// namedArraysLayout returns the layout that takes the strings of the arrays that the user named.
func (d *detector) namedArraysLayout(arrays []literal.Array) (*Layout, error) {
	description := "source code, the array " + Quote(d.Column)
	d.Column = ""
	return d.arraysLayout(description, arrays, !d.Strict)
}

// sourceCodeLayout returns the layout that takes the strings of all the arrays, and reports any others.
func (d *detector) sourceCodeLayout(arrays []literal.Array) (*Layout, error) {
	if d.Column != "" && d.Column != "1" {
		return nil, fmt.Errorf("--column %s: no array of strings has that name; it has %s", d.Column, namesOf(arrays))
	}
	if len(arrays) > 1 {
		if d.hasArrayOfIdentifiers(arrays) {
			return nil, fmt.Errorf("not all of its arrays hold words; name one of %s with --column", namesOf(arrays))
		}
		note := fmt.Sprintf("it has %d arrays of strings, and all were read", len(arrays))
		d.found.Notes = append(d.found.Notes, note)
	}
	return d.arraysLayout("source code, an array of strings", arrays, true)
}

// namesOf returns the names of the first few arrays, for a message.
func namesOf(arrays []literal.Array) string {
	const mostNamed = 8
	var names []string
	for _, array := range arrays {
		if len(array.Names) > 0 && len(names) < mostNamed {
			names = append(names, Quote(array.Names[len(array.Names)-1]))
		}
	}
	if len(names) == 0 {
		return "none with a name"
	}
	return strings.Join(slices.Compact(names), ", ")
}

// hasArrayOfIdentifiers reports whether most strings of some array are a program's own names, such as "bestStreak".
func (d *detector) hasArrayOfIdentifiers(arrays []literal.Array) bool {
	// A margin is how many more of an array's strings are identifiers than are not.
	margins := make([]int, len(arrays))
	for s := range literal.Strings(d.text, arrays) {
		if s.Array < 0 {
			continue
		}
		if isIdentifier(s.Text) {
			margins[s.Array]++
		} else {
			margins[s.Array]--
		}
	}
	return slices.Max(margins) > 0
}

func (d *detector) arraysLayout(description string, arrays []literal.Array, reportsOthers bool) (*Layout, error) {
	layout, err := d.layoutWithoutColumns(description, func(p *pass) {
		for s := range literal.Strings(d.text, arrays) {
			entry := Entry{Text: trim(s.Text), Line: s.Line}
			if s.Array < 0 {
				if !reportsOthers {
					continue
				}
				entry.Skip = OutsideList
			}
			if !p.add(entry) {
				return
			}
		}
	})
	if err != nil {
		return nil, err
	}
	return d.countingStructure(layout), nil
}
