// Package hunspell reads Hunspell's affix files, and makes the word forms of a
// stem as "man 5 hunspell" describes. Compounds are left out.
package hunspell

import (
	"iter"
	"strconv"
	"strings"
	"unicode"
)

// An AffixFile is what a .aff file says. The zero value has no affixes. It is safe for concurrent use.
type AffixFile struct {
	// Lang is the file's LANG, such as "tr_TR".
	Lang string
	// BadLine is the line of the first affix rule that could not be read, or 0.
	BadLine int

	syntax flagSyntax
	// A word takes up to two inner affixes and then one outer. The inner ones
	// are suffixes, unless the file says COMPLEXPREFIXES.
	inner, outer map[flag]*class
	// fullStrip lets a rule strip the whole of a word.
	fullStrip bool

	// The flags that give a stem or an affix a property.
	needAffix, forbidden, onlyInCompound, circumfix flag

	ignored string            // characters that are no part of a word
	output  *strings.Replacer // the OCONV table, or nil
}

// Encoding returns the name of the encoding that an affix file declares for itself and its dictionary, or "".
func Encoding(raw string) string {
	for line := range strings.Lines(strings.TrimPrefix(raw, "\ufeff")) {
		if !strings.HasPrefix(line, "SET") {
			continue
		}
		if fields := strings.Fields(line); len(fields) > 1 && fields[0] == "SET" {
			return fields[1]
		}
	}
	return ""
}

// Parse reads an affix file, which was in UTF-8 or else in a one-byte encoding.
// Like Hunspell, it passes over what it does not know.
func Parse(text string, wasUTF8 bool) *AffixFile {
	f := &AffixFile{
		syntax: flagSyntax{inBytes: wasUTF8},
		inner:  map[flag]*class{},
		outer:  map[flag]*class{},
	}
	// The options come first, wherever they stand, since they say how to read the rules.
	hasComplexPrefixes := f.parseOptions(text)
	f.parseFlags(text)
	for lineNumber, fields := range directives(text, isAffixLine) {
		ok := f.parseAffix(fields)
		if !ok && f.BadLine == 0 {
			f.BadLine = lineNumber
		}
	}
	if hasComplexPrefixes {
		f.inner, f.outer = f.outer, f.inner
	}
	return f
}

func isAffixLine(line string) bool {
	return strings.HasPrefix(line, "SFX") || strings.HasPrefix(line, "PFX")
}

func isOptionLine(line string) bool { return !isAffixLine(line) }

// directives yields the number and the fields of each line that is wanted, and is not blank.
func directives(text string, isWanted func(line string) bool) iter.Seq2[int, []string] {
	// Not unicode.IsSpace: a flag may be a byte or a character that Unicode takes for a space.
	isSpace := func(r rune) bool { return r == ' ' || r == '\t' || r == '\r' || r == '\n' }
	return func(yield func(int, []string) bool) {
		lineNumber := 0
		for line := range strings.Lines(text) {
			lineNumber++
			if !isWanted(strings.TrimLeft(line, " \t")) {
				continue
			}
			fields := strings.FieldsFunc(line, isSpace)
			if len(fields) > 0 && !yield(lineNumber, fields) {
				return
			}
		}
	}
}

// parseOptions reads the options that name no flag, and reports whether COMPLEXPREFIXES is among them.
func (f *AffixFile) parseOptions(text string) (hasComplexPrefixes bool) {
	var conversions []string
	for _, fields := range directives(text, isOptionLine) {
		value := ""
		if len(fields) > 1 {
			value = fields[1]
		}
		switch fields[0] {
		case "FLAG":
			f.syntax.kind = value
		case "LANG":
			f.Lang = value
		case "FULLSTRIP":
			f.fullStrip = true
		case "COMPLEXPREFIXES":
			hasComplexPrefixes = true
		case "IGNORE":
			f.ignored = value
		case "OCONV":
			// A letter is converted, as Dutch ĳ is to ij, but not an apostrophe to a prettier one.
			if len(fields) > 2 && strings.ContainsFunc(value, unicode.IsLetter) {
				conversions = append(conversions, value, fields[2])
			}
		}
	}
	if conversions != nil {
		f.output = strings.NewReplacer(conversions...)
	}
	return hasComplexPrefixes
}

// parseFlags reads the options that name a flag, and the aliases for sets of flags.
func (f *AffixFile) parseFlags(text string) {
	var aliases []flags
	for _, fields := range directives(text, isOptionLine) {
		if len(fields) < 2 {
			continue
		}
		value := fields[1]
		switch fields[0] {
		case "NEEDAFFIX", "PSEUDOROOT":
			f.needAffix = f.syntax.parseOne(value)
		case "FORBIDDENWORD":
			f.forbidden = f.syntax.parseOne(value)
		case "ONLYINCOMPOUND":
			f.onlyInCompound = f.syntax.parseOne(value)
		case "CIRCUMFIX":
			f.circumfix = f.syntax.parseOne(value)
		case "AF": // the first is their count, which leaves the rest numbered from 1
			aliases = append(aliases, f.syntax.parseLiteral(value))
		}
	}
	f.syntax.aliases = aliases
}

// parseAffix reads a class's header or one of its rules, and reports whether it is well formed.
//
//	SFX flag cross-product count
//	SFX flag strip text/flags condition
func (f *AffixFile) parseAffix(fields []string) bool {
	if len(fields) < 4 {
		return false
	}
	isPrefix := fields[0] == "PFX"
	c := f.classOf(f.syntax.parseOne(fields[1]), isPrefix)

	count, err := strconv.Atoi(fields[3])
	looksLikeHeader := err == nil && (fields[2] == "Y" || fields[2] == "N")
	if looksLikeHeader && c.rulesLeft == 0 {
		c.crossProduct = fields[2] == "Y"
		c.rulesLeft = count
		return true
	}
	c.rulesLeft = max(c.rulesLeft-1, 0)

	text, continuation, _ := strings.Cut(fields[3], "/")
	a := &affix{
		isPrefix:     isPrefix,
		crossProduct: c.crossProduct,
		strip:        zeroAsEmpty(fields[2]),
		text:         f.withoutIgnored(zeroAsEmpty(text)),
		continuation: f.syntax.parse(continuation),
	}
	if len(fields) > 4 {
		condition, ok := parseCondition(fields[4])
		if !ok {
			return false
		}
		a.condition = condition
	}
	if !a.continuation.has(f.onlyInCompound) {
		c.add(a)
	}
	return true
}

// classOf returns the prefixes or the suffixes of one flag, and makes the class if it is new.
func (f *AffixFile) classOf(name flag, isPrefix bool) *class {
	classes := f.inner
	if isPrefix {
		classes = f.outer
	}
	if classes[name] == nil {
		classes[name] = &class{isPrefix: isPrefix, byEdge: map[byte][]*affix{}}
	}
	return classes[name]
}

func zeroAsEmpty(text string) string {
	if text == "0" {
		return ""
	}
	return text
}

func (f *AffixFile) withoutIgnored(text string) string {
	if !strings.ContainsAny(text, f.ignored) {
		return text
	}
	isIgnored := func(r rune) bool { return strings.ContainsRune(f.ignored, r) }
	return strings.Join(strings.FieldsFunc(text, isIgnored), "")
}
