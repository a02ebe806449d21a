package index

import (
	"fmt"
	"maps"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/store"
)

// The tables of an index, which docs/format.md describes. Each length has one
// of words and one of patterns. The others are for forms.
const (
	manifestTable = "about"
	wordsTable    = "words"
	patternsTable = "patterns"

	spellingsTable = "spellings"
	formsTable     = "forms"
	soundsTable    = "sounds"
	shownTable     = "shown"
)

func tableName(kind string, length int) string { return fmt.Sprintf("%s/%03d", kind, length) }

// The keys of the manifest.
const (
	lengthsKey = "lengths"
	plainKey   = "plain"
	rulesKey   = "rules"
	sourcesKey = "sources"
	unicodeKey = "unicode"
)

// A manifest is what must be known before any word is read.
type manifest struct {
	rules   spelling.Rules
	unicode string
	sources []SourceInfo
	lengths [spelling.MaxLetters + 1]lengthCounts

	alphabet alphabet
	// sounds has the size of the directory for each written length.
	sounds [spelling.MaxLetters + 1]wordsSize
}

// lengthCounts is the manifest's record of one length.
type lengthCounts struct {
	wordsSize
	patterns int
	members  int // the words of all the patterns together
	// spellings is zero unless the rules make forms.
	spellings wordsSize
	// hasOneRunePerLetter is unset too if that is not known.
	hasOneRunePerLetter bool
}

// listed returns the number of spellings.
func (c lengthCounts) listed() int { return max(c.words, c.spellings.words) }

// listedLengths returns the lengths that have words, in ascending order.
func (m *manifest) listedLengths() []int {
	var listed []int
	for length, counts := range &m.lengths {
		if counts.words > 0 {
			listed = append(listed, length)
		}
	}
	return listed
}

func (m *manifest) worstRank() int {
	worst := 1
	for _, counts := range &m.lengths {
		worst = max(worst, counts.worstRank, counts.spellings.worstRank)
	}
	return worst
}

func (m *manifest) encode() *store.Table {
	var lengths, plain, sources []byte
	for _, length := range m.listedLengths() {
		counts := m.lengths[length]
		lengths = appendNumber(lengths, length)
		lengths = appendNumbers(lengths, counts.words, counts.bytes, counts.worstRank, counts.patterns, counts.members)
		if counts.hasOneRunePerLetter {
			plain = append(plain, byte(length))
		}
	}
	for _, source := range m.sources {
		sources = appendTexts(sources, source.Name, source.Layout, source.Encoding)
		sources = appendNumber(sources, source.Words)
	}
	rules := appendTexts(nil, m.rules.Lang, m.rules.KeepLetters, m.rules.Allow)
	rules = appendSwitches(rules, m.rules.StripAccents, m.rules.SkipCapitalized)

	rows := map[string][]byte{
		lengthsKey: lengths,
		plainKey:   plain,
		rulesKey:   rules,
		sourcesKey: sources,
		unicodeKey: appendTexts(nil, m.unicode),
	}
	if m.rules.HasForms() {
		maps.Copy(rows, m.encodeFormRows())
	}
	table := new(store.Table)
	for _, key := range slices.Sorted(maps.Keys(rows)) {
		table.Append([]byte(key), rows[key])
	}
	return table
}

func (m *manifest) decode(table *store.Table) error {
	for key, value := range table.All() {
		d := decoder{rest: value}
		switch string(key) {
		case lengthsKey:
			m.decodeLengths(&d)
		case plainKey:
			for _, length := range value {
				m.lengths[length].hasOneRunePerLetter = true
			}
		case rulesKey:
			m.decodeRules(&d)
		case sourcesKey:
			m.decodeSources(&d)
		case unicodeKey:
			m.unicode = d.readText()
		default:
			m.decodeFormRow(string(key), &d)
		}
		if d.failed {
			return errMalformed
		}
	}
	return nil
}

func (m *manifest) decodeRules(d *decoder) {
	m.rules.Lang = d.readText()
	m.rules.KeepLetters = d.readText()
	m.rules.Allow = d.readText()
	d.readSwitches(&m.rules.StripAccents, &m.rules.SkipCapitalized)
}

func (m *manifest) decodeSources(d *decoder) {
	for d.more() {
		m.sources = append(m.sources, SourceInfo{
			Name:     d.readText(),
			Layout:   d.readText(),
			Encoding: d.readText(),
			Words:    d.readNumber(),
		})
	}
}

// maxNodes bounds the words and patterns of an index together, so that all can
// be given an [ID] at once.
const maxNodes = 1<<31 - 2

func (m *manifest) decodeLengths(d *decoder) {
	var nodes int64
	for d.more() {
		length := d.readNumber()
		counts := lengthCounts{wordsSize: d.readSize(), patterns: d.readNumber(), members: d.readNumber()}
		nodes += int64(counts.words) + int64(counts.patterns)
		if !counts.plausible(length) || nodes > maxNodes {
			d.fail()
			return
		}
		m.lengths[length] = counts
	}
}

// plausible reports whether words of the given length could have these counts.
// Memory is reserved by them, so the number of words must bound the others.
func (c lengthCounts) plausible(length int) bool {
	if length <= 0 || length > spelling.MaxLetters {
		return false
	}
	if c.words <= 0 || c.worstRank <= 0 {
		return false
	}
	twoMembersPerPattern := c.patterns <= c.members/2
	onePatternPerLetter := c.members/length <= c.words
	linksFit := c.members <= maxNodes/2
	return twoMembersPerPattern && onePatternPerLetter && linksFit
}
