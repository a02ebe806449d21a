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
		return s.literal(text)
	}
	if number, err := strconv.Atoi(text); err == nil && number > 0 && number < len(s.aliases) {
		return s.aliases[number]
	}
	return nil
}

// one reads a flag that stands alone, which is never an alias.
func (s flagSyntax) one(text string) flag { return append(s.literal(text), 0)[0] }

func (s flagSyntax) literal(text string) (parsed flags) {
	switch {
	case s.kind == "num":
		for digits := range strings.SplitSeq(text, ",") {
			if number, err := strconv.ParseUint(digits, 10, 32); err == nil {
				parsed = append(parsed, flag(number+1))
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
	for i := range len(parsed) / 2 {
		parsed[i] = parsed[2*i]<<32 | parsed[2*i+1]
	}
	return parsed[:len(parsed)/2]
}
