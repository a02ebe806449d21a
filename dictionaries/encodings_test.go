package dictionaries

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

func gzipped(tb testing.TB, text string) string {
	tb.Helper()
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if _, err := w.Write([]byte(text)); err != nil {
		tb.Fatal(err)
	}
	if err := w.Close(); err != nil {
		tb.Fatal(err)
	}
	return packed.String()
}

// zipped returns a zip, given each file's name and then its content.
func zipped(tb testing.TB, files ...string) string {
	tb.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	folder := fstest.MapFS{}
	for file := range slices.Chunk(files, 2) {
		folder[file[0]] = &fstest.MapFile{Data: []byte(file[1])}
	}
	if err := errors.Join(archive.AddFS(folder), archive.Close()); err != nil {
		tb.Fatal(err)
	}
	return packed.String()
}

func encodingReadings(tb testing.TB) []reading {
	tb.Helper()
	in := func(codec encoding.Encoding, text string) string {
		raw, err := codec.NewEncoder().String(text)
		if err != nil {
			tb.Fatal(err)
		}
		return raw
	}
	const (
		swedish = "båt\ntåg\n"
		russian = "кот\nкит\nрот\n"
		hangul  = "사과\n사람\n바람\n"
	)
	unmarkedLE := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	unmarkedBE := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	filler := strings.Repeat("cat\n", 40000)
	whole := gzipped(tb, "cat\ncot\n")
	return []reading{
		{name: "UTF-16BE", text: in(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), swedish), want: "båt tåg"},
		{
			name: "UTF-32",
			text: in(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), swedish),
			want: "error: save it as UTF-8",
		},
		{name: "UTF-16, unmarked", text: in(unmarkedLE, swedish), want: "error: utf-16le"},
		{name: "UTF-16BE, unmarked", text: in(unmarkedBE, russian), want: "error: utf-16be"},
		{name: "a mark and a name", text: "\ufeff" + swedish, want: "båt tåg", options: Options{Encoding: "latin1"}},
		{
			name:    "Latin-1",
			text:    in(charmap.Windows1252, "cœur\nété\n"),
			want:    "cœur été",
			options: Options{Encoding: "latin1"},
		},
		{name: "Latin-1, late", text: filler + "d\xe9j\xe0\n", want: "error: :40001: it is not valid UTF-8"},
		{
			name:    "a wrong name",
			text:    "cat\nb\xe5\n",
			want:    "error: :2: it is not valid EUC-KR",
			options: Options{Encoding: "euc-kr"},
		},
		{name: "old damage", text: "b\ufffdt\ncat\n", want: "cat"},
		{name: "two encodings", text: "båt\nb\xe5g\nt\xe5g\n", want: "error: Options.Encoding"},
		{name: "EUC-KR", text: in(korean.EUCKR, hangul), want: "error: Options.Encoding"},
		{name: "EUC-KR, named", text: in(korean.EUCKR, hangul), want: "바람 사과 사람", options: Options{Encoding: "cp949"}},
		{name: "Windows-1251", text: in(charmap.Windows1251, russian), want: "error: Options.Encoding"},
		{name: "Shift JIS", text: in(japanese.ShiftJIS, "ねこ\nいぬ\nカメラ\n"), want: "error: Options.Encoding"},
		{name: "Latin-2", text: in(charmap.ISO8859_2, "łąka\nmąka\nkot\n"), want: "error: Options.Encoding"},
		{
			name:    "Latin-2, named",
			text:    in(charmap.ISO8859_2, "łąka\nkot\n"),
			want:    "kot łąka",
			options: Options{Encoding: "ISO-8859-2"},
		},
		{name: "Latin-5", text: in(charmap.ISO8859_9, "kış\n"), want: "error: Options.Encoding"},
		{
			name:    "named, and not binary",
			text:    in(unmarkedLE, "колокол"),
			want:    "колокол",
			options: Options{Encoding: "utf-16le"},
		},
		{name: "zip", text: zipped(tb, "list/words.csv", "word\ncat\n", "__MACOSX/._words.csv", "\x00"), want: "cat"},
		{name: "zip of two", text: zipped(tb, "a.txt", "cat\n", "b.txt", "dog\n"), want: "error: 2 files"},
		{name: "workbook", text: zipped(tb, "[Content_Types].xml", "cat\n"), want: "error: save it as CSV"},
		{
			name:    "an unknown encoding",
			text:    "cat\n",
			want:    "error: unknown encoding",
			options: Options{Encoding: "klingon"},
		},
		{name: "gzip", text: gzipped(tb, "båt\n"), want: "båt"},
		{name: "gzip, cut short", text: whole[:len(whole)-5], want: "error: broken gzip"},
		{name: "xlsx", text: "PK\x03\x04cat\n", want: "error: save it as CSV"},
		{name: "xls", text: "\xd0\xcf\x11\xe0cat\n", want: "error: save it as CSV"},
		{name: "binary", text: "\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00\ncat\n", want: "error: binary"},
		{name: "zeros", text: strings.Repeat("\x00", 1000), want: "error: binary"},
	}
}

func TestEncodings(t *testing.T) { checkReadings(t, encodingReadings(t)) }

func TestOneEncodingDoesNotSpoilAnotherList(t *testing.T) {
	options := Options{Encoding: "windows-1254"}
	list, err := readTexts(t, options, "list", "kaş\n", "k\xfd\xfe\n")
	checkOutcome(t, list, err, "error: save them all as UTF-8")
	list, err = readTexts(t, options, "list", "kar\n", "k\xfd\xfe\n")
	checkOutcome(t, list, err, "kar kış")
}

func TestOneEncodingDoesNotSpoilAHunspellDictionary(t *testing.T) {
	latin1 := Stream("latin1", strings.NewReader("b\xe5t\n"))
	list, err := Read(t.Context(), Options{Encoding: "latin1"}, latin1, writeHunspell(t, "SET UTF-8\n", "1\ncrêpe\n"))
	checkOutcome(t, list, err, "error: looks like UTF-8")
}
