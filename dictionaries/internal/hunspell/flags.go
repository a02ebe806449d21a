package hunspell

import (
	"slices"
	"strconv"
	"strings"
)

// A flag names a class of affixes, or a property. No file can write 0.
type flag uint64

type flags []flag

func (f flags) has(wanted flag) bool { return wanted != 0 && slices.Contains(f, wanted) }

// A flagSyntax is how a file writes its flags.
type flagSyntax struct {
	kind string // "long", "num", "UTF-8", or one character each
	// inBytes is set for a file in UTF-8, where a character of a flag is still a byte unless the kind says otherwise.
	inBytes bool
	aliases []flags
}

// parse reads the flags after a slash.
func (s flagSyntax) parse(text string) flags {
	if s.aliases == nil {
		return s.parseLiteral(text)
	}
	if number, err := strconv.Atoi(text); err == nil && number > 0 && number < len(s.aliases) {
		return s.aliases[number]
	}
	return nil
}

// parseOne reads a flag that stands alone, which is never an alias. It returns 0 if there is none.
func (s flagSyntax) parseOne(text string) flag {
	parsed := s.parseLiteral(text)
	if len(parsed) == 0 {
		return 0
	}
	return parsed[0]
}

// parseLiteral reads flags that are written out, and not by the number of an alias.
func (s flagSyntax) parseLiteral(text string) flags {
	var parsed flags
	switch {
	case s.kind == "num":
		for digits := range strings.SplitSeq(text, ",") {
			if number, err := strconv.ParseUint(digits, 10, 32); err == nil {
				parsed = append(parsed, flag(number+1)) // a file may number a flag 0
			}
		}
	case s.kind == "UTF-8" || !s.inBytes:
		for _, r := range text {
			parsed = append(parsed, flag(r))
		}
	default:
		for i := range len(text) {
			parsed = append(parsed, flag(text[i]))
		}
	}
	if s.kind != "long" {
		return parsed
	}
	// A long flag is a pair of characters.
	for i := range len(parsed) / 2 {
		parsed[i] = parsed[2*i]<<32 | parsed[2*i+1]
	}
	return parsed[:len(parsed)/2]
}
