package decode

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
)

// An Encoding is a character encoding with its name.
type Encoding struct {
	Name  string
	codec encoding.Encoding
}

// UTF8 leaves bytes as they are, so that a broken one can be told from a replacement character.
var UTF8 = Encoding{Name: "UTF-8", codec: encoding.Nop}

// Lookup finds an encoding by one of its usual names. The empty name is UTF-8.
func Lookup(name string) (Encoding, error) {
	label := strings.ReplaceAll(strings.ToLower(name), "_", "-")
	// People write latin-1, euckr and cp949, and Hunspell has its own names, which the web's list of labels lacks.
	respell := strings.NewReplacer(
		"latin-", "latin",
		"utf16", "utf-16",
		"euckr", "euc-kr",
		"cp949", "euc-kr",
		"cp932", "shift_jis",
		"microsoft-", "",
		"tis620-2533", "tis-620",
		"-sig", "",
	)
	for _, candidate := range []string{name, label, respell.Replace(label)} {
		codec, err := htmlindex.Get(candidate)
		if name == "" || codec == unicode.UTF8 {
			return UTF8, nil
		}
		if err == nil && codec != encoding.Replacement {
			return Encoding{Name: strings.ToUpper(name), codec: codec}, nil
		}
	}
	return Encoding{}, fmt.Errorf(
		"unknown encoding %q; try a name such as utf-8, latin1, windows-1251, euc-kr or shift_jis", name)
}

// Decode turns bytes into text, whether they are valid or not. A byte-order mark outranks the encoding.
func (e Encoding) Decode(raw string) string {
	// A decoder replaces, and never fails.
	text, _, _ := transform.String(unicode.BOMOverride(e.codec.NewDecoder()), raw)
	return text
}

// NameFor returns the name of the encoding in which Decode takes some bytes to be.
func (e Encoding) NameFor(raw string) string {
	switch {
	case strings.HasPrefix(raw, "\xff\xfe"), strings.HasPrefix(raw, "\xfe\xff"):
		return "UTF-16"
	case strings.HasPrefix(raw, "\ufeff"):
		return UTF8.Name
	default:
		return e.Name
	}
}

// Check refuses text that was not valid in the named encoding, at its first bad line.
func Check(text, name string) error {
	if at := strings.IndexByte(text, 0); at >= 0 {
		problem := errors.New("it has a zero byte, so it is binary, or is not " + name)
		if name == "UTF-16" { // no option outranks its mark
			return &advice.RefusalError{Line: lineAt(text, at), Problem: problem,
				Remedy: errors.New("save it as UTF-8")}
		}
		return advice.Refuse(lineAt(text, at), problem, "if it is UTF-16, add %v or %v",
			advice.Encoding.Set("utf-16le"), advice.Encoding.Set("utf-16be"))
	}
	if utf8.ValidString(text) && (name == UTF8.Name || !strings.Contains(text, "\ufffd")) {
		return nil
	}
	if name == UTF8.Name { // where a replacement character is valid
		text = strings.ReplaceAll(text, "\ufffd", "?")
	}
	return advice.Refuse(lineAt(text, strings.IndexRune(text, utf8.RuneError)), errors.New("it is not valid "+name),
		"save it as UTF-8, or name its encoding with %v, such as latin1, windows-1250 or euc-kr", advice.Encoding)
}

func lineAt(text string, offset int) int {
	return 1 + max(strings.Count(text[:offset], "\n"), strings.Count(text[:offset], "\r"))
}
