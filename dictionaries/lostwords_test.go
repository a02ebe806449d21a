package dictionaries

import (
	"fmt"
	"strings"
	"testing"
)

func column(name string) Options { return Options{Column: name} }

// A row is a [reading] written on one line: its name, its text, what must come of it, and its options.
func row(name, text, want string, options ...Options) reading {
	r := reading{name: name, text: text, want: want}
	if len(options) > 0 {
		r.options = options[0]
	}
	return r
}

func TestANamedHeaderIsFound(t *testing.T) {
	const clues = "hint,answer,remark\n\"a pet\",cat,\"easy; first\"\n\"a hound\",dog,\"hard; last\"\n"
	answer := column("answer")
	checkReadings(t, []reading{
		row("a separator in quotes", clues, "cat dog", answer),
		row("a separator in prose", "hint,answer\npet; aloof,cat\nhound; loyal,dog\n", "cat dog", answer),
		row("narrower than its rows", "hint,answer\npet,cat,x,y\nhound,dog,z\n", "cat dog", answer),
		row("far down", strings.Repeat("a title\n", 30)+"hint,answer\npet,cat\n", "cat", answer),
		row("in a comment", "# hint,answer\npet,cat\nhound,dog\n", "cat dog", answer),
		row("a comment like it", "# answer,hint\nhint,answer\npet,cat\n", "cat", answer),
		row("over slashes", "stem,answer\na/b,cat\nc/d,dog\ne/f,hen\n", "cat dog hen", answer),
		row("over code", "code,answer\nx = ['a'],cat\nyes,dog\n", "cat dog", answer),
		row("over spaces", "answer hint\ncat a pet, aloof\ndog a hound, loyal\n", "cat dog", answer),
		row("below a word", "Pets\n\nanswer\ncat\ndog\n", "cat dog", answer),
		row("with a soft hyphen", "hint,an\u00adswer\npet,cat\n", "cat", answer),
		row("of counts", "pet,note,seen\ncat,a; b,9\ndog,c; d,5\n", "cat=1 dog=2", Options{CountColumn: "seen"}),
	})
}

func TestANumberedColumnIsFound(t *testing.T) {
	second := column("2")
	checkReadings(t, []reading{
		row("ragged", "A Cat is a pet\nb dog x\nc hen y\nd owl flies far\n", "cat dog hen owl", second),
		row("ragged, with commas", "a cat /pet, aloof/\nb dog /a hound, and loyal/\n", "cat dog", second),
		row("commas in prose", "pet; so aloof,cat\nhound; so loyal,dog\n", "cat dog", second),
		row("slashes first", "a/b\tcat\nc/d\tdog\n", "cat dog", second),
		row("prose stays prose", "cat,a small pet\ndog,a loyal pet\n", "error: phrase", second),
		row("a count shows a phrase", "cat 9\nhot dog 7\ndog 8\ncot 5\ncog 1\n", counted, column("1")),
		row("a count first does too", "9 cat\n7 hot dog\n5 dog\n", "cat=1 dog=2", second),
	})
}

func TestANamedArrayIsFound(t *testing.T) {
	var readings []reading
	for _, code := range []string{
		`const words = ["cat", "dog"];`,
		`export const words: readonly string[] = ["cat", "dog"]`,
		`const words: Record<string, string[]> = {c: ["cat", "cat"], d: ["dog", "dog"]}`,
		`const game = {keys: ["up", "down"], words: ["cat", "dog"], more: ["a", "b"]}`,
		`game = {"words": ["cat", "dog"]}`,
		`let n = 2, words = new Set(["cat", "dog"])`,
		"WORDS: list[str] = [\n  'cat',\n  'dog',\n]\nprint(['a', 'b'])",
		`var words []string = []string{"cat", "dog"}`,
		`words := []string{"cat", "dog"}`,
		`String[] words = {"cat", "dog"};`,
	} {
		text := "praise = ['good', 'nice']\n" + code + "\n"
		readings = append(readings, row("code", text, "cat dog", Options{Column: "words", Strict: true}))
	}
	checkReadings(t, append(readings,
		row("no such array", "praise = ['good', 'nice']", `error: it has "praise"`, column("words")),
		row("no-break spaces", "words\u00a0=\u00a0['cat',\u00a0'dog']", "cat dog"),
		row("nearly JSON", "{words: ['cat', 'dog'], name: 'mine'}", "cat dog", column("words")),
	))
}

