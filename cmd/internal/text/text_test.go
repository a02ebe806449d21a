package text

import "testing"

func TestTextForPeople(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Printable("a\x1b[2J\tb\u202e"), "a\ufffd[2J\ufffdb\ufffd"},
		{Grouped(999), "999"},
		{Grouped(1234567), "1,234,567"},
		{Plural(1, "word"), "1 word"},
		{Plural(2000, "word"), "2,000 words"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestPrintable(t *testing.T) {
	// An escape, a C1 control, a change of direction and a byte that is no UTF-8 are replaced. A letter is not.
	got := Printable("a\x1b[2J\u009b\u202e\xffé")
	want := "a\ufffd[2J\ufffd\ufffd\ufffdé"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
