package survey

import (
	"encoding/xml"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/search/internal/oracle"
)

func bruteForce(words oracle.Words, graph oracle.Graph, length int) LengthStats {
	want := LengthStats{Length: length}
	for word := range words {
		if spelling.Count(word) != length {
			continue
		}
		distances := graph.Distances(word)
		want.Words++
		want.Edges += int64(len(graph[word]))
		want.MaxDegree = max(want.MaxDegree, len(graph[word]))
		want.LargestComponent = max(want.LargestComponent, len(distances))
		want.Diameter = max(want.Diameter, slices.Max(slices.Collect(maps.Values(distances))))
		if word == slices.Min(slices.Collect(maps.Keys(distances))) {
			want.Components++
		}
		if len(distances) == 1 {
			want.Aloof++
		}
	}
	want.Edges /= 2
	return want
}

func TestStatsAgreeWithBruteForce(t *testing.T) {
	lists := []oracle.Words{oracle.Cube(5, "a", "b"), oracle.Cube(2, "a", "b", "c", "d")}
	for steps := 6; steps < 14; steps++ {
		lists = append(lists, oracle.Of(oracle.Snake(steps, true)...), oracle.Of(oracle.Snake(steps, false)...))
	}
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		words, _ := oracle.Random(random)
		// Sparse lists have the long, thin components in which bounds can go wrong.
		sparse := oracle.Words{}
		for range 60 + random.IntN(60) {
			sparse[oracle.Han(random.IntN(50))+oracle.Han(random.IntN(50))] = 1
		}
		for i := range 70 * int(seed%8/7) {
			sparse[oracle.Han(40+i)+oracle.Han(0)] = 1
		}
		lists = append(lists, words, sparse)
	}
	for i, words := range lists {
		stats, err := Stats(t.Context(), words.Index(t), Options{})
		if err != nil {
			t.Fatal(err)
		}
		graph, total := words.Graph("", false), 0
		for _, got := range stats {
			want, longest := bruteForce(words, graph, got.Length), got.Longest
			want.Longest, total = longest, total+got.Words
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("list %d:\n got %+v\nwant %+v", i, got, want)
			}
			if len(longest) != got.Diameter+1 || !graph.IsLadder(longest) || graph.Distances(longest[0])[longest[got.Diameter]] != got.Diameter {
				t.Fatalf("list %d: %v is not a longest ladder", i, longest)
			}
		}
		if total != len(words) {
			t.Fatalf("list %d: the lengths hold %d of %d words", i, total, len(words))
		}
	}
}

func TestStatsOfAHugePattern(t *testing.T) {
	words := oracle.Words{}
	for i := range 20_000 {
		words[oracle.Han(i)+"a"] = 1
	}
	stats, err := Stats(t.Context(), words.Index(t), Options{})
	if err != nil || stats[0].Edges != 20_000*19_999/2 || stats[0].Diameter != 1 {
		t.Errorf("%+v, %v", stats, err)
	}
}

func export(t *testing.T, format Format) string {
	t.Helper()
	var out strings.Builder
	if err := Export(t.Context(), &out, oracle.Of(`a"`, `a\`, "a<", "node", "&lt;").Index(t), format, 0); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestExportText(t *testing.T) {
	for format, want := range map[Format]string{
		TSV: "a\"\ta<\na\"\ta\\\na<\ta\\\n",
		DOT: `graph words {
	"a\"";
	"a<";
	"a\\";
	"a\"" -- "a<";
	"a\"" -- "a\\";
	"a<" -- "a\\";
	"&amp;lt;";
	"node";
}
`,
	} {
		if got := export(t, format); got != want {
			t.Errorf("%s:\n%s", format, got)
		}
	}
}

func TestExportGraphML(t *testing.T) {
	var got struct {
		Names []string `xml:"graph>node>data"`
		Edges []struct {
			Source string `xml:"source,attr"`
		} `xml:"graph>edge"`
	}
	err := xml.Unmarshal([]byte(export(t, GraphML)), &got)
	if err != nil || !slices.Equal(got.Names, []string{`a"`, "a<", `a\`, "&lt;", "node"}) || len(got.Edges) != 3 || got.Edges[0].Source != "a_x0022_" {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestGraphMLIDsAreNameTokens(t *testing.T) {
	for word, want := range map[string]string{
		"x-ray": "x-ray", "b2:é": "b2:é", "바다": "바다", "கறை": "கறை", "o'er": "o_x0027_er", "a>": "a_x003E_", "1º": "1_x00BA_", "𠮷": "_x20BB7_",
	} {
		if got := (nameTokens{}).of(word); got != want {
			t.Errorf("%s: got %s, want %s", word, got, want)
		}
	}
}
