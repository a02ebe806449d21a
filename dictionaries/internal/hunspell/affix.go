package hunspell

import (
	"strings"
	"unicode/utf8"
)

// An affix is one rule: a word that meets the condition loses strip and gains text.
type affix struct {
	isPrefix, crossProduct bool
	strip, text            string
	condition              []charClass
	// next are its continuation flags.
	next flags
}

// A charClass is one place of a condition. A dot is a negated class of nothing.
type charClass struct {
	chars   string
	negated bool
}

func parseCondition(text string) (condition []charClass, sound bool) {
	for text != "" {
		_, size := utf8.DecodeRuneInString(text)
		place, rest := charClass{chars: text[:size]}, text[size:]
		switch place.chars {
		case ".":
			place = charClass{negated: true}
		case "[":
			if place.chars, rest, sound = strings.Cut(rest, "]"); !sound {
				return nil, false
			}
			place.chars, place.negated = strings.CutPrefix(place.chars, "^")
		}
		condition, text = append(condition, place), rest
	}
	return condition, true
}

// apply returns the word with the affix, if the rule fits it.
func (a *affix) apply(word string, fullStrip bool) (form string, fits bool) {
	cut := strings.CutSuffix
	if a.isPrefix {
		cut = strings.CutPrefix
	}
	rest, fits := cut(word, a.strip)
	switch {
	case !fits || rest == "" && !fullStrip || !a.admits(word):
		return "", false
	case a.isPrefix:
		return a.text + rest, true
	default:
		return rest + a.text, true
	}
}

// admits matches the condition against the word's start or its end.
func (a *affix) admits(word string) bool {
	for i, place := range a.condition {
		var r rune
		var size int
		if a.isPrefix {
			r, size = utf8.DecodeRuneInString(word)
			word = word[size:]
		} else {
			r, size = utf8.DecodeLastRuneInString(word)
			place, word = a.condition[len(a.condition)-1-i], word[:len(word)-size]
		}
		if size == 0 || strings.ContainsRune(place.chars, r) == place.negated {
			return false
		}
	}
	return true
}
