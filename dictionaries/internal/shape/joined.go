package shape

import (
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
)

// cutJoinedCount splits "coat/900 -> coats, coated" or "coat$900" into its word and any count.
func cutJoinedCount(text string) (word, count string) {
	head, _, _ := strings.Cut(withoutRemark(text), "->")
	word, rest, found := strings.Cut(head, "/")
	if !found {
		word, rest, _ = strings.Cut(head, "$")
	}
	count, _, _ = strings.Cut(strings.ReplaceAll(rest, "\t", " "), " ")
	if !number.Is(count) {
		return trim(head), ""
	}
	return trim(word), count
}

// looksLikeJoinedCounts reports whether most lines are like "coat/900". The flags of a
// Hunspell dictionary can be numbers too, but its name or its first line says what it is.
func (d *detector) looksLikeJoinedCounts(lines []line) bool {
	if d.allows('/') || d.allows('$') || d.extension() == ".dic" || findCountLine(lines) >= 0 {
		return false
	}
	hasCount := func(l line) bool {
		word, count := cutJoinedCount(l.text)
		return count != "" && d.isWordlike(word)
	}
	return fraction(lines, hasCount) > 0.5
}

// joinedCountsLayout returns the layout of lines such as "coat/900".
func (d *detector) joinedCountsLayout() (*Layout, error) {
	layout, err := d.layoutWithoutColumns("a word joined to its count", func(p *pass) {
		for l := range d.contentLines(d.text, &p.Comments) {
			word, count := cutJoinedCount(l.text)
			entry := Entry{Text: word, Line: l.number}
			if p.NumberKind != NoNumber {
				entry.Number.Text = count
			}
			if !p.add(entry) {
				return
			}
		}
	})
	if err != nil {
		return nil, err
	}
	if d.CountColumn != NoColumn {
		layout.numberKind = GuessedCount
	}
	return layout, nil
}
