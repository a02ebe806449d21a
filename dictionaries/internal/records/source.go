package records

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
)

// claimSource claims an exercise, or a text that has an array of strings or an object and whose lines could be code.
func claimSource(d *document) (*Table, error) {
	_, text := cutLines(d.text, d.SkipLines)
	text = strings.Repeat("\n", min(d.SkipLines, len(d.text))) + text
	readings := d.asExercise(text)
	if readings == nil && d.mayBeCode() {
		readings = []string{text}
	}
	for _, code := range readings {
		if literals := findLiterals(code); len(literals.found) > 0 {
			return literals.read(d)
		}
	}
	return nil, nil
}

func (d *document) mayBeCode() bool {
	hasNoSigns := func(line string) bool { return !strings.ContainsAny(line, "\"'`[]{}()=;") }
	hasBrackets := strings.ContainsAny(d.sampleText, "[{") || strings.Contains(d.sampleText, "= (")
	if !hasBrackets || Most(d.lines, hasNoSigns) {
		return false
	}
	return len(findLiterals(d.sampleText).found) > 0 || opensLiteral(d.sampleText)
}

// opensLiteral reports whether a sample assigns a literal, whose end it may lack.
func opensLiteral(sample string) bool {
	top := strings.Join(strings.Fields(sample[:min(len(sample), 1<<12)]), "")
	return slices.ContainsFunc([]string{"=[", "={", "=(", "[\"", "['", "{\""}, func(start string) bool {
		return strings.Contains(top, start)
	})
}

// read takes the literal that the column names, or the only one, or all if their strings have one length.
func (l literals) read(d *document) (*Table, error) {
	text := string(l.json.text)
	t := tree{document: d, text: text, description: "source code"}
	root := gjson.Parse(text)
	var names []string
	var values []gjson.Result
	for literal := range membersOf(root) {
		if isContainer(literal.value) {
			names = append(names, literal.key.Str)
			values = append(values, literal.value)
		} else if d.Column == "" {
			t.outside = append(t.outside, literal.value)
		}
	}
	switch {
	case len(values) == 1 && (isNumber(d.Column) || d.Column == keysColumn):
		return t.readValue(values[0])
	case d.Column != "":
		return t.readValue(root)
	case len(slices.Compact(slices.Sorted(slices.Values(names)))) < len(names):
		names = nil // as in two cases of one exercise, so no name tells them apart
	case !slices.Contains(names, "") && haveOneLength(values):
		note := advice.Errorf("all its %d arrays were read; %v would name one", len(values), advice.Column)
		t.notes = append(t.notes, note)
		return t.read(flatten(values))
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	problem := fmt.Errorf("it has %d arrays, which may not all hold words", len(values))
	if len(names) == 0 {
		return nil, advice.Refuse(0, problem, "keep only the one that is wanted, or take all with %v",
			advice.Column.Set(everyArray))
	}
	return nil, advice.Refuse(0, problem, "name one of %s with %v, or take all with %v",
		quoteSome(names), advice.Column, advice.Column.Set(everyArray))
}

func haveOneLength(arrays []gjson.Result) bool {
	lengths := map[int]bool{}
	for item := range flatten(arrays) {
		lengths[utf8.RuneCountInString(item.value.Str)] = true
	}
	return len(lengths) == 1 && !lengths[0] && Every(arrays, gjson.Result.IsArray)
}

func quoteSome(names []string) string {
	const most = 6
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, Quote(name))
	}
	if len(names) > most {
		quoted = append(quoted, "…")
	}
	return strings.Join(quoted, ", ")
}
