package dictionaries

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A dialect writes entries as a list, from a template for each.
type dialect struct{ name, before, entry, between, after string }

func dialects() []dialect {
	return []dialect{
		{"lines", "", "%[1]s", "\n", "\n"},
		{"numbered", "", "%[3]d. %[1]s", "\r\n", ""},
		{"counts", "", "%s\t%[2]d", "\n", ""},
		{"table.csv", "note,word,count\n", "\"two\nlines, quoted\",%s,%[2]d", "\n", "\n"},
		{"notes.csv", "word,note\n", "%[1]s,\"one\nother, thing\"", "\n", "\n"},
		{"array", "[", "%[1]q", ", ", "]"},
		{"pairs", "[", "[%q, %[2]d]", ",\n", "]"},
		{"keys", "{", "%q: %[2]d", ", ", "}"},
		{"mixed keys", `{"name": "mine", "dog": ["a", "b"], `, `%[1]q: "a thing"`, ", ", "}"},
		{"a key called name", `{"name": "x", `, "%q: %[2]d", ", ", "}"},
		{"records", `{"data": [`, `{"word": %q, "n": %[2]d}`, ", ", "]}"},
		{"second array", `{"words": ["hen"], "answers": [`, "%[1]q", ", ", "]}"},
		{"lines.jsonl", "", `{"count": %[2]d, "word": %[1]q}`, "\n", "\n"},
		{"source.js", "import x from 'y'\nexport const words = [ // it's a list\n", "'%[1]s'", ",\n", ",\n];\n"},
		{"source.py", "# it's a list\nWORDS = (", "%[1]q", ", ", ",)\n"},
		{"source.go", "package words\n\nvar All = []string{", "`%[1]s`", ", ", "}\n"},
	}
}

// Whatever the dialect, a list is refused, or else each entry is kept, merged or reported, and no word is invented.
func TestEveryEntryIsAccountedFor(t *testing.T) {
	read := 0
	for seed := range uint64(400) {
		random := rand.New(rand.NewPCG(seed, 0))
		d := dialects()[int(seed)%len(dialects())]
		entries, texts := make([]string, 3+random.IntN(1<<random.IntN(11))), []string{}
		for i := range entries {
			entries[i] = strings.Map(func(r rune) rune { return r - '0' + 'p' }, fmt.Sprint(100+random.IntN(9900)))
			if i > 2 && random.IntN(12) == 0 {
				entries[i] += "-" + entries[i]
			}
			texts = append(texts, fmt.Sprintf(d.entry, entries[i], random.IntN(1000), i+1))
		}
		list, err := readTexts(t, Options{}, d.name, d.before+strings.Join(texts, d.between)+d.after)
		if err != nil {
			continue
		}
		read++
		report, words := list.Reports()[0], list.Words()
		total := report.Kept + report.Merged.Count
		for _, tally := range report.Skipped {
			total += tally.Count
		}
		invented := slices.ContainsFunc(words, func(word string) bool {
			return !slices.Contains(entries, word) && !strings.Contains(d.before, `"`+word+`"`)
		})
		lost := slices.ContainsFunc(entries, func(entry string) bool { return !strings.Contains(entry, "-") && !slices.Contains(words, entry) })
		if total < len(entries) || total > len(entries)+2 || invented || lost && report.Skipped[OutsideList].Count != len(entries) {
			t.Fatalf("seed %d, %s: of %d entries: %+v\n%.300v", seed, d.name, len(entries), report, words)
		}
	}
	if read < 350 {
		t.Errorf("only %d lists were read", read)
	}
}

func TestRankBy(t *testing.T) {
	for frequencies, want := range map[string]string{
		"the 900\nCat 50\ncot 70\ncat 30\ndog 70\n": "cat=1 cog=4 cot=2 dog=2",
		"word,rank\nthe,1\ndog,40\ncat,900\n":       "cat=2 cog=3 cot=3 dog=1",
		"the\ncat\ndog\n":                           "add --ranked",
		"the 900\nof 80\n":                          "none of the words",
	} {
		source := Stream("frequencies", strings.NewReader(frequencies))
		list, err := readTexts(t, Options{RankBy: &source}, "list", "cat 1\ncot 20\ncog 300\ndog 4\n")
		if err != nil && !strings.Contains(err.Error(), want) || err == nil && summary(list) != want {
			t.Errorf("%q: %v, %v; want %s", frequencies, list, err, want)
		}
	}
}

func TestHintsNameNoRank(t *testing.T) {
	list, err := readTexts(t, Options{}, "list", "lemRank,word,usage\n7,cat,900\n3,cot,60\n90,dog,800\n")
	if err != nil || !strings.Contains(fmt.Sprint(list.Reports()[0].Notes), "--count-column 3") {
		t.Errorf("%+v, %v", list, err)
	}
}
