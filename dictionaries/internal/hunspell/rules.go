// Package hunspell reads Hunspell's affix files, and makes the word forms of a
// stem as "man 5 hunspell" describes. Compounds are left out.
package hunspell

import (
	"iter"
	"strconv"
	"strings"
	"unicode"
)

// Rules are an affix file. The zero value has none. They are safe for concurrent use.
type Rules struct {
	// Lang is the file's LANG, such as "tr_TR".
	Lang string
	// BadLine is the first affix rule that could not be read, or 0.
	BadLine int

	syntax flagSyntax
	// A word takes up to two inner affixes and then one outer. The inner ones
	// are suffixes, unless the file says COMPLEXPREFIXES.
	inner, outer map[flag]*class
	fullStrip    bool

	needAffix, forbidden, onlyInCompound, circumfix flag

	ignored string            // characters that are no part of a word
	output  *strings.Replacer // nil if the file has none
}

// A class is the affixes of one flag, filed by the byte that a word must have at their end of it.
type class struct {
	isPrefix, crossProduct bool
	left                   int // of the rules that its header announced
	byEdge                 map[byte][]*affix
	anyEdge                []*affix
}

// Encoding returns the name that an affix file gives to its own and its dictionary's, or "".
func Encoding(raw string) string {
	for line := range strings.Lines(strings.TrimPrefix(raw, "\ufeff")) {
		if strings.HasPrefix(line, "SET") {
			if fields := strings.Fields(line); len(fields) > 1 && fields[0] == "SET" {
				return fields[1]
			}
		}
	}
	return ""
}

// Parse reads an affix file, which was in UTF-8 or else in a one-byte encoding.
// Like Hunspell, it passes over what it does not know.
func Parse(text string, wasUTF8 bool) *Rules {
	r := &Rules{syntax: flagSyntax{inBytes: wasUTF8}, inner: map[flag]*class{}, outer: map[flag]*class{}}
	// The options come first, wherever they stand, since they say how to read the rules.
	var output []string
	complexPrefixes := false
	for _, fields := range directives(text, false) {
		value := strings.Join(fields[1:min(len(fields), 2)], "")
		switch fields[0] {
		case "FLAG":
			r.syntax.kind = value
		case "LANG":
			r.Lang = value
		case "FULLSTRIP":
			r.fullStrip = true
		case "COMPLEXPREFIXES":
			complexPrefixes = true
		case "IGNORE":
			r.ignored = value
		case "OCONV":
			// A letter is converted, as Dutch ĳ is to ij, but not an apostrophe to a prettier one.
			if len(fields) > 2 && strings.ContainsFunc(value, unicode.IsLetter) {
				output = append(output, value, fields[2])
			}
		}
	}
	if output != nil {
		r.output = strings.NewReplacer(output...)
	}
	r.parseFlags(text)
	for number, fields := range directives(text, true) {
		if !r.parseAffix(fields) && r.BadLine == 0 {
			r.BadLine = number
		}
	}
	if complexPrefixes {
		r.inner, r.outer = r.outer, r.inner
	}
	return r
}

// directives yields the numbers and fields of the lines that are affix rules, or of the others.
func directives(text string, affixes bool) iter.Seq2[int, []string] {
	return func(yield func(int, []string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			line = strings.TrimLeft(line, " \t")
			if isAffix := strings.HasPrefix(line, "SFX") || strings.HasPrefix(line, "PFX"); isAffix != affixes {
				continue
			}
			// Not Fields: a flag may be a byte or a character that Unicode takes for a space.
			fields := strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || r == '\t' || r == '\r' || r == '\n' })
			if len(fields) > 0 && !yield(number, fields) {
				return
			}
		}
	}
}

func (r *Rules) parseFlags(text string) {
	special := map[string]*flag{
		"NEEDAFFIX": &r.needAffix, "PSEUDOROOT": &r.needAffix, "FORBIDDENWORD": &r.forbidden,
		"ONLYINCOMPOUND": &r.onlyInCompound, "CIRCUMFIX": &r.circumfix,
	}
	var aliases []flags
	for _, fields := range directives(text, false) {
		switch named := special[fields[0]]; {
		case len(fields) < 2:
		case named != nil:
			*named = r.syntax.one(fields[1])
		case fields[0] == "AF": // the first is their count, which leaves the rest numbered from 1
			aliases = append(aliases, r.syntax.parse(fields[1]))
		}
	}
	r.syntax.aliases = aliases
}

// parseAffix takes a class's header or one of its rules, and reports whether it is sound.
func (r *Rules) parseAffix(fields []string) bool {
	if len(fields) < 4 {
		return false
	}
	classes, isPrefix := r.inner, fields[0] == "PFX"
	if isPrefix {
		classes = r.outer
	}
	name := r.syntax.one(fields[1])
	if classes[name] == nil {
		classes[name] = &class{isPrefix: isPrefix, byEdge: map[byte][]*affix{}}
	}
	c := classes[name]
	if count, err := strconv.Atoi(fields[3]); c.left == 0 && err == nil && (fields[2] == "Y" || fields[2] == "N") {
		c.crossProduct, c.left = fields[2] == "Y", count
		return true
	}
	c.left = max(c.left-1, 0)
	text, next, _ := strings.Cut(fields[3], "/")
	a := &affix{isPrefix: isPrefix, crossProduct: c.crossProduct, strip: zeroAsEmpty(fields[2]), text: r.withoutIgnored(zeroAsEmpty(text)), next: r.syntax.parse(next)}
	sound := true
	if len(fields) > 4 {
		a.condition, sound = parseCondition(fields[4])
	}
	if sound && !a.next.has(r.onlyInCompound) {
		c.add(a)
	}
	return sound
}

func zeroAsEmpty(text string) string {
	if text == "0" {
		return ""
	}
	return text
}

func (r *Rules) withoutIgnored(text string) string {
	if !strings.ContainsAny(text, r.ignored) {
		return text
	}
	return strings.Join(strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(r.ignored, c) }), "")
}

func (c *class) add(a *affix) {
	if a.strip == "" {
		c.anyEdge = append(c.anyEdge, a)
	} else {
		at := edge(a.strip, c.isPrefix)
		c.byEdge[at] = append(c.byEdge[at], a)
	}
}

func edge(text string, first bool) byte {
	if first {
		return text[0]
	}
	return text[len(text)-1]
}
