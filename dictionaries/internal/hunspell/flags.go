package hunspell

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// A flag names a class of affixes, or a property. No file can write 0.
type flag uint64

// flags is a set, in ascending order.
type flags []flag

func (f flags) has(wanted flag) bool {
	_, found := slices.BinarySearch(f, wanted)
	return found
}

func (f flags) hasAll(wanted flags) bool {
	for _, one := range wanted {
		if !f.has(one) {
			return false
		}
	}
	return true
}

// A flagSyntax is how a file writes its flags. It reads them from the file's bytes, whatever its encoding.
type flagSyntax struct {
	kind    string // "long", "num", "UTF-8", or one byte each
	aliases []flags
}

// parse reads the flags after a slash.
func (s flagSyntax) parse(raw string) flags {
	if s.aliases == nil {
		return s.parseLiteral(raw)
	}
	if number := leadingNumber(raw); number > 0 && number < len(s.aliases) {
		return s.aliases[number]
	}
	return nil
}

// parseLiteral reads flags that are written out, and not by the number of an alias.
func (s flagSyntax) parseLiteral(raw string) flags {
	parsed := s.split(raw)
	slices.Sort(parsed)
	return slices.Compact(parsed)
}

// parseOne reads a flag that stands alone, which is never an alias. It returns 0 if there is none.
func (s flagSyntax) parseOne(raw string) flag {
	parsed := s.split(raw)
	if len(parsed) == 0 {
		return 0
	}
	return parsed[0]
}

// usualFlags is as many flags as most stems have.
const usualFlags = 8

// split returns flags in the order in which they are written.
func (s flagSyntax) split(raw string) []flag {
	if raw == "" {
		return nil
	}
	codes := make([]flag, 0, min(len(raw), usualFlags))
	add := func(code int) { codes = append(codes, flag(code)+1) } // a file may number a flag 0
	switch s.kind {
	case "num":
		for text := range strings.SplitSeq(raw, ",") {
			add(leadingNumber(text))
		}
	case "UTF-8":
		for _, r := range raw {
			add(int(r))
		}
	case "long":
		for i := 0; i+1 < len(raw); i += 2 {
			add(int(raw[i])<<8 | int(raw[i+1]))
		}
	default:
		for i := range len(raw) {
			add(int(raw[i]))
		}
	}
	return codes
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// leadingNumber returns the number that text starts with, or 0. Hunspell reads
// every number so, and Nepali's affix file writes "17X" for 17.
func leadingNumber(text string) int {
	end := 0
	for end < len(text) && isDigit(text[end]) {
		end++
	}
	if end == 0 {
		return 0
	}
	number, err := strconv.Atoi(text[:end])
	if err != nil {
		return math.MaxInt
	}
	return number
}
