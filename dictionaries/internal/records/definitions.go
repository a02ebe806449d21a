package records

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
)

// claimDefinitions claims a text in which most lines have a dash, a colon or an equals sign after their first words.
func claimDefinitions(d *document) (*Table, error) {
	table := d.definitions(cutAtDash)
	if !Most(rowsOf(table.Sample), func(row Record) bool { return len(row.Cells) > 1 }) {
		return nil, nil
	}
	if Most(d.lines, isLabelledList) {
		return nil, advice.Refuse(0, errors.New("its lines are lists with labels"),
			"add %v to take the lists, or %v to take the labels", advice.Format.Set("words"),
			advice.Format.Set("definitions"))
	}
	return table, nil
}

// claimTagged claims a text in which most lines end in an aside, as "cat (noun)" does.
func claimTagged(d *document) (*Table, error) {
	endsInAside := func(line string) bool {
		return withoutAside(line) != line && strings.ContainsAny(line[len(line)-1:], ")]")
	}
	if !Most(d.lines, endsInAside) {
		return nil, nil
	}
	return d.definitions(func(line string) (string, string, bool) { return line, "", true }), nil
}

// claimCapitalHeadwords claims a text in which most lines start in capitals, and go on in lower case.
func claimCapitalHeadwords(d *document) (*Table, error) {
	table := d.definitions(cutAfterCapitals)
	rows := slices.DeleteFunc(rowsOf(table.Sample), func(row Record) bool {
		return row.Cells[0] == row.Text && hasSpace(row.Text) && isTitleCase(row.Text)
	})
	if Most(rows, func(row Record) bool { return len(row.Cells) > 1 }) && len(rows) > len(d.lines)/3 {
		return table, nil
	}
	return nil, nil
}

// claimProse claims a text in which nearly every line has three words or more, and a first word of its own.
// Where many definitions open with one word, such as "a", a line that has it later starts with a phrase.
func claimProse(d *document) (*Table, error) {
	firsts := map[string]bool{}
	seconds := map[string]int{}
	for _, line := range d.lines {
		if words := strings.Fields(line); len(words) > 2 && d.isWord(words[0]) {
			firsts[words[0]] = true
			seconds[words[1]]++
		}
	}
	if 4*len(firsts) < 3*len(d.lines) || len(firsts) < 2 {
		return nil, nil
	}
	if Every(strings.Fields(d.firstLine()), isTitleCase) && !slices.ContainsFunc(d.lines[1:], isTitleCase) {
		d.lastTitle = rowsOf(d.sample(wholeLine))[0].Line
	}
	opensMany := func(word string) bool { return seconds[word] > max(1, len(d.lines)/10) }
	return d.definitions(func(line string) (string, string, bool) {
		if words := strings.SplitN(line, " ", 4); len(words) > 3 && !opensMany(words[1]) && opensMany(words[2]) {
			return words[0] + " " + words[1], words[2], true
		}
		return cutHeadword(line)
	}), nil
}

func readDefinitions(d *document) (*Table, error) { return d.definitions(cutHeadword), nil }

// cutHeadword takes the first word, where nothing shows the end of the headword.
func cutHeadword(line string) (word, definition string, found bool) {
	for _, cut := range []cutter{cutAtDash, cutAfterCapitals} {
		if word, rest, found := cut(line); found {
			return word, rest, true
		}
	}
	if at := strings.IndexFunc(line, unicode.IsSpace); at > 0 {
		return strings.TrimRight(line[:at], ",;:"), line[at:], true
	}
	return line, "", false
}

// A cutter cuts a line between a headword and its definition.
type cutter func(line string) (word, definition string, found bool)

// definitions takes an indented line as part of the definition above it, if the first line is not indented.
func (d *document) definitions(cut cutter) *Table {
	isIndented := func(line string) bool { return line[0] == ' ' || line[0] == '\t' }
	allAreIndented := !strings.Contains("\n"+d.sampleText, "\n"+d.firstLine()) && !d.isMarked
	split := func(s *scanner, cells []string, line string) []string {
		word, definition, found := cut(strings.TrimSpace(line))
		s.takeContinuations(func(next string) bool { return !allAreIndented && isIndented(next) && !s.isMarked })
		if !found {
			return append(cells, word)
		}
		return append(cells, withoutAside(word), definition)
	}
	table := d.table("words and definitions", split)
	table.serial = d.scan(d.text, 0, split)
	table.Names = []string{WordColumn, "2"}
	return table
}

// takeContinuations takes the lines below the one in hand for as long as they continue it.
func (s *scanner) takeContinuations(continues func(line string) bool) {
	for s.rest != "" && continues(s.rest) {
		_, s.rest = cutLines(s.rest, 1)
		s.continued++
	}
}

func cutAtDash(line string) (word, definition string, found bool) {
	line = strings.ReplaceAll(line, "\u00a0", " ")
	word = line
	for _, dash := range []string{" - ", " – ", " — ", " -- ", ": ", " = "} {
		if before, after, has := strings.Cut(line, dash); has && len(before) < len(word) {
			word, definition, found = before, after, true
		}
	}
	return word, definition, found
}

func cutAfterCapitals(line string) (word, definition string, found bool) {
	end := 0
	for field := range strings.FieldsSeq(line) {
		isInCapitals := strings.ContainsFunc(field, unicode.IsUpper) && !strings.ContainsFunc(field, unicode.IsLower)
		// A definition may start with A or I.
		if !isInCapitals || end > 0 && len(field) == 1 {
			break
		}
		end += strings.Index(line[end:], field) + len(field)
	}
	if end < 2 || !strings.ContainsFunc(line[end:], unicode.IsLower) {
		return line, "", false
	}
	return line[:end], line[end:], true
}

// withoutAside cuts off such as the "(n.)" of "cat (n.)".
func withoutAside(word string) string {
	if at := strings.IndexAny(word, "(["); at > 1 && word[at-1] == ' ' {
		return word[:at]
	}
	return word
}

// claimDashed is claimDefinitions for rows, none of which continues another.
func claimDashed(d *document) (*Table, error) {
	hasDash := func(line string) bool {
		_, _, found := cutAtDash(line)
		return found
	}
	if !Most(d.lines, hasDash) {
		return nil, nil
	}
	table := d.table("two columns", func(_ *scanner, cells []string, line string) []string {
		first, second, _ := cutHeadword(strings.TrimSpace(line))
		return append(cells, first, second)
	})
	table.MayHaveHeader = true
	return table, nil
}
