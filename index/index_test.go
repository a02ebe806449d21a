package index

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/store"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// listOf returns the list of some words with their ranks. It allows the
// apostrophe, which sorts before the wildcard.
func listOf(tb testing.TB, ranks map[string]int) *dictionaries.List {
	tb.Helper()
	text := "word\trank\n"
	for word, rank := range ranks {
		text += fmt.Sprintf("%s\t%d\n", word, rank)
	}
	options := dictionaries.Options{Spelling: spelling.Rules{Allow: "'"}, Strict: true}
	list, err := dictionaries.Read(tb.Context(), options, dictionaries.Stream("list", strings.NewReader(text)))
	must(tb, err)
	return list
}

func sixWords(tb testing.TB) *dictionaries.List {
	tb.Helper()
	return listOf(tb, map[string]int{"hot": 1, "dot": 1, "dog": 1, "lot": 1, "log": 1, "cog": 1})
}

func inMemory(tb testing.TB, list *dictionaries.List) *Index {
	tb.Helper()
	ix, err := New(tb.Context(), list, Options{})
	must(tb, err)
	return ix
}

func inFile(t *testing.T, list *dictionaries.List, options Options) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "test.ladder")
	must(t, Build(t.Context(), path, list, options))
	return path
}

func open(t *testing.T, path string) *Index {
	t.Helper()
	ix, err := Open(path)
	must(t, err)
	t.Cleanup(func() { must(t, ix.Close()) })
	return ix
}

// randomWord returns a word of letters whose code-point order differs from their letter order.
func randomWord(random *rand.Rand) string {
	letters := []string{"a", "q", "q\u0307", "я", "'", "가"}
	word := ""
	for range 1 + random.IntN(4) {
		word += letters[random.IntN(len(letters))]
	}
	return word
}

func randomWords(random *rand.Rand, count int) map[string]int {
	ranks := map[string]int{}
	for range count {
		ranks[randomWord(random)] = 1 + random.IntN(3)
	}
	return ranks
}

// rowsOf returns each key of a table with its value, both quoted.
func rowsOf(tb testing.TB, ix *Index, name string) (rows []string) {
	tb.Helper()
	table, err := ix.tables.Read(name)
	must(tb, err)
	for key, value := range table.All() {
		rows = append(rows, fmt.Sprintf("%q %q", key, value))
	}
	return rows
}

// This is the example of docs/format.md, byte for byte.
func TestTheSixWordIndex(t *testing.T) {
	ix := open(t, inFile(t, sixWords(t), Options{}))
	for name, want := range map[string][]string{
		// cog 0, dog 1, dot 2, hot 3, log 4, lot 5
		"words/003": {`"\x00\x00\x00\x00" "\x00\x03cog\x00\x03dog\x02\x01t\x00\x03hot\x00\x03log\x02\x01t"`},
		"patterns/003": {
			`"*og" "\x00\x01\x03"`,
			`"*ot" "\x02\x01\x02"`,
			`"do*" "\x01\x01"`,
			`"lo*" "\x04\x01"`,
		},
	} {
		if got := rowsOf(t, ix, name); !slices.Equal(got, want) {
			t.Errorf("%s holds\n%s", name, strings.Join(got, "\n"))
		}
	}
	if info := ix.Info(); info.Words != 6 || info.Patterns != 4 || info.Format != store.Format {
		t.Errorf("%+v", info)
	}
}

func TestGraphsAgreeWithComparingEveryPair(t *testing.T) {
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 0))
		ix := inMemory(t, listOf(t, randomWords(random, 1+random.IntN(400))))
		for length := range 6 {
			for _, load := range []func(int) (*Graph, error){ix.Graph, ix.PatternGraph} {
				g, err := load(length)
				must(t, err)
				for id := range ID(g.Len()) {
					got := slices.Sorted(slices.Values(g.Neighbors(nil, id)))
					want := nearByComparing(g.Lexicon, g.Word(id))
					if !slices.Equal(got, want) {
						t.Fatalf("seed %d: %q has neighbours %v, want %v", seed, g.Word(id), got, want)
					}
				}
			}
			// Enough calls that Near goes from scanning to its word set.
			words, err := ix.Lexicon(length)
			must(t, err)
			for range 100 {
				word := randomWord(random)
				got := words.NearForm(nil, word)
				want := nearByComparing(words, word)
				if !slices.Equal(got, want) {
					t.Fatalf("seed %d: Near(%q) in length %d = %v, want %v", seed, word, length, got, want)
				}
			}
		}
	}
}

