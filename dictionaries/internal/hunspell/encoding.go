package hunspell

import (
	"strings"
	"unicode/utf8"
)

// DefaultEncoding is that of a dictionary whose affix file declares none.
const DefaultEncoding = "ISO8859-1"

// A Decoder turns a piece of a file into UTF-8. It is never given flags, which are bytes and not text.
type Decoder func(raw string) string

// Encoding returns the name of the encoding that an affix file declares for itself and its dictionary, or "".
func Encoding(raw string) string {
	isSetLine := func(line string) bool { return strings.HasPrefix(line, "SET") }
	for _, fields := range directives(strings.TrimPrefix(raw, "\ufeff"), isSetLine) {
		if len(fields) > 1 && fields[0] == "SET" {
			return fields[1]
		}
	}
	return ""
}

// DecodeStems returns the text of a .dic file, whose lines [AffixFile.Stem] can read.
//
// Each byte of a flag that is not printable ASCII becomes a letter that stands
// for it. Decoded as text, it could be lost, or taken for a space or a line end.
func DecodeStems(raw string, decode Decoder) string {
	var text strings.Builder
	decodedTo := 0
	for lineStart := 0; lineStart < len(raw); {
		line := firstLine(raw[lineStart:])
		stem, rawFlags := splitEntry(line)
		if strings.ContainsFunc(rawFlags, needsStandIn) {
			flagsStart := lineStart + len(stem) + len("/")
			text.WriteString(decode(raw[decodedTo:flagsStart]))
			writeStandIns(&text, rawFlags)
			decodedTo = flagsStart + len(rawFlags)
		}
		lineStart += len(line) + 1
	}
	if decodedTo == 0 {
		return decode(raw)
	}
	text.WriteString(decode(raw[decodedTo:]))
	return text.String()
}

func firstLine(text string) string {
	if end := strings.IndexAny(text, "\r\n"); end >= 0 {
		return text[:end]
	}
	return text
}

// firstStandIn is the letter that stands for byte 0. The 255 after it are letters too.
const firstStandIn = 'Ā'

func needsStandIn(r rune) bool { return r < ' ' || r > '~' }

func writeStandIns(text *strings.Builder, rawFlags string) {
	for _, b := range []byte(rawFlags) {
		if needsStandIn(rune(b)) {
			text.WriteRune(firstStandIn + rune(b))
		} else {
			text.WriteByte(b)
		}
	}
}

// restoreBytes undoes writeStandIns.
func restoreBytes(flagText string) string {
	if !strings.ContainsFunc(flagText, needsStandIn) {
		return flagText
	}
	raw := make([]byte, 0, len(flagText))
	for _, r := range flagText {
		if r >= utf8.RuneSelf {
			r -= firstStandIn
		}
		raw = append(raw, byte(r))
	}
	return string(raw)
}
