package decode

import (
	"errors"
	"strings"
)

const (
	saveAsCSV  = "it is a spreadsheet or another Office file; save it as CSV"
	saveAsText = "it is a formatted document; save it as plain text"
	unpack     = "it is compressed, and not by gzip or zip; unpack it first"
)

// refuseBinary returns an error if the first bytes of a file are those of a known format that is not text.
func refuseBinary(head string) error {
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
	return nil
}