func TestANamedKeyIsFound(t *testing.T) {
	word := column("word")
	checkReadings(t, []reading{
		row("deep", `{"title": "x", "size": {"n": 2}, "grid": {"word": ["cat"], "down": ["dog"]}}`, "cat", word),
		row("in each level", `[{"n": 1, "word": ["cat"]}, {"n": 2, "word": ["dog", "hen"]}]`, "cat dog hen", word),
		row("in records", `{"a": {"word": "cat", "count": 9}, "b": {"word": "dog", "count": 5}}`, "cat=1 dog=2", word),
		row("YAML records", "- word: cat\n  count: 9\n- word: \"dog\"\n  count: 5\n", "cat=1 dog=2", word),
		row("YAML items", "name: x\nword:\n  - cat\n  - dog\nother:\n  - hen\n", "cat dog", word),
		row("YAML inline", "title: x\nauthor: y\nword: [cat, dog]\n", "cat dog", word),
		row("YAML keys", "cat:\n  noun: a pet\ndog:\n  noun: a hound\n", "cat dog", column("keys")),
		row("no such field", "cat:\n  noun: a pet\n", "error: no field", word),
	})
}

func TestSkipLines(t *testing.T) {
	two := Options{SkipLines: 2, Strict: true}
	long := strings.Repeat("Pets\n", 70_000) + "word,count\n" + strings.Repeat("cat,9\ndog,5\n", 9000)
	checkReadings(t, []reading{
		row("lines", "Pets\r\n\r\ncat\r\ndog\r\n", "cat dog", two),
		row("Unicode line ends", "Pets\u2028Mine\u2028cat\u2028dog", "cat dog", two),
		row("JSON", "Pets\nMine\n[\"cat\", \"dog\"]", "cat dog", two),
		row("a sep line", "Pets\nMine\nsep=;\ncat;9\ndog;5\n", "cat=1 dog=2", two),
		row("Hunspell", "Pets\nMine\n2\ncat/S\ndog/S\n", "cat dog", two),
		row("extracted", "Pets\nMine\ncat\n", "cat", Options{SkipLines: 2, Extract: `\pL+`}),
		row("lines keep their numbers", "Pets\nMine\ncat\nc4t\n", "error: :4:", two),
		row("many", long, "cat=1 dog=2", Options{SkipLines: 70_000}),
		row("all", "cat\n", "error: Options.SkipLines", two),
		row("negative", "cat\n", "error: Options.SkipLines", Options{SkipLines: -1}),
	})
}

func TestFieldNamesAreNoWords(t *testing.T) {
	const refused = "error: Options.Column"
	checkReadings(t, []reading{
		row("a document", `{"quiz": "x", "grid": {"a": 1}, "keys": {"b": 2}, "open": true}`, refused),
		row("a flat document", `{"title": "Pets", "author": "Me", "year": 2020}`, refused),
		row("sections", `{"easy": {"words": ["cat"]}, "hard": {"words": ["syzygy"]}}`, refused),
		row("labelled records", `{"one": {"word": "cat"}, "two": {"word": "dog"}}`, refused),
		row("keys, by request", `{"title": "a name", "author": "a writer"}`, "author title", column("keys")),
		row("a header in JSON", `[["word", "count"], ["cat", 9], ["dog", 5]]`, "cat=1 dog=2"),
		row("nested YAML", "cat:\n  noun: a pet\ndog:\n  noun: a hound\n", refused),
		row("YAML records", "- word: cat\n  count: 9\n- word: dog\n  count: 5\n", refused),
		row("flat records", "word: cat\nnote: pet\n\nword: dog\nnote: hound\n", refused),
		row("a title over items", "Pets:\n- cat: a pet\n- dog: a hound\n", "cat dog", column("pets")),
		row("notes below", "CAT a pet\n  Note: purrs\nDOG a hound, loyal\n  Note: barks\n", "cat dog"),
		row("counted names", `{"name": 9, "title": 5}`, "name=1 title=2"),
		row("identifiers", "keys = ['bestStreak', 'gamesWon']\nwords = ['cat', 'dog']\n", refused),
		row("XML", "<words>\n<p>a cat or a dog</p>\n</words>\n", "error: Options.Extract"),
		row("Markdown", "| pet | says |\n|---|---|\n| cat | a mew |\n| dog | a bark |\n", "cat dog"),
		row("unknown headings", "pet,hintText\ncat,\"a; b\"\ndog,\"c; d\"\n", "cat dog"),
	})
}

