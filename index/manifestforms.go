package index

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// This file has the parts of the manifest that only an index of forms has.

// formsFormat is the version that added them. Only such an index was written in it.
const formsFormat = 2

// The keys that it adds.
const (
	formRulesKey = "forms"
	lettersKey   = "letters"
	soundsKey    = "sounds"
	spellingsKey = "spellings"
)

// encodeFormRows returns the rows for forms, by their keys.
func (m *manifest) encodeFormRows() map[string][]byte {
	rules := appendTexts(nil, m.rules.SameLetters, m.rules.Digraphs)
	rules = appendSwitches(rules, m.rules.Sounds, m.rules.Jamo, m.rules.IgnoreAccents, m.rules.IgnoreTones)
	var spellings, sounds []byte
	for length := range m.lengths {
		spellings = appendSize(spellings, length, m.lengths[length].spellings)
		sounds = appendSize(sounds, length, m.sounds[length])
	}
	return map[string][]byte{
		formRulesKey: rules,
		lettersKey:   appendTexts(nil, m.alphabet.names...),
		soundsKey:    sounds,
		spellingsKey: spellings,
	}
}

func appendSize(data []byte, length int, size wordsSize) []byte {
	if size.words == 0 {
		return data
	}
	return appendNumbers(data, length, size.words, size.bytes, size.worstRank)
}

// decodeFormRow reads one of those rows, and passes over any other. They must come in the order of their keys.
func (m *manifest) decodeFormRow(key string, d *decoder) {
	switch key {
	case formRulesKey:
		m.rules.SameLetters = d.readText()
		m.rules.Digraphs = d.readText()
		d.readSwitches(&m.rules.Sounds, &m.rules.Jamo, &m.rules.IgnoreAccents, &m.rules.IgnoreTones)
		m.alphabet.ofPhonemes = m.rules.Sounds
	case lettersKey:
		m.decodeLetters(d)
	case soundsKey:
		decodeSizes(d, func(length int, size wordsSize) { m.sounds[length] = size })
	case spellingsKey:
		decodeSizes(d, func(length int, size wordsSize) { m.lengths[length].spellings = size })
	}
}

func (m *manifest) decodeLetters(d *decoder) {
	isUnfit := func(r rune) bool { return unicode.IsControl(r) || r == ' ' || unicode.Is(unicode.Bidi_Control, r) }
	for count := 1; d.more(); count++ {
		name := d.readText()
		canBeShown := name != "" && utf8.ValidString(name) && !strings.ContainsFunc(name, isUnfit)
		if !canBeShown || m.alphabet.learn([]string{name}) != nil || len(m.alphabet.names) != count {
			d.fail()
		}
	}
}

func decodeSizes(d *decoder, set func(length int, size wordsSize)) {
	for d.more() {
		length := d.readNumber()
		size := d.readSize()
		if length < 1 || length > spelling.MaxLetters || size.words == 0 || size.worstRank == 0 {
			d.fail()
			return
		}
		set(length, size)
	}
}
