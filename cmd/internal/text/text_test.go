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
