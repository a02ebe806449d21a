package dictionary

import (
	"fmt"
	"strings"

	"github.com/wordladder/wordladder/cmd/internal/text"
)

var (
	listSeparators = strings.NewReplacer(",", " ")
	// A longer arrow comes before any that it ends with.
	ladderSeparators = strings.NewReplacer(
		",", " ", ";", " ", "，", " ", "、", " ", "；", " ",
		"-->", " ", "->", " ", "=>", " ", "→", " ", "⟶", " ", "⇒", " ",
	)
)

// SplitWords cuts a parameter's values at spaces and commas, except within a listed word.
func (d *Dictionary) SplitWords(values []string) []string { return d.split(values, listSeparators) }

// SplitLadder cuts a typed ladder at spaces, commas, semicolons and arrows, except within a listed word.
func (d *Dictionary) SplitLadder(values []string) []string { return d.split(values, ladderSeparators) }

func (d *Dictionary) split(values []string, separators *strings.Replacer) []string {
	line := strings.Join(values, " ")
	splitLine := func(line string) []string { return d.splitSpellings(line, separators) }
	if d.Info.Spelling.Sounds {
		return text.SplitKeepingPronunciations(line, splitLine)
	}
	return splitLine(line)
}

func (d *Dictionary) splitSpellings(line string, separators *strings.Replacer) []string {
	var words []string
	for field := range strings.FieldsSeq(line) {
		separated := separators.Replace(field)
		if separated == field || d.IsListed(field) {
			words = append(words, field)
		} else {
			words = append(words, strings.Fields(separated)...)
		}
	}
	return words
}

// WordsOf is SplitWords for a parameter that may hold only words.
func (d *Dictionary) WordsOf(paramName string, values []string) ([]string, error) {
	words := d.SplitWords(values)
	for _, word := range words {
		if _, _, err := d.Index.Spell(word); err != nil {
			return nil, fmt.Errorf("%s: %w", d.Name(paramName, ""), err)
		}
	}
	return words, nil
}
