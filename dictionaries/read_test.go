package dictionaries

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"sort"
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
		Name:     "pets.txt",
		Layout:   "one word a line",
		Encoding: "UTF-8",
		Kept:     2,
		Comments: 1,
		Merged:   Tally{1, []Example{{6, `"cat"`}}},
		Skipped: map[string]Tally{
			skipCapitalized:    {1, []Example{{3, `"Paris"`}}},
			skipPhrase:         {1, []Example{{4, `"hot dog"`}}},
			skipOtherCharacter: {2, []Example{{5, `"dog's"`}, {7, `"\x1b[31mred"`}}},
			skipTooLong:        {1, []Example{{8, `"` + strings.Repeat("x", 48) + `"…`}}},
			skipExcluded:       {1, []Example{{9, `"cur"`}}},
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
		checkOutcome(t, list, err, test.want)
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

func totalAllocated() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.TotalAlloc
}

func TestLimitsRefuseEndlessInput(t *testing.T) {
	limits := decode.Limits{
		Bytes:          4 << 20,
		Lines:          500_000,
		LineBytes:      1 << 20,
		Expansion:      100,
		ExpansionAfter: 256 << 10,
	}
	for want, input := range map[string]io.Reader{
		"more lines":      endless("cat\n"),
		"a line longer":   endless("cat "),
		"larger than":     endless(strings.Repeat("a", 63) + "\n"),
		"expands":         strings.NewReader(gzipped(t, strings.Repeat("cat\n", 400_000))),
		"limit of 450000": strings.NewReader("[" + strings.Repeat("1,\n", 460_000) + "1]"),
		"archive expands": strings.NewReader(zipped(t, "cat", strings.Repeat("cat\n", 400_000))),
		"more entries":    strings.NewReader(strings.Repeat("a ", 460_000)),
	} {
		c, err := newCollector(Options{})
		if err != nil {
			t.Fatal(err)
		}
		c.limits = limits
		c.maxEntries = 450_000
		before := totalAllocated()
		list, err := c.readAll(t.Context(), []Source{Stream("endless", input)})
		checkOutcome(t, list, err, "error: "+want)
		if allocated := totalAllocated() - before; want == "more entries" && allocated > 8<<20 {
			t.Errorf("%d bytes were used before the refusal for %q", allocated, want)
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

func TestTheFirstFailureInTheListWins(t *testing.T) {
	entries := slices.Repeat([]string{"cat"}, 5*chunkSize)
	// The first bad entry ends its chunk, so those that start the next ones are found sooner.
	for i := chunkSize - 1; i < len(entries); i++ {
		entries[i] = "c4t"
	}
	for _, jobs := range []int{1, 2, 7} {
		_, err := Read(t.Context(), Options{Strict: true, Jobs: jobs}, Slice("list", entries))
		located, ok := errors.AsType[*Error](err)
		if !ok || located.Line != chunkSize {
			t.Errorf("%d jobs: got %v, want an error on line %d", jobs, err, chunkSize)
		}
	}
}

// A comment may hold the marks of any shape, though no line is left to have that shape.
func TestAListOfCommentsAloneHasNoWords(t *testing.T) {
	for _, start := range []string{"# ", "// ", ";;; "} {
		for _, comment := range []string{"to leave out:", "a = b", "a,b;c|d", "a\tb", `"a" [b] {c}`, "1. a /b/"} {
			text := start + comment + "\n"
			for _, options := range []Options{{}, withSounds(Options{})} {
				if _, err := readTexts(t, options, "list", text); !errors.Is(err, ErrNoWords) {
					t.Errorf("Read of %q gave %v, want no words", text, err)
				}
				entries, _, err := Entries(t.Context(), options, Stream("list", strings.NewReader(text)))
				if err != nil || len(entries) > 0 {
					t.Errorf("Entries of %q gave %q, %v", text, entries, err)
				}
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	formats := []string{"", "lines", "words", "definitions", "counts", "csv", "tsv", "json", "hunspell", "cmudict"}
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
		isPrintable := !strings.ContainsFunc(fmt.Sprint(report), unicode.IsControl)
		if list.Len() == 0 || report.Kept != list.Len() || !isPrintable {
			t.Errorf("%d words, with the report %#v", list.Len(), report)
		}
		for _, word := range list.Words() {
			if again, _, err := speller.Word(word); again != word || err != nil {
				t.Errorf("%q is not spelt by the rules: %q, %v", word, again, err)
			}
		}
	})
}

// randomCounts returns a list of several chunks, with repeats and a few entries
// that are no words, and the total count of each word.
func randomCounts() (text string, totals map[string]float64) {
	random := rand.New(rand.NewPCG(1, 1))
	totals = map[string]float64{}
	var lines strings.Builder
	for range 3*chunkSize + 7 {
		word := wordFor(random.Uint32N(1<<random.IntN(17)), "abcdefghij")
		count := float64(random.Int64N(1<<random.IntN(30))) / 4
		if random.IntN(100) == 0 {
			word += "!"
		} else {
			totals[word] += count
		}
		fmt.Fprintf(&lines, "%s\t%.2f\n", word, count)
	}
	return lines.String(), totals
}

func TestRanksAndReportsAreTheSameForAnyJobs(t *testing.T) {
	text, totals := randomCounts()
	descending := slices.Sorted(maps.Values(totals))
	slices.Reverse(descending)
	rankOf := func(word string) int {
		commoner := sort.Search(len(descending), func(i int) bool { return descending[i] <= totals[word] })
		return 1 + commoner
	}
	var firstReports []Report
	for _, jobs := range []int{1, 2, 7} {
		list, err := readTexts(t, Options{Jobs: jobs}, "list", text)
		if err != nil {
			t.Fatal(err)
		}
		if list.Len() != len(totals) {
			t.Fatalf("%d jobs: %d words, want %d", jobs, list.Len(), len(totals))
		}
		for _, length := range list.Lengths() {
			for word, rank := range list.OfLength(length) {
				if want := rankOf(word); rank != want {
					t.Fatalf("%d jobs: %s has rank %d, want %d", jobs, word, rank, want)
				}
			}
		}
		if firstReports == nil {
			firstReports = list.Reports()
		} else if !reflect.DeepEqual(list.Reports(), firstReports) {
			t.Errorf("%d jobs: %+v, want %+v", jobs, list.Reports(), firstReports)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	var lines, counts strings.Builder
	for i := range 500_000 {
		word := wordFor(random.Uint32(), "aeiknosząż")
		fmt.Fprintln(&lines, word)
		fmt.Fprintf(&counts, "%s,%d\n", word, 1_000_000_000/(i+1))
	}
	for name, text := range map[string]string{"lines": lines.String(), "counts": counts.String()} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				if _, err := Read(b.Context(), Options{}, Stream(name, strings.NewReader(text))); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestExcludeAndOnlyKnowTheSameLetters(t *testing.T) {
	const text = "țară\nvară\n"
	rules := spelling.Rules{SameLetters: "ţ=ț"}
	checkReadings(t, []reading{
		{name: "exclude", text: text, want: "vară", options: Options{Spelling: rules, Exclude: []string{"ţară"}}},
		{name: "only", text: text, want: "țară", options: Options{Spelling: rules, Only: []string{"ţară"}}},
	})
}
