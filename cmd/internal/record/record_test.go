package record

import (
	"bufio"
	"slices"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/cmd/internal/lines"
)

func TestFieldsComeBackAsTheyWere(t *testing.T) {
	const own = `"id": 12345678901234567890.0 , "z":{"a":[1,"},\"\\"]},"\u0061nswer":["a","b"]`
	fields, err := Parse("{ "+own+" }", 1000)
	if err != nil {
		t.Fatal(err)
	}
	if answer, err := fields.Texts("answer"); err != nil || !slices.Equal(answer, []string{"a", "b"}) {
		t.Errorf("the answer is %q, %v", answer, err)
	}
	var text strings.Builder
	out := bufio.NewWriter(&text)
	fields.WriteWith(out, []byte(`{"new":1}`))
	out.Flush()
	if want := "{" + strings.ReplaceAll(own, " ", "") + `,"new":1}` + "\n"; text.String() != want {
		t.Errorf("got %s, want %s", &text, want)
	}
}

func TestOnlyOneWholeObjectIsALine(t *testing.T) {
	for _, line := range []string{
		``, `[]`, `"a"`, `{`, `{"a"}`, `{"a":}`, `{"a":1`, `{"a":1,}`, `{"a":1 "b":2}`, `{1:2}`, `{"a":1}{}`, `{"a":1]`,
		`{"too long":"` + strings.Repeat("x", 100) + `"}`,
	} {
		if fields, err := Parse(line, 100); !lines.IsBad(err) || fields != nil {
			t.Errorf("%s: got %v, %v", line, fields, err)
		}
	}
}
