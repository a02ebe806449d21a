package records

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

// claimWords claims a text of words that is one line, or whose lines are wrapped. Then its
// words are in order, or of one length, or many to a line and distinct.
func claimWords(d *document) (*Table, error) {
	const many = 8
	if len(d.lines) == 0 || d.Column != "" || d.named != 0 {
		return nil, nil
	}
	separators := d.wordSeparators()
	var words []string
	widest := 0
	for _, line := range d.lines {
		const enough = 1 << 12
		if len(d.lines) == 1 {
			_, line = cutLabel(line)
		}
		onLine := slices.Collect(d.wordsOf(line[:min(len(line), enough)], separators))
		words = append(words, onLine...)
		widest = max(widest, len(onLine))
	}
	isWrapped := widest > 2 || Most(d.lines[:len(d.lines)-1], func(line string) bool {
		return strings.HasSuffix(line, ",")
	})
	hasSeveral := len(words) >= 2*len(d.lines)
	if !hasSeveral || !Most(words, d.isWord) || Most(words, d.IsHeading) || slices.ContainsFunc(d.lines, isDefined) {
		return nil, nil
	}
	isOfFirstLength := func(word string) bool {
		return utf8.RuneCountInString(word) == utf8.RuneCountInString(words[0])
	}
	areDistinct := len(slices.Compact(slices.Sorted(slices.Values(words)))) == len(words)
	areMany := len(words) >= many*len(d.lines) && areDistinct
	isList := isWrapped && Every(words, d.isWord) &&
		(slices.IsSorted(words) || Every(words, isOfFirstLength) || areMany)
	if len(d.lines) == 1 || isList && !d.hasHeader([]Record{{Cells: words[:widest]}}, 0) {
		return readWords(d)
	}
	return nil, nil
}

func isDefined(line string) bool {
	return strings.Contains(line, " - ") || strings.Contains(line, " – ") ||
		strings.Contains(line, ": ") && !isLabelledList(line)
}

// isLabelledList reports whether a line is such as "Animals: cat, dog, hen".
func isLabelledList(line string) bool {
	label, list, _ := strings.Cut(line, ": ")
	items := strings.Split(list, ", ")
	return isTitleCase(label) && len(items) > 1 && !slices.ContainsFunc(items, hasSpace)
}

// cutLabel cuts off such as "Farm animals: ".
func cutLabel(line string) (label, list string) {
	if label, list, isLabelled := strings.Cut(line, ": "); isLabelled {
		return label, list
	}
	return "", line
}

// wordSeparators has no space if there is any other, so that a phrase between commas stays a phrase.
func (d *document) wordSeparators() string {
	signs := slices.DeleteFunc([]rune(",;|\t，、"), func(sign rune) bool {
		return d.isLetter(sign) || !strings.ContainsRune(strings.Join(d.lines, ""), sign)
	})
	if len(signs) == 0 {
		return " \u00a0\u3000"
	}
	return string(signs)
}

func (d *document) wordsOf(line, separators string) iter.Seq[string] {
	isSeparator := func(r rune) bool { return strings.ContainsRune(separators, r) }
	return func(yield func(string) bool) {
		for field := range strings.FieldsFuncSeq(d.withoutRemark(line), isSeparator) {
			word := d.unquoted(strings.Trim(field, " []"))
			if word != "" && !yield(word) {
				return
			}
		}
	}
}

func readWords(d *document) (*Table, error) {
	separators := d.wordSeparators()
	words := func(yield func(*Record) bool) {
		for line := range d.scan(d.text, 0, wholeLine) {
			if line.Kind != Row {
				if !yield(line) {
					return
				}
				continue
			}
			// A label that could be several of the words is reported.
			label, list := cutLabel(line.Text)
			couldBeWords := strings.ContainsAny(label, separators)
			if couldBeWords && !yield(&Record{Kind: OutsideList, Line: line.Line, Text: label}) {
				return
			}
			for word := range d.wordsOf(list, separators) {
				line.Cells[0] = word
				if !yield(line) {
					return
				}
			}
		}
	}
	return &Table{Description: "many words a line", Names: []string{WordColumn}, serial: words}, nil
}
