package decode

// The sniffing in this file is frozen. It stays because released readings rest
// on it, and the detection libraries that were tried misread short lists. Mend
// it by removing or reordering, and add no rule: a new kind of file takes the
// encoding that it declares.

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Names of the encodings that need no flag.
const (
	UTF8    = "UTF-8"
	Western = "Latin-1/Windows-1252"
)

const byteOrderMark = "\ufeff"

// An Encoding is a character encoding with its name. The zero value asks
// [Text] to detect one.
type Encoding struct {
	Name  string
	codec encoding.Encoding // nil for UTF-8, whose broken lines are left for the reader to report
}

// Lookup finds an encoding by one of its usual names.
func Lookup(name string) (Encoding, error) {
	if name == "" {
		return Encoding{}, nil
	}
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
		if err != nil || codec == encoding.Replacement {
			continue
		}
		if codec == utf.UTF8 {
			return Encoding{Name: UTF8}, nil
		}
		return Encoding{Name: strings.ToUpper(name), codec: codec}, nil
	}
	return Encoding{}, fmt.Errorf(
		"unknown encoding %q; try a name such as utf-8, latin1, windows-1251, euc-kr or shift_jis", name)
}

// Text decodes raw, and returns the name of the encoding that it was in. A
// byte-order mark outranks the given encoding.
func Text(raw string, given Encoding) (text, name string, err error) {
	chosen := given
	if marked, ok := markedEncoding(raw); ok {
		chosen = marked
	} else if given.Name == "" {
		chosen, err = detect(raw)
		if err != nil {
			return "", "", err
		}
	}
	text = raw
	if chosen.codec != nil {
		text, err = chosen.codec.NewDecoder().String(raw)
		if err != nil {
			return "", "", fmt.Errorf("it is not %s: %w", chosen.Name, err)
		}
	}
	return strings.TrimPrefix(text, byteOrderMark), chosen.Name, nil
}

func utf16Encoding(order utf.Endianness) Encoding {
	return Encoding{Name: "UTF-16", codec: utf.UTF16(order, utf.IgnoreBOM)}
}

// markedEncoding returns the encoding that a byte-order mark declares, if there is one.
func markedEncoding(raw string) (Encoding, bool) {
	switch {
	case strings.HasPrefix(raw, byteOrderMark):
		return Encoding{Name: UTF8}, true
	case strings.HasPrefix(raw, "\xff\xfe\x00\x00"), strings.HasPrefix(raw, "\x00\x00\xfe\xff"):
		return Encoding{Name: "UTF-32", codec: utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)}, true
	case strings.HasPrefix(raw, "\xff\xfe"):
		return utf16Encoding(utf.LittleEndian), true
	case strings.HasPrefix(raw, "\xfe\xff"):
		return utf16Encoding(utf.BigEndian), true
	}
	return Encoding{}, false
}

// wideEncoding returns the encoding if it is UTF-16 or UTF-32, in which zero bytes are normal.
// Without a mark, UTF-16 shows in line ends that fill a two-byte unit.
func wideEncoding(raw string) (Encoding, bool) {
	if marked, ok := markedEncoding(raw); ok {
		return marked, marked.codec != nil
	}
	head := raw[:min(len(raw), bufferSize)&^1] // a whole number of two-byte units
	if !strings.Contains(head, "\x00") {
		return Encoding{}, false
	}
	var best Encoding
	mostBreaks := -1
	for _, order := range []utf.Endianness{utf.LittleEndian, utf.BigEndian} {
		candidate := utf16Encoding(order)
		text, err := candidate.codec.NewDecoder().String(head)
		breaks := 0
		for _, r := range text {
			if r == '\n' || r == '\r' || r == ' ' || r == ',' {
				breaks++
			}
		}
		// The head may end inside a surrogate pair, which gives one replacement character.
		isText := err == nil && !isBinary(text) && strings.Count(text, string(utf8.RuneError)) <= 1
		// One stray zero byte in UTF-8 can look like a single break.
		hasBreaks := breaks > 1 && breaks*100 > len(head) && breaks*4 >= strings.Count(head, "\n")
		hasManyZeros := strings.Count(head, "\x00")*3 > len(head)
		if isText && (hasBreaks || hasManyZeros) && breaks > mostBreaks {
			best = candidate
			mostBreaks = breaks
		}
	}
	return best, best.codec != nil
}

// detect returns the encoding of text that has no byte-order mark.
func detect(raw string) (Encoding, error) {
	if wide, ok := wideEncoding(raw); ok {
		return wide, nil
	}
	if utf8.ValidString(raw) {
		return Encoding{Name: UTF8}, nil
	}
	var valid, broken int // lines that go beyond ASCII
	for line := range strings.FieldsFuncSeq(raw, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if !utf8.ValidString(line) {
			broken++
		} else if utf8.RuneCountInString(line) < len(line) {
			valid++
		}
	}
	switch {
	case valid >= broken:
		return Encoding{Name: UTF8}, nil
	case valid == 0 && looksWestern(raw):
		return Encoding{Name: Western, codec: charmap.Windows1252}, nil
	}
	return Encoding{}, errors.New("it is neither UTF-8 nor Latin-1 throughout; " +
		"name its encoding with --encoding, such as utf-8, latin1, iso-8859-2, windows-1251 or euc-kr")
}

// looksWestern tells Latin-1 from other legacy encodings, which it would read
// as words of nothing but accented letters, or with symbols inside them.
func looksWestern(raw string) bool {
	isBreak := func(r rune) bool { return r < utf8.RuneSelf && !unicode.IsLetter(r) }
	var accented, allAccents, withSymbols int
	for word := range strings.FieldsFuncSeq(raw, isBreak) {
		high := countHighBytes(word)
		if high.count > 0 {
			accented++
		}
		isAllHigh := high.count > 1 && high.count == len(word)
		if isAllHigh || high.longestRun > 3 {
			allAccents++
		}
		if len(word) > 1 && high.symbols > 0 {
			withSymbols++
		}
	}
	return allAccents*2 <= accented && withSymbols*10 <= accented
}

// highBytes describes the bytes of a word that are beyond ASCII.
type highBytes struct {
	count      int
	longestRun int
	// symbols counts those that are neither letters nor punctuation in Windows-1252.
	symbols int
}

func countHighBytes(word string) highBytes {
	const punctuation = "\u00a0\u00ad«»‘’“”„–—…·´¿¡°©®™£€"
	var high highBytes
	run := 0
	for i := range len(word) {
		if word[i] < utf8.RuneSelf {
			run = 0
			continue
		}
		run++
		high.count++
		high.longestRun = max(high.longestRun, run)
		r := charmap.Windows1252.DecodeByte(word[i])
		if !unicode.IsLetter(r) && !strings.ContainsRune(punctuation, r) {
			high.symbols++
		}
	}
	return high
}
