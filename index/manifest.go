package index

import (
	"fmt"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/store"
)

// The tables of an index, which docs/format.md describes. Each length has one
// of words and one of patterns.
const (
	manifestTable = "about"
	wordsTable    = "words"
	patternsTable = "patterns"
)

func tableName(kind string, length int) string { return fmt.Sprintf("%s/%03d", kind, length) }

// The keys of the manifest.
const (
	lengthsKey = "lengths"
	rulesKey   = "rules"
	sourcesKey = "sources"
	unicodeKey = "unicode"
)

// The bits that stand for the spelling rules that are on or off.
const (
	stripAccentsBit = 1 << iota
	skipCapitalizedBit
)

// A manifest is what must be known before any word is read.
type manifest struct {
	rules   spelling.Rules
	unicode string
	sources []SourceInfo
	lengths [spelling.MaxLetters + 1]lengthCounts
}

type lengthCounts struct {
	words, bytes, worstRank int
	// members counts the words of all the patterns together.
	patterns, members int
}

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
		worst = max(worst, counts.worstRank)
	}
	return worst
}

func (m *manifest) encode() *store.Table {
	var lengths, sources []byte
	for _, length := range m.listedLengths() {
		counts := m.lengths[length]
		lengths = appendNumbers(lengths, length, counts.words, counts.bytes, counts.worstRank, counts.patterns, counts.members)
	}
	for _, source := range m.sources {
		sources = appendNumbers(appendTexts(sources, source.Name, source.Shape, source.Encoding), source.Words)
	}
	switches := 0
	if m.rules.StripAccents {
		switches |= stripAccentsBit
	}
	if m.rules.SkipCapitalized {
		switches |= skipCapitalizedBit
	}
	table := new(store.Table)
	table.Append([]byte(lengthsKey), lengths)
	table.Append([]byte(rulesKey), appendNumbers(appendTexts(nil, m.rules.Lang, m.rules.KeepLetters, m.rules.Allow), switches))
	table.Append([]byte(sourcesKey), sources)
	table.Append([]byte(unicodeKey), appendTexts(nil, m.unicode))
	return table
}

func (m *manifest) decode(table *store.Table) error {
	for key, value := range table.All() {
		d := decoder{rest: value}
		switch string(key) {
		case lengthsKey:
			m.decodeLengths(&d)
		case rulesKey:
			m.rules = spelling.Rules{Lang: d.text(), KeepLetters: d.text(), Allow: d.text()}
			switches := d.number()
			m.rules.StripAccents, m.rules.SkipCapitalized = switches&stripAccentsBit != 0, switches&skipCapitalizedBit != 0
		case sourcesKey:
			for d.more() {
				m.sources = append(m.sources, SourceInfo{d.text(), d.text(), d.text(), d.number()})
			}
		case unicodeKey:
			m.unicode = d.text()
		}
		if d.failed {
			return errMalformed
		}
	}
	return nil
}

// maxNodes bounds the words and patterns of an index together, so that all can
// be given an [ID] at once.
const maxNodes = 1<<31 - 2

func (m *manifest) decodeLengths(d *decoder) {
	for nodes := int64(0); d.more(); {
		length := d.number()
		counts := lengthCounts{d.number(), d.number(), d.number(), d.number(), d.number()}
		nodes += int64(counts.words) + int64(counts.patterns)
		if !counts.plausible(length) || nodes > maxNodes {
			d.fail()
			return
		}
		m.lengths[length] = counts
	}
}

// plausible bounds the other counts by that of the words, since memory is reserved by them.
func (c lengthCounts) plausible(length int) bool {
	return length > 0 && length <= spelling.MaxLetters && c.words > 0 && c.worstRank > 0 &&
		c.patterns <= c.members/2 && c.members/length <= c.words && c.members <= maxNodes/2
}
