package survey

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/search/internal/oracle"
)

// exportAwkwardWords returns the graph of some words that each format must escape.
func exportAwkwardWords(t *testing.T, format Format) string {
	t.Helper()
	ix := oracle.Of(`a"`, `a\`, "a<", "node", "&lt;").Index(t)
	var out strings.Builder
	must(t, Export(t.Context(), &out, ix, format, 0))
	return out.String()
}

func TestExportText(t *testing.T) {
	byFormat := map[Format]string{
		TSV: `"a"""` + "\ta<\n" + `"a"""` + "\ta\\\na<\ta\\\n",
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
	}
	for format, want := range byFormat {
		if got := exportAwkwardWords(t, format); got != want {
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
	must(t, xml.Unmarshal([]byte(exportAwkwardWords(t, GraphML)), &got))
	if want := []string{`a"`, "a<", `a\`, "&lt;", "node"}; !slices.Equal(got.Names, want) {
		t.Errorf("the names are %q, want %q", got.Names, want)
	}
	if len(got.Edges) != 3 || got.Edges[0].Source != "a_x0022_" {
		t.Errorf("the edges are %+v", got.Edges)
	}
}

func TestGraphMLIDsAreNameTokens(t *testing.T) {
	ids := map[string]string{
		"x-ray": "x-ray",
		"b2:é":  "b2:é",
		"바다":    "바다",
		"கறை":   "கறை",
		"o'er":  "o_x0027_er",
		"a>":    "a_x003E_",
		"1º":    "1_x00BA_",
		"𠮷":     "_x20BB7_",
	}
	for word, want := range ids {
		if got := (nameTokens{}).of(word); got != want {
			t.Errorf("%s: got %s, want %s", word, got, want)
		}
	}
}
