package cells

import (
	"bufio"
	"strings"
	"testing"
)

func TestTextStaysTextAndCanBeReadBack(t *testing.T) {
	for text, want := range map[string]string{
		"cat":    "cat",
		"o'er":   "o'er",
		"'tis":   "'tis",
		"x-ray":  "x-ray",
		"=1+1":   "'=1+1",
		"-ing":   "'-ing",
		"'-ing":  "''-ing",
		"＠home":  "'＠home",
		`"open`:  `"""open"`,
		`="a"`:   `"'=""a"""`,
		`"both"`: `"""both"""`,
	} {
		var out strings.Builder
		writer := bufio.NewWriter(&out)
		if err := WriteRow(writer, '\t', Text(text), Int(-1), "-"); err != nil {
			t.Fatal(err)
		}
		if err := writer.Flush(); err != nil || out.String() != want+"\t-1\t-\n" {
			t.Errorf("%s is written as %q, %v", text, &out, err)
		}
		if got := Original(want); got != text {
			t.Errorf("%s is read back as %s", text, got)
		}
	}
}
