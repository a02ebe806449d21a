package loaded

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries/cells"
)

// This file is the one parser of what people type: a ladder, a pair, or some words.

var (
	// A longer arrow comes before any that it ends with.
	arrows = strings.NewReplacer("-->", " ", "->", " ", "=>", " ", "➡️", " ", ",", " ")
	// separators part words, and wrappers stand around them, unless the rules make letters of them.
	separators = ";|/>-–—−→⟶⇒➔➜➡，、；"
	wrappers   = `"'“”‘’„«»[](){}*•.!。` + "`"
)

// SplitWords cuts a parameter's values at spaces and commas, except within a listed word.
func (d *Dictionary) SplitWords(values []string) []string {
	return d.split(values, func(field string) []string { return strings.Split(field, ",") })
}

// SplitLadder returns the words of a typed ladder or pair, without their separators, quotation marks and numbering.
func (d *Dictionary) SplitLadder(values ...string) []string { return d.split(values, d.cutRungs) }

// split cuts at spaces, and then within each field that is not a listed word. A pronunciation stays whole.
func (d *Dictionary) split(values []string, cut func(field string) []string) []string {
	line := strings.Join(values, " ")
	words := make([]string, 0, 2)
	for d.Info.Spelling.Sounds && strings.Count(line, "/") >= 2 {
		parts := strings.SplitN(line, "/", 3)
		words = append(d.appendSpellings(words, parts[0], cut), "/"+parts[1]+"/")
		line = parts[2]
	}
	return d.appendSpellings(words, line, cut)
}

func (d *Dictionary) appendSpellings(words []string, line string, cut func(string) []string) []string {
	for field := range strings.FieldsSeq(line) {
		if !strings.ContainsFunc(field, isNoLetter) || d.IsListed(field) {
			words = append(words, field)
			continue
		}
		words = append(words, slices.DeleteFunc(cut(field), func(word string) bool { return word == "" })...)
	}
	return words
}

func (d *Dictionary) cutRungs(field string) []string {
	isSign := func(signs string) func(rune) bool {
		return func(r rune) bool {
			return r == ' ' || strings.ContainsRune(signs, r) && !strings.ContainsRune(d.Info.Spelling.Allow, r)
		}
	}
	if original := cells.Original(field); original != field && d.IsListed(original) {
		return []string{original}
	}
	words := strings.FieldsFunc(arrows.Replace(field), isSign(separators))
	for i, word := range words {
		words[i] = cells.Original(strings.TrimFunc(withoutNumber(word), isSign(wrappers)))
		if strings.Trim(words[i], separators) == "" { // a dash between words, where dashes are letters
			words[i] = ""
		}
	}
	return words
}

// IsNumber reports whether text is a whole number, and no listed word.
func (d *Dictionary) IsNumber(text string) bool {
	return strings.Trim(text, "0123456789") == "" && !d.IsListed(text)
}

func isNoLetter(r rune) bool { return (r < 'a' || r > 'z') && !unicode.IsLetter(r) }

// withoutNumber cuts off such as the "1." or "(1)" of a numbered word.
func withoutNumber(text string) string {
	number := strings.TrimPrefix(text, "(")
	rest := strings.TrimLeft(number, "0123456789")
	if rest != number && rest != "" && strings.ContainsAny(rest[:1], ".):") {
		return rest[1:]
	}
	return text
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
