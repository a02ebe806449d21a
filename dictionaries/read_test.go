package dictionaries

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

func TestReportAccountsForEveryEntry(t *testing.T) {
	text := "# pets\ncat\nParis\nhot dog\ndog's\ncat\n\x1b[31mred\n" + strings.Repeat("x", 256) + "\ncur\ndog\n"
	options := Options{Spelling: spelling.Rules{SkipCapitalized: true}, Exclude: []string{"CUR"}}
	list, err := readTexts(t, options, "pets.txt", text)
	if err != nil {
		t.Fatal(err)
	}
	want := Report{
		Name: "pets.txt", Shape: "one word a line", Encoding: "UTF-8", Kept: 2, Comments: 1,
		Merged: Tally{1, []Example{{6, `"cat"`}}},
		Skipped: map[Reason]Tally{
			Capitalized:    {1, []Example{{3, `"Paris"`}}},
			Phrase:         {1, []Example{{4, `"hot dog"`}}},
			OtherCharacter: {2, []Example{{5, `"dog's"`}, {7, `"\x1b[31mred"`}}},
			TooLong:        {1, []Example{{8, `"` + strings.Repeat("x", 48) + `"…`}}},
			Excluded:       {1, []Example{{9, `"cur"`}}},
		},
	}
	if got := list.Reports()[0]; !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestListsMerge(t *testing.T) {
	for _, test := range []struct {
		texts  []string
		ranked bool
		want   string
	}{
		{[]string{"cat 5\nCAT 5\ndog 8\n"}, false, "cat=1 dog=2"},
		{[]string{"cat 5\ndog 8\n", "cat 5\ncot 9\n"}, false, "cat=1 cot=2 dog=3"},
		{[]string{"cat 5\ndog 8\n", "cot\ncat\ncog\n"}, false, "cat=2 cog=3 cot=3 dog=1"},
		{[]string{"word,rank\ncat,40\ndog,9\n", "cat 8\ncot 5\n", "cog\n"}, false, "cat=1 cog=10 cot=2 dog=9"},
		{[]string{"dog\ncat\n", "cot\ndog\n"}, true, "cat=2 cot=3 dog=1"},
	} {
		list, err := readTexts(t, Options{Ranked: test.ranked}, "list", test.texts...)
		if err != nil || summary(list) != test.want {
			t.Errorf("%q: got %v, %v; want %s", test.texts, list, err, test.want)
		}
	}
}

func TestWordsComeOutSortedAndDistinct(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	letters := []string{"a", "b", "é", "q", "q\u0307", "я", "가"}
	words := make([]string, 20000)
	for i := range words {
		for range 5 {
			words[i] += letters[random.IntN(len(letters))]
		}
	}
	list, err := Read(t.Context(), Options{}, Slice("words", words))
	if err != nil {
		t.Fatal(err)
	}
	want := slices.Compact(slices.Sorted(slices.Values(words)))
	if !slices.Equal(list.Words(), want) || list.Reports()[0].Merged.Count != len(words)-len(want) {
		t.Errorf("got %d words, want these %d in order", list.Len(), len(want))
	}
}

// endless repeats its text for ever.
type endless string

func (e endless) Read(p []byte) (n int, err error) {
	for n+len(e) <= len(p) {
		n += copy(p[n:], e)
	}
	return n, nil
}

func TestLimitsRefuseEndlessInput(t *testing.T) {
	limits := decode.Limits{Bytes: 4 << 20, Lines: 500_000, LineBytes: 1 << 20, GzipRatio: 100, GzipGrace: 256 << 10}
	for want, input := range map[string]io.Reader{
		"more lines":    endless("cat\n"),
		"a line longer": endless("cat "),
		"larger than":   endless(strings.Repeat("a", 63) + "\n"),
		"expands":       strings.NewReader(gzipped(t, strings.Repeat("cat\n", 400_000))),
		"more entries":  strings.NewReader(strings.Repeat("cat cot ", 1000)),
	} {
		c, err := newCollector(Options{})
		if err != nil {
			t.Fatal(err)
		}
		c.limits, c.maxEntries = limits, 1000
		if _, err := c.readAll(t.Context(), []Source{Stream("endless", input)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %q", err, want)
		}
		if c.kept > 0 {
			t.Errorf("%d entries were stored before the refusal for %q", c.kept, want)
		}
	}
}

func TestErrorsKeepTheirCause(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Read(cancelled, Options{}, Stream("list", endless("cat\n"))); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	if _, err := Read(t.Context(), Options{}, File("testdata/absent.txt")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("absent: %v", err)
	}
	if _, err := readTexts(t, Options{}, "list", "cat\n", "\n"); !errors.Is(err, ErrNoWords) {
		t.Errorf("second list empty: %v", err)
	}
}

func FuzzRead(f *testing.F) {
	formats := []Format{"", Lines, Words, Definitions, Counts, CSV, TSV, JSON, Hunspell, CMUdict}
	for i, r := range slices.Concat(lineReadings(), tableReadings(), jsonReadings(), encodingReadings(f)) {
		if len(r.text) < 1000 {
			f.Add(r.text, uint8(0))
			f.Add(r.text, uint8(i%len(formats)))
		}
	}
	speller, err := spelling.New(spelling.Rules{})
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, text string, format uint8) {
		list, err := readTexts(t, Options{Format: formats[int(format)%len(formats)]}, "list", text)
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Errorf("the error %q holds a control character", err)
			}
			return
		}
		report := list.Reports()[0]
		if list.Len() == 0 || report.Kept != list.Len() || strings.ContainsFunc(fmt.Sprint(report), unicode.IsControl) {
			t.Errorf("%d words, with the report %#v", list.Len(), report)
		}
		for _, word := range list.Words() {
			if again, _, err := speller.Word(word); again != word || err != nil {
				t.Errorf("%q is not spelt by the rules: %q, %v", word, again, err)
			}
		}
	})
}