func TestNumbersCostNoWords(t *testing.T) {
	checkReadings(t, []reading{
		row("variants", "cat(1)\ncat (2)\ncot[2]\ncog²\ndog#2\ndog02\nmp3\nkm²\n", plain),
		row("variants in JSON", `["cat(1)", "cot", "cog", "dog (2)"]`, plain),
		row("variants with counts", "cat (1) 500\ncat(2) 400\ndog 800\ncot 60\ncog 5\n", counted),
		row("variants second", "k æ t ə,CAT(1)\nk ɑ t,CAT(2)\nd ɒ ɡ,DOG\n", "cat dog"),
		row("variants defined", "cat(1) - a pet\ncat(2) - a whip\ndog - a hound\n", "cat dog"),
		row("variants allowed", "cat(1)\ndog\n", "cat(1) dog", allowing("()1")),
		row("a few counts", "cat\ncot 5\ncog\n7 dog\nWeek 1\ncat,5\ncat\n4 words\n", "cat cog"),
		row("slashes", "cat/900 -> cats\ndog/800\nhot dog/70\ncot/60\ncog -> cogs\n", counted),
		row("dollars", "cat$900\ndog$800\ncot$60\ncog$5\n", counted),
		row("numeric flags", "2\ncat/900\ndog/800\n", "cat dog"),
		row("an odd count", "cat 900\ndog 800\ncot 60\ncog <5\n", counted),
		row("an odd count first", "cog,~5\ncat,900\ndog,800\ncot,60\n", counted),
		row("a remark", "cat 900\ndog 800 or so\ncot 60\ncog 5\n", counted),
		row("no count first", "900 cat\n800 dog\ncog\n60 cot\n", counted),
		row("total among the words", "cat,2\ndog,3\nTotal,5\nhen,1\n", "cat=3 dog=2 hen=4 total=1"),
		row("total last", "cat,2\ndog,5\ntotal,7\n", "cat=3 dog=2 total=1"),
		row("total among capitals", "CAT,2\nDOG,5\nSUM,7\n", "cat=3 dog=2 sum=1"),
		row("total in JSON", `{"cat": 2, "dog": 5, "sum": 7}`, "cat=3 dog=2 sum=1"),
	})
}

func TestRowsUnderEverySeparator(t *testing.T) {
	var readings []reading
	for _, separator := range "\t;,|:= " {
		for _, r := range []reading{
			row("a hash", "hue~word~count\n#0f0~cat~9\n# cut~hen~7\n#N/A~dog~5\nred~cog~1\n", "cat=1 cog=3 dog=2"),
			row("a break", "word~note~count\ncat~\"two\nlines\"~9\ndog~x~5\n", "cat=1 dog=2"),
			row("two breaks", "note~word~count\n\"a\nhen\n# b\"~cat~9\nx~dog~5\n", "cat=1 dog=2"),
			row("a last break", "word~count~note\ncat~9~\"a\nhen\"\ndog~5~x\n", "cat=1 dog=2"),
			row("a break, no header", "cat~\"two\nlines\"~9\ndog~\"a b\"~5\ncog~\"a b\"~1\n", "cat=1 cog=3 dog=2"),
		} {
			r.name = fmt.Sprintf("%s %q", r.name, separator)
			r.text = strings.ReplaceAll(r.text, "~", string(separator))
			readings = append(readings, r)
		}
	}
	skippingHeader := Options{Column: "2", SkipLines: 1}
	checkReadings(t, append(readings,
		row("only hashes", "hue,word\n#f00,cat\n#0f0,dog\n", "cat dog"),
		row("only hashes, unknown headings", "hue,pet\n#f00,cat\n#0f0,dog\n", "cat dog", column("2")),
		row("a hash and a break", "hue,word,note\n#f00,cat,\"a\nb\"\n#0f0,dog,c\n", "cat dog"),
		row("a skipped header", "hue,pet\n#f00,cat\n#0f0,dog\n", "cat dog", skippingHeader),
		row("no header", "cat,9\n#hen,7\ndog,5\n", "cat=1 dog=2", Options{Strict: true}),
		row("stray quotes", "cat 900\n\" 850\ndog 800\ncot 60\nso\" 7\ncog 5\n", counted),
	))
}

func TestEntriesKeepARowThatStartsWithAHash(t *testing.T) {
	for text, want := range map[string]string{
		"word\ncat\n#N/A\n# a comment\ndog\n":  "cat|#N/A|dog",
		"hue,stimulus\n#f00,cat\n#0f0,blick\n": "cat|blick",
	} {
		got, _, err := Entries(t.Context(), Options{}, Stream("rows.csv", strings.NewReader(text)))
		if err != nil || strings.Join(got, "|") != want {
			t.Errorf("%q gave %q, %v", text, got, err)
		}
	}
}

func TestAListingIsReadWithoutItsGuards(t *testing.T) {
	options := allowing(`-'"`)
	checkReadings(t, []reading{
		row("a listing", "word\trank\n'-ing\t1\n\"a\"\"b\"\t2\n'tis\t3\n", `'tis=3 -ing=1 a"b=2`, options),
		row("another table", "word\tcount\n'-ing\t1\n", "'-ing", options),
	})
}
