// Package hunspell reads Hunspell's dictionaries, and makes the word forms of a
// stem that the hunspell program accepts. Compounds are left out.
package hunspell

import (
	"iter"
	"slices"
	"strings"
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
	needAffix, forbidden, warn, onlyInCompound, circumfix flag
	// forbidsWarned makes a stem with the flag warn a forbidden one.
	forbidsWarned bool

	ignored map[rune]bool // characters that are no part of a word
	output  conversionTable
	limit   lengthLimit
}

// A Scope says which rules of an affix file are wanted.
type Scope int

// The scopes.
const (
	AllAffixes Scope = iota
	// EmptyAffixes are those that leave a word as it is. They can make a word of a bound stem.
	EmptyAffixes
)

// A parser fills in an AffixFile.
type parser struct {
	*AffixFile
	raw                string
	decode             Decoder
	scope              Scope
	hasComplexPrefixes bool
	// rules has each rule so far, since a repeated one would only multiply the work.
	rules        map[ruleText]*affix
	outerAffixes []*affix
}

// A ruleText is a rule as it is written.
type ruleText struct {
	class                  *class
	crossProduct           bool
	strip, text, condition string
}

// Parse reads the bytes of an affix file. Like Hunspell, it passes over what it does not know.
func Parse(raw string, decode Decoder, scope Scope) *AffixFile {
	f := &AffixFile{inner: map[flag]*class{}, outer: map[flag]*class{}}
	p := &parser{AffixFile: f, raw: raw, decode: decode, scope: scope, rules: map[ruleText]*affix{}}
	// The options come first, wherever they stand, since they say how to read the rules.
	p.parseOptions()
	p.parseFlags()
	for lineNumber, fields := range directives(raw, isAffixLine) {
		ok := p.parseAffix(fields, lineNumber)
		if !ok && f.BadLine == 0 {
			f.BadLine = lineNumber
		}
	}
	p.findAllowingInner()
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

// parseOptions reads the options that name no flag.
func (p *parser) parseOptions() {
	for _, fields := range directives(p.raw, isOptionLine) {
		value := ""
		if len(fields) > 1 {
			value = fields[1]
		}
		switch fields[0] {
		case "FLAG":
			p.syntax.kind = value
		case "LANG":
			p.Lang = value
		case "FULLSTRIP":
			p.fullStrip = true
		case "FORBIDWARN":
			p.forbidsWarned = true
		case "COMPLEXPREFIXES":
			p.hasComplexPrefixes = true
		case "IGNORE":
			p.ignored = map[rune]bool{}
			for _, r := range p.decode(value) {
				p.ignored[r] = true
			}
		case "OCONV":
			isConversion := len(fields) > 2 && !strings.HasPrefix(fields[2], "#") // and not their count
			if isConversion {
				p.output.add(p.decode(value), p.decode(fields[2]))
			}
		}
	}
}

// parseFlags reads the options that name a flag, and the aliases for sets of flags.
func (p *parser) parseFlags() {
	var aliases []flags
	for _, fields := range directives(p.raw, isOptionLine) {
		if len(fields) < 2 {
			continue
		}
		value := fields[1]
		switch fields[0] {
		case "NEEDAFFIX", "PSEUDOROOT":
			p.needAffix = p.syntax.parseOne(value)
		case "FORBIDDENWORD":
			p.forbidden = p.syntax.parseOne(value)
		case "WARN":
			p.warn = p.syntax.parseOne(value)
		case "ONLYINCOMPOUND":
			p.onlyInCompound = p.syntax.parseOne(value)
		case "CIRCUMFIX":
			p.circumfix = p.syntax.parseOne(value)
		case "AF": // the first is their count, which leaves the rest numbered from 1
			aliases = append(aliases, p.syntax.parseLiteral(value))
		}
	}
	p.syntax.aliases = aliases
}

// parseAffix reads a class's header or one of its rules, and reports whether it is well formed.
//
//	SFX flag cross-product count
//	SFX flag strip text/flags condition
func (p *parser) parseAffix(fields []string, line int) bool {
	if len(fields) < 4 {
		return false
	}
	name := p.syntax.parseOne(fields[1])
	isPrefix := fields[0] == "PFX"
	c := p.classOf(name, isPrefix)

	looksLikeHeader := isDigit(fields[3][0]) && (fields[2] == "Y" || fields[2] == "N")
	if looksLikeHeader && c.rulesLeft == 0 {
		c.crossProduct = fields[2] == "Y"
		c.rulesLeft = leadingNumber(fields[3])
		return true
	}
	c.rulesLeft = max(c.rulesLeft-1, 0)

	rule := ruleText{class: c, crossProduct: c.crossProduct, strip: fields[2], text: fields[3]}
	if len(fields) > 4 {
		rule.condition = fields[4]
	}
	if earlier, ok := p.rules[rule]; ok {
		earlier.line = line // Hunspell tries the later one first
		return true
	}
	a, ok := p.newAffix(name, rule, line)
	if !ok {
		return false
	}
	isInScope := p.scope == AllAffixes || a.text == a.strip
	if isInScope && !a.continuation.has(p.onlyInCompound) {
		p.rules[rule] = a
		if p.isOuter(isPrefix) {
			p.outerAffixes = append(p.outerAffixes, a)
		}
		c.add(a)
	}
	return true
}

// newAffix returns the affix that a rule describes. It fails if the condition is malformed.
func (p *parser) newAffix(name flag, rule ruleText, line int) (a *affix, ok bool) {
	condition, ok := parseCondition(p.decode(rule.condition))
	if !ok {
		return nil, false
	}
	text, rawFlags, _ := strings.Cut(rule.text, "/")
	continuation := p.syntax.parse(rawFlags)
	a = &affix{
		flag:         name,
		line:         line,
		isPrefix:     rule.class.isPrefix,
		crossProduct: rule.crossProduct,
		strip:        p.decode(zeroAsEmpty(rule.strip)),
		text:         p.withoutIgnored(p.decode(zeroAsEmpty(text))),
		condition:    condition,
		continuation: continuation,
		needsAffix:   continuation.has(p.needAffix),
		isCircumfix:  continuation.has(p.circumfix),
		steps:        1 + len(condition)/charsPerStep + (len(rule.condition)+len(rule.strip))/bytesPerStep,
	}
	a.mayOverhang = p.isOuter(a.isPrefix) && a.canOverhang()
	return a, true
}

// findAllowingInner files the outer affixes that may allow an inner one. That is known once all the rules are read.
func (p *parser) findAllowingInner() {
	// An alias can give any number of flags to each rule, so a long set is taken on trust.
	const maxSearched = 64
	isInner := func(name flag) bool { return p.inner[name] != nil }
	for _, a := range p.outerAffixes {
		if len(a.continuation) > maxSearched || slices.ContainsFunc(a.continuation, isInner) {
			c := p.outer[a.flag]
			c.allowingInner = append(c.allowingInner, a)
		}
	}
}

func (p *parser) isOuter(isPrefix bool) bool { return isPrefix != p.hasComplexPrefixes }

// classOf returns the prefixes or the suffixes of one flag, and makes the class if it is new.
func (p *parser) classOf(name flag, isPrefix bool) *class {
	classes := p.inner
	if p.isOuter(isPrefix) {
		classes = p.outer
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
	isIgnored := func(r rune) bool { return f.ignored[r] }
	if len(f.ignored) == 0 || !strings.ContainsFunc(text, isIgnored) {
		return text
	}
	return strings.Join(strings.FieldsFunc(text, isIgnored), "")
}
