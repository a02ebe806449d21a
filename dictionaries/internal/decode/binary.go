package decode

import (
	"errors"
	"strings"
	"unicode"
)

const (
	saveAsCSV  = "it is a spreadsheet or another Office file; save it as CSV"
	saveAsText = "it is a formatted document; save it as plain text"
	unpack     = "it is compressed, and not by gzip; unpack it first"
)

// refuseBinary judges a file by its first bytes.
func refuseBinary(head string) error {
	for _, known := range []struct{ magic, advice string }{
		{"PK\x03\x04", "it is a spreadsheet or a zip archive; save it as CSV, or unpack it"},
		{"\xd0\xcf\x11\xe0", saveAsCSV},
		{"%PDF-", saveAsText},
		{`{\rtf`, saveAsText},
		{"<!DOCTYPE", saveAsText},
		{"<!doctype", saveAsText},
		{"<html", saveAsText},
		{"<?xml", "it is XML; save it as CSV or plain text"},
		{"BZh91AY", unpack},
		{"\xfd7zXZ", unpack},
		{"7z\xbc\xaf", unpack},
		{"\x28\xb5\x2f\xfd", unpack},
	} {
		if strings.HasPrefix(head, known.magic) {
			return errors.New(known.advice)
		}
	}
	if _, wide := wideEncoding(head); !wide && isBinary(head) {
		return errors.New("it is a binary file, not a word list")
	}
	return nil
}

// isBinary tolerates the odd stray control character, whose entry is skipped later.
func isBinary(text string) bool {
	const tolerated, oneIn = 3, 50
	controls := 0
	for _, r := range text {
		if r < ' ' && !unicode.IsSpace(r) && r != '\x1b' {
			controls++
		}
	}
	return controls > tolerated && controls*oneIn > len(text)
}