func nearByComparing(words *Lexicon, word string) (near []ID) {
	for id := range ID(words.Len()) {
		if _, isOne := spelling.OneEdit(word, words.Word(id)); isOne {
			near = append(near, id)
		}
	}
	return near
}

func TestALargePatternTakesLinearSpace(t *testing.T) {
	const size = 20_000
	words := make([]string, size)
	for i := range words {
		words[i] = string(rune(0x4e00+i)) + "子"
	}
	list, err := dictionaries.Read(t.Context(), dictionaries.Options{}, dictionaries.Slice("han", words))
	must(t, err)
	g, err := inMemory(t, list).Graph(2)
	must(t, err)
	if g.Nodes() != size+1 || len(g.links.items) != 2*size+stride || len(g.Neighbors(nil, 7)) != size-1 {
		t.Errorf("%d nodes, %d links, degree %d", g.Nodes(), len(g.links.items), len(g.Neighbors(nil, 7)))
	}
}

func TestManyMiddlingPatternsStayWithinTheBudget(t *testing.T) {
	patterns := &lists{starts: []uint32{0}, items: make([]ID, 10_000*largestClique)}
	for p := range 10_000 {
		patterns.starts = append(patterns.starts, uint32((p+1)*largestClique))
	}
	if limit := cliqueLimit(patterns); limit != largestClique-1 {
		t.Errorf("patterns of up to %d words are expanded", limit)
	}
}

func TestBuildsAreByteIdentical(t *testing.T) {
	ranks := randomWords(rand.New(rand.NewPCG(1, 0)), 3000)
	var first []byte
	for _, jobs := range []int{1, 2, 7} {
		content, err := os.ReadFile(inFile(t, listOf(t, ranks), Options{Jobs: jobs}))
		must(t, err)
		if first == nil {
			first = content
		} else if !bytes.Equal(first, content) {
			t.Errorf("%d jobs wrote other bytes", jobs)
		}
	}
}

func entriesOf(t *testing.T, ix *Index) map[string]int {
	t.Helper()
	ranks := map[string]int{}
	for entry, err := range ix.Words() {
		must(t, err)
		ranks[entry.Word] = entry.Rank
	}
	return ranks
}

// Every release must open this file. Never rebuild it: add one for each new format.
func TestFormat1StillOpens(t *testing.T) {
	content, err := os.ReadFile("testdata/format1.ladder")
	must(t, err)
	path := filepath.Join(t.TempDir(), "format1.ladder")
	must(t, os.WriteFile(path, content, 0o644))
	ix := open(t, "testdata/format1.ladder")
	must(t, ix.Verify(t.Context(), Options{}))
	want := map[string]int{
		"hot": 1, "dot": 2, "dog": 2, "lot": 4, "log": 5, "cog": 6,
		"caña": 7, "cana": 8, "kış": 9, "o'er": 10, "முறை": 11, "கறை": 12,
	}
	if got := entriesOf(t, ix); !maps.Equal(got, want) {
		t.Errorf("words: %v", got)
	}
	rules := spelling.Rules{Lang: "tr", StripAccents: true, KeepLetters: "ñş", Allow: "'", SkipCapitalized: true}
	if info := ix.Info(); info.Spelling != rules || info.Patterns != 6 || info.Sources[0].Name != "format1.tsv" {
		t.Errorf("info: %+v", info)
	}
	_, err = Add(t.Context(), path, []string{"hit"}, Options{})
	must(t, err)
	must(t, open(t, path).Verify(t.Context(), Options{}))
}

func TestVerifyCatchesPatternsThatDisagreeWithTheWords(t *testing.T) {
	ix := inMemory(t, sixWords(t))
	wrong := new(store.Table)
	wrong.Append([]byte("*og"), []byte{0, 1, 3})
	wrong.Append([]byte("*ot"), []byte{2, 1, 2})
	wrong.Append([]byte("do*"), []byte{1, 1})
	wrong.Append([]byte("lo*"), []byte{3, 1}) // hot and log, in place of log and lot
	must(t, ix.Verify(t.Context(), Options{}))
	ix.tables.(memoryTables)["patterns/003"] = wrong
	if err := ix.Verify(t.Context(), Options{}); !errors.Is(err, ErrDamaged) {
		t.Error(err)
	}
}

func TestCancelledBuildLeavesNoFile(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	folder := t.TempDir()
	err := Build(ctx, filepath.Join(folder, "x"), sixWords(t), Options{Progress: func(int, int) { cancel() }})
	if entries, _ := os.ReadDir(folder); !errors.Is(err, context.Canceled) || len(entries) > 0 {
		t.Errorf("%v, leaving %v", err, entries)
	}
}
