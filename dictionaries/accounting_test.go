package dictionaries

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A dialect writes entries as a list, from a template for each. Its arguments are
// the word, its count and its row number.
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

// write returns a list of the entries, with random counts.
func (d dialect) write(entries []string, random *rand.Rand) string {
	var texts []string
	for i, entry := range entries {
		texts = append(texts, fmt.Sprintf(d.entry, entry, random.IntN(1000), i+1))
	}
	return d.before + strings.Join(texts, d.between) + d.after
}

// randomEntries returns from three to about a thousand. A few have a hyphen, and so are no words.
func randomEntries(random *rand.Rand) []string {
	entries := make([]string, 3+random.IntN(1<<random.IntN(11)))
	for i := range entries {
		entries[i] = wordFor(100+random.Uint32N(9900), "pqrstuvwxy")
		if i > 2 && random.IntN(12) == 0 {
			entries[i] += "-" + entries[i]
		}
	}
	return entries
}

// Whatever the dialect, a list is refused, or else each entry is kept, merged or reported, and no word is invented.
func TestEveryEntryIsAccountedFor(t *testing.T) {
	listsRead := 0
	for seed := range uint64(400) {
		random := rand.New(rand.NewPCG(seed, 0))
		d := dialects()[int(seed)%len(dialects())]
		entries := randomEntries(random)
		list, err := readTexts(t, Options{}, d.name, d.write(entries, random))
		if err != nil {
			continue
		}
		listsRead++
		if err := checkAccounts(list, entries, d); err != nil {
			t.Fatalf("seed %d, %s: %v\n%+v", seed, d.name, err, list.Reports()[0])
		}
	}
	if listsRead < 350 {
		t.Errorf("only %d lists were read", listsRead)
	}
}

func checkAccounts(list *List, entries []string, d dialect) error {
	report := list.Reports()[0]
	total := report.Kept + report.Merged.Count
	for _, tally := range report.Skipped {
		total += tally.Count
	}
	// A dialect may put two strings of its own before the entries.
	if total < len(entries) || total > len(entries)+2 {
		return fmt.Errorf("%d entries are reported, of %d", total, len(entries))
	}
	words := list.Words()
	for _, word := range words {
		if !slices.Contains(entries, word) && !strings.Contains(d.before, `"`+word+`"`) {
			return fmt.Errorf("%q was invented", word)
		}
	}
	if report.Skipped["outside-list"].Count == len(entries) {
		return nil // another array was taken as the list, and the report says so
	}
	for _, entry := range entries {
		if !strings.Contains(entry, "-") && !slices.Contains(words, entry) {
			return fmt.Errorf("%q was lost", entry)
		}
	}
	return nil
}

func TestRankBy(t *testing.T) {
	for frequencies, want := range map[string]string{
		"the 900\nCat 50\ncot 70\ncat 30\ndog 70\n": "cat=1 cog=4 cot=2 dog=2",
		"word,rank\nthe,1\ndog,40\ncat,900\n":       "cat=2 cog=3 cot=3 dog=1",
		"the\ncat\ndog\n":                           "error: add Options.Ranked",
		"cat 9\nb\xe5t 5\n":                         "error: UTF-8; a list of ranks is read as it stands",
		"the 900\nof 80\n":                          "error: none of the words",
	} {
		source := Stream("frequencies", strings.NewReader(frequencies))
		list, err := readTexts(t, Options{RankBy: &source}, "list", "cat 1\ncot 20\ncog 300\ndog 4\n")
		checkOutcome(t, list, err, want)
	}
}

func TestHintsNameNoRank(t *testing.T) {
	list, err := readTexts(t, Options{}, "list", "lemRank,word,usage\n7,cat,900\n3,cot,60\n90,dog,800\n")
	if err != nil || !strings.Contains(fmt.Sprint(list.Reports()[0].Notes), `Options.CountColumn = "3"`) {
		t.Errorf("%+v, %v", list, err)
	}
}

// lineDialects have one entry a line, among lines of every other kind.
func lineDialects() []dialect {
	return []dialect{
		{"titled", "My word list\n=====\n\n# mine\n", "%[1]s", "\n", "\n"},
		{"defined", "Club Word List\n\n", "%[1]s - a small thing", "\n\n", "\n"},
		{"words", "", "%[1]s,", "\n,\n", ""},
		{"sep.csv", "sep=;\nPets;\n;\nword;count\n", "%s;%[2]d", "\n;\n", "\n"},
		{"pages.csv", "word,count\n", "%s,%[2]d", "\nword,count\n", "\n"},
		{"hashes.csv", "hue,word\n", "#%[2]d,%[1]s", "\n# cut\n", "\n"},
		{"breaks.tsv", "word\tnote\tcount\n", "%s\t\"one\n\ntwo\"\t%[2]d", "\n", "\n"},
		{"breaks.txt", "word note count\n", "%s \"one\ntwo\" %[2]d", "\n", "\n"},
		{"slashes", "// mine\n", "%s/%[2]d", "\n", "\n"},
		{"stems.dic", "My stems\n9\n\ta comment\n", "%[1]s/S", "\n", "\n"},
		{"cmudict", ";;; notes\n", "%[1]s  K AE1 T", "\n", "\n"},
		{"array", "# mine\n[\n", "%[1]q", ",\n", "\n]\n"},
		{"records", "{\"version\": 1,\n\"data\": [\n", "{\"word\": %q,\n\"count\": %[2]d}", ",\n", "\n]}"},
		{"lines.jsonl", "", `{"word": %[1]q}`, "\n", "\n"},
		{"source.js", "// mine\nconst words = [\n", "'%[1]s'", ",\n", "\n]\nrun(words)\n"},
		{"fields.yaml", "name: mine\nwords:\n", "  %s:\n    count: %[2]d", "\n", "\n"},
	}
}

// Whatever the shape, each line that is not blank is in the report once: as an entry, a comment, or by its role.
func TestEveryLineIsAccountedFor(t *testing.T) {
	optionsFor := map[string]Options{"words": {Format: "words"}, "fields.yaml": {Column: "words"}}
	for seed := range uint64(160) {
		random := rand.New(rand.NewPCG(seed, 1))
		d := lineDialects()[int(seed)%len(lineDialects())]
		options := optionsFor[d.name]
		options.SkipLines = random.IntN(3)
		text := strings.Repeat("skipped\n", options.SkipLines) + d.write(randomEntries(random), random)
		list, err := readTexts(t, options, d.name, text)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		report := list.Reports()[0]
		isBlank := func(line string) bool { return line == "" }
		want := len(slices.DeleteFunc(strings.Split(text, "\n"), isBlank))
		if got := linesIn(report); got != want {
			t.Errorf("seed %d: %d lines are reported, of %d: %+v", seed, got, want, report)
		}
	}
}

// linesIn returns how many lines a report tells of, if no line has two entries.
func linesIn(report Report) int {
	lines := report.Kept + report.Merged.Count + report.Comments
	for _, tally := range report.Skipped {
		lines += tally.Count
	}
	for _, count := range report.PassedOver {
		lines += count
	}
	return lines
}
