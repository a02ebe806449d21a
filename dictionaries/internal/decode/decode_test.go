package decode

import (
	"bytes"
	"compress/gzip"
	"strings"
	"testing"
)

var smallLimits = Limits{Bytes: 1 << 20, Lines: 3, LineBytes: 1 << 20, Expansion: 100, ExpansionAfter: 1 << 20}

func TestLoadUnpacksAGzip(t *testing.T) {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	if _, err := writer.Write([]byte("cat\n")); err != nil {
		t.Fatal(err)
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	raw, _, err := Load(t.Context(), &packed, smallLimits)
	if raw != "cat\n" || err != nil {
		t.Errorf("got %q, %v", raw, err)
	}
}

func TestLoadRefusesWhatIsNoList(t *testing.T) {
	for input, want := range map[string]string{
		"%PDF-1.7":     "save it as plain text",
		"a\nb\nc\nd\n": "more lines than the limit of 3",
	} {
		_, _, err := Load(t.Context(), strings.NewReader(input), smallLimits)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error about %q", input, err, want)
		}
	}
}
