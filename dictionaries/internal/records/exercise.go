package records

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
)

// An exercise is a few statements around a list, which need not be in the syntax of any program.
type exerciseSyntax struct {
	// list matches one that opens a line or is given a name: [hot, dot], {HOT, DOT}, c("hot", "dot")
	// or "hot dot".split(). Its first group is what comes before it, and the others hold its words.
	list *regexp.Regexp
	// outcome matches the answer that an example gives, and all up to the next example.
	outcome *regexp.Regexp
	// statement matches a line that labels an example, or gives one value a name.
	statement *regexp.Regexp
}

var exercises = sync.OnceValue(func() exerciseSyntax {
	const (
		before    = `(^|^Input:|=|<-) *`
		item      = `\s*["'“”‘’]?[\pL\pM]+["'“”‘’]?\s*`
		bracketed = `[\[{]((?:` + item + `,)*` + item + `)[\]}]`
		called    = `[\w.]+\(((?:` + item + `,)+` + item + `)\)`
		split     = `["']([\pL\pM, ]+)["']\.split\([^)]*\)`
	)
	return exerciseSyntax{
		list:      regexp.MustCompile(`(?m)` + before + `(?:` + bracketed + `|` + called + `|` + split + `)`),
		outcome:   regexp.MustCompile(`(?ms)^Output\b.*?(?:^Example[^\n]*|^Input:|\z)`),
		statement: regexp.MustCompile(`^(?:Input:|Example\b|[\w ]+(?:=|<-) *[^ ]+(?:[,;].*)?$)`),
	}
})

// asExercise returns a text without its answers, and the same with each of its lists as an array of strings.
// It returns nil unless the text states a list, and has nothing else but statements, or a start and a target.
func (d *document) asExercise(text string) []string {
	const (
		mostLines = 20
		mostBytes = 1 << 20
	)
	if len(d.lines) > mostLines || len(text) > mostBytes || !strings.ContainsAny(text, "[{(") {
		return nil
	}
	syntax := exercises()
	text = strings.ReplaceAll(text, "\u00a0", " ") // as a web page has them
	text = syntax.outcome.ReplaceAllStringFunc(text, func(outcome string) string {
		return lineFeedsOf(outcome) + "Input:"
	})
	withArrays := syntax.list.ReplaceAllStringFunc(text, func(list string) string {
		parts := syntax.list.FindStringSubmatch(list)
		isNoLetter := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) }
		words := strings.FieldsFunc(strings.Join(parts[2:], ""), isNoLetter)
		return parts[1] + ` ["` + strings.Join(words, `","`) + `"]` + lineFeedsOf(list)
	})
	var others []string
	for line := range d.scan(withArrays, 0, wholeLine) {
		if line.Kind == Row && line.Text[0] != ',' && !syntax.statement.MatchString(line.Text) {
			others = append(others, line.Text)
		}
	}
	if len(others) == 3 && d.isWord(others[0]) && d.isWord(others[1]) { // the start and the target
		others = others[2:]
	}
	isList := len(others) == 1 && others[0][0] == '[' && strings.HasSuffix(others[0], "]")
	if !syntax.list.MatchString(text) || len(others) > 0 && !isList {
		return nil
	}
	return []string{text, withArrays}
}

// refuseExercise claims an example whose list could not be read, which would pass for definitions of input and output.
func refuseExercise(d *document) (*Table, error) {
	isInput := func(line string) bool { return strings.Contains(line, "Input:") && strings.Contains(line, "=") }
	isOutput := func(line string) bool { return strings.HasPrefix(line, "Output:") }
	if !slices.ContainsFunc(d.lines, isInput) || !slices.ContainsFunc(d.lines, isOutput) {
		return nil, nil
	}
	return nil, advice.Refuse(0, errors.New("it is an exercise, but its list cannot be told from the rest"),
		"keep only the list, or add %v if these are words and definitions", advice.Format.Set("definitions"))
}

// lineFeedsOf returns what lets the lines below some text keep their numbers.
func lineFeedsOf(text string) string { return strings.Repeat("\n", strings.Count(text, "\n")) }
