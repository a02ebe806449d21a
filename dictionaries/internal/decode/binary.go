package decode

import (
	"errors"
	"strings"
	"unicode"
)

const (
	saveAsCSV  = "it is a spreadsheet or another Office file; save it as CSV"
	saveAsText = "it is a formatted document; save it as plain text"
	unpack     = "it is compressed, and not by gzip or zip; unpack it first"
)

// refuseBinary returns an error if the first bytes of a file show that it is not text.
// If its encoding is named, only a known format is refused.
func refuseBinary(head string, given Encoding) error {
	for _, known := range []struct{ magic, advice string }{
		{zipMagic, "it is an archive within an archive; unpack it, or if it is a spreadsheet save it as CSV"},
		{"\xd0\xcf\x11\xe0", saveAsCSV},
		{"%PDF-", saveAsText},
		{`{\rtf`, saveAsText},
		{"BZh91AY", unpack},
		{"\xfd7zXZ", unpack},
		{"7z\xbc\xaf", unpack},
		{"\x28\xb5\x2f\xfd", unpack},
	} {
		if strings.HasPrefix(head, known.magic) {
			return errors.New(known.advice)
		}
	}
	if _, wide := wideEncoding(head); given.Name == "" && !wide && isBinary(head) {
		return errors.New("it is a binary file, not a word list")
	}
	return nil
}

// isBinary reports whether text is full of control characters. It tolerates
// the odd stray one, whose entry is skipped later.
func isBinary(text string) bool {
	const (
		tolerated = 3
		oneIn     = 50
	)
	controls := 0
	for _, r := range text {
		if r < ' ' && !unicode.IsSpace(r) && r != '\x1b' {
			controls++
		}
	}
	return controls > tolerated && controls*oneIn > len(text)
}
