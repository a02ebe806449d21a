package dictionaries

import (
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// The summaries that most of the lists come to.
const (
	plain   = "cat cog cot dog"
	counted = "cat=1 cog=4 cot=3 dog=2"
)

func allowing(chars string) Options { return Options{Spelling: spelling.Rules{Allow: chars}} }

func lineReadings() []reading {
	return []reading{
		{name: "title", text: "My word list\n\ncat\ncot\ncog\ndog\n", want: plain},
		{
			name:    "title, strictly",
			text:    "My word list\n=====\n\ncat\ncot\ncog\ndog\n",
			want:    plain,
			options: Options{Strict: true},
		},
		{name: "title with no gap", text: "Words, by length: 3\ncat\ncot\ncog\ndog\n", want: plain},
		{name: "comments", text: "// mine\ncat  # a pet\n# cut\ncot\n\ncog\ndog", want: plain},
		{name: "fenced", text: "```text\ncat\ncot\ncog\ndog\n```\n", want: plain},
		{name: "quoted", text: "\"cat\"\n\"cot\"\n\"cog\"\n\"dog\"\n", want: plain},
		{name: "quoted, with commas", text: "\"cat\",\n\"cot\",\n\"cog\",\n\"dog\"\n", want: plain},
		{name: "joined files", text: "\ufeffcat\ncot\n\ufeffcog\ndog\n", want: plain},
		{name: "Unicode line ends", text: "cat\u2028cot\u0085cog\r\ndog\r", want: plain},
		{name: "many phrases", text: "hot dog\nice cream\ncat\ncot\nhot rod\ncog\ndog\n", want: plain},
		{name: "a phrase above a gap", text: "cat\n\nhot dog\ncot\ncog\ndog\n", want: plain},
		{name: "one phrase, one word", text: "hot dog\ncat\n", want: "cat"},
		{name: "only phrases", text: "hot dog\nice cream\nsea lion\n", want: "error: Options.Format"},
		{name: "word is an entry", text: "word\nward\ncord\n", want: "cord ward word"},
		{name: "word heads a column.csv", text: "word\ncat\ncot\ncog\ndog\n", want: plain},
		{
			name:    "a named column",
			text:    "Begriff\ncat\ncot\ncog\ndog\n",
			want:    plain,
			options: Options{Column: "begriff"},
		},
		{name: "numbered", text: "1. cat\n2. cot\n3. hot dog\n4. cog\n5. dog\n", want: plain},
		{name: "numbered with brackets", text: "1) cat\n2) cot\n3) cog\n4) dog\n", want: plain},
		{name: "numbered tightly", text: "1.cat\n2.cot\n3.cog\n4.dog\n", want: plain},
		{name: "numbered barely", text: "1 cat\n2 cot\n3 cog\n4 dog\n", want: plain},
		{name: "numbered by nl", text: "     1\tcat\n     2\tcot\n     3\tcog\n     4\tdog\n", want: plain},
		{name: "numbered, titled", text: "Top 4 words\n\n1. cat\n2. cot\n3. cog\n4. dog\n", want: plain},
		{
			name: "numbered definitions",
			text: "1. cat - a pet\n2. cot - a bed\n3. cog - a tooth\n4. dog - a pet\n",
			want: plain,
		},
		{name: "bullets", text: "- cat\n- cot\n- cog\n- dog\n", want: plain},
		{name: "spaces", text: "cat cot cog dog", want: plain},
		{name: "commas and a phrase", text: "cat, cot, hot dog, cog, dog", want: plain},
		{name: "one line, titled", text: "My words\n\ncat, cot, cog, dog\n", want: plain},
		{name: "one line, titled closely", text: "My word list:\ncat, cot, cog, dog\n", want: plain},
		{name: "wrapped", text: "cat cot cog\ndog dot dig\nbig\n", want: "big cat cog cot dig dog dot"},
		{name: "wrapped, sorted", text: "ant, bear,\ncat, dingo\n", want: "ant bear cat dingo"},
		{name: "words, by request", text: "cat cot\ndog cog\n", want: plain, options: Options{Format: "words"}},
		{
			name: "definitions",
			text: "cat a small pet\ncot a light bed\ncog a gear tooth\ndog a loyal pet\n",
			want: plain,
		},
		{
			name: "definitions, titled",
			text: "Club Word List\n\nCAT a pet [n]\nCOT a bed [n]\nCOG a tooth [n]\nDOG to follow [v]\n",
			want: plain,
		},
		{
			name: "definitions, titled closely",
			text: "Club Word List\ncat a pet [n]\ncot a bed [n]\ncog a tooth [n]\ndog to follow [v]\n",
			want: plain,
		},
		{
			name: "definitions after a dash",
			text: "cat - a pet\nhot dog - a snack\ncot - a bed\ncog - a tooth\ndog - a pet\n",
			want: plain,
		},
		{
			name: "definitions after a colon",
			text: "cat: a pet, aloof\nhot dog: a snack\ncot: a bed\ncog: a tooth\ndog: a pet\n",
			want: plain,
		},
		{
			name: "definitions with commas",
			text: "cat a pet, aloof\ncot a bed, light\ncog a tooth, hard\ndog a pet, loyal\n",
			want: plain,
		},
		{
			name: "phrases defined",
			text: "to run - correr\nto eat - comer\nto be - ser\n",
			want: "error: skipped as phrase",
		},
		{
			name: "mostly phrases defined",
			text: "hot dog - a sausage\nice cream - a dessert\ncat - a pet\n",
			want: "cat",
		},
		{
			name: "definitions with asides",
			text: "cat (n.) - a pet\ncot (n.) - a bed\ncog - a tooth\ndog - a pet\n",
			want: plain,
		},
		{
			name: "a phrase defined",
			text: "cat a small pet\nhot dog a sausage in a bun\ncot a light bed\n",
			want: "cat cot",
		},
		{name: "a name defined first", text: "Paris - a city\ncat - a pet\ndog - a hound\n", want: "cat dog paris"},
		{name: "one definition", text: "cat - a small pet", want: "cat"},
		{name: "one definition after a colon", text: "cat: a small pet", want: "cat"},
		{
			name: "wrapped definitions",
			text: "CAT a small pet that\n  purrs a lot\nDOG a loyal pet that\n  barks\nCOG a tooth\nCOT a bed\n",
			want: plain,
		},
		{name: "a footer", text: "cat\ndog\n\nTotal: 2 words\n", want: "cat dog"},
		{
			name: "labelled lists",
			text: "Animals: cat, dog, hen\nColors: red, blue, pink\n",
			want: "error: Options.Format = \"words\"",
		},
		{
			name:    "labelled lists, settled",
			text:    "Week 1: cat, dog\nWeek 2: cot, cog\n",
			want:    plain,
			options: Options{Format: "words"},
		},
		{name: "one labelled list", text: "Words: cat, cot, cog, dog", want: plain},
		{name: "Python", text: "['cat', 'cot', 'cog', 'dog']\n", want: plain},
		{
			name:    "Python, in lines",
			text:    "[\n  'cat',\n  'cot',\n  'cog', 'dog',\n]\n",
			want:    plain,
			options: Options{Strict: true},
		},
		{
			name: "an exercise",
			text: `beginWord = "hit", endWord = "cog", wordList = ["cat","cot","cog","dog"]`,
			want: plain,
		},
		{name: "bare words", text: "hit\ncog\n[cat, cot, cog, dog]\n", want: plain},
		{name: "bare ends", text: "hit\ncog\n[\"cat\",\"cot\",\"cog\",\"dog\"]\n", want: plain},
		{name: "a set", text: "Input: Dictionary = {CAT, COT,\nCOG, DOG}, start = HIT\nOutput: 7\n", want: plain},
		{name: "bare names", text: "start = hit\nend = cog\nwords = [cat, cot, cog, dog]\n", want: plain},
		{name: "curly quotes", text: "begin = “hit”, wordList = [“cat”,“cot”,“cog”,“dog”]\n", want: plain},
		{name: "a call", text: "begin <- 'hit'\nwords <- c('cat','cot','cog','dog')\n", want: plain},
		{name: "a split", text: `words = "cat cot cog dog".split()`, want: plain},
		{name: "arguments", text: `["hit","hen",["cat","cot","cog","dog"]]`, want: plain},
		{name: "tags", text: "cat: [n, v]\ncot: [n, v]\ncog: a tooth\ndog: a pet\n", want: plain},
		{name: "one tag", text: "cat: a pet\ncot: a bed\ncog: [n, v] a tooth\ndog: a pet\n", want: plain},
		{name: "a set in a definition", text: "cat - a pet\ncot - a bed\ncog - A = {a, b}\ndog - a pet\n", want: plain},
		{name: "no-break", text: "cat: a pet\ncot:\u00a0a bed\ncog\u00a0: a tooth\ndog: a pet\n", want: plain},
		{name: "tags above", text: "Tags: [easy, kids]\ncat\ncot\ncog\ndog\n", want: plain},
		{name: "a label", text: "My pets: cat cot cog dog\n", want: plain, options: Options{Format: "words"}},
		{name: "a label with a comma", text: "Nouns, verbs: cat, cot, cog, dog\n", want: plain},
		{
			name:    "words before a colon",
			text:    "Cat, cot, hen: pig, cog, dog\n",
			want:    "error: outside-list",
			options: Options{Strict: true},
		},
		{name: "pairs", text: `[{"cat":"gato"},{"word":"palabra"},{"dog":"perro"}]`, want: "cat dog word"},
		{
			name:    "bars, and a source",
			text:    "| cat | n |\n| cot | n |\n| cog | n |\n| dog | v |\nSource: A | B\n",
			want:    plain,
			options: Options{Column: "1"},
		},
		{
			name:    "one word, and then several",
			text:    `[{"words":"cat"},{"words":["cot","cog"]},{"more":[{"words":"dog"}]}]`,
			want:    plain,
			options: Options{Column: "words"},
		},
		{name: "no first cell", text: "pos|word|def\nn|cat|pet\nn|cot|bed\nn|cog|tooth\n|dog|hound\n", want: plain},
		{name: "quoted, in bars", text: "|word|def|\n|-|-|\n|cat|\"pet\"|\n|cot|x|\n|cog|x|\n|dog|x|\n", want: plain},
		{
			name: "records of one field",
			text: `[{"note":"mine"},{"word":"cat"},{"word":"cot"},{"word":"cog"},{"word":"dog"}]`,
			want: plain,
		},
		{
			name:    "a record that lacks the field",
			text:    `[{"word":"cat"},{"wrod":"cot"}]`,
			want:    "error: is not a word (empty)",
			options: Options{Column: "word", Strict: true},
		},
		{
			name:    "YAML documents, and an alias",
			text:    "---\nword: cat\n---\nsee: &base cot\nword: *base\n---\nword: cog\n---\nword: dog\n---\n",
			want:    plain,
			options: Options{Column: "word"},
		},
		{name: "signs without end", text: "x = [" + strings.Repeat("-", 99) + "'a']\ny = ['cat']", want: "cat"},
		{name: "a replacement character", text: "c\ufffdt\ncot\nd\xffg\n", want: "error: :3: it is not valid"},
		{name: "a tag each", text: "cat (noun)\ncot (noun)\ncog [verb]\ndog (noun, verb)\n", want: plain},
		{name: "curled by Word", text: "Input: list = [“cat”,”cot”,”cog”,”dog”]\nOutput: 5\n", want: plain},
		{name: "from a page", text: "Input: D\u00a0=\u00a0{cat,\u00a0cot, cog, dog}\nOutput: 5\n", want: plain},
		{name: "no brackets", text: "Input: words = cat cot\nOutput: 5\n", want: "error: keep only the list"},
		{name: "a set alone", text: "{cat, cot, cog, dog}", want: plain},
		{name: "one gene", text: "Input: start = AACC, bank = [AACG]\nOutput: 1\n", want: "aacg"},
		{
			name: "a ladder as the answer",
			text: "Input: D = {cat, cot, cog, dog}\nOutput: [\"hat\", \"cat\"]\nExplanation:\nhat to cat\n",
			want: plain,
		},
		{
			name: "two cases",
			text: "Example 1:\nInput: list = [\"cat\",\"cot\"]\nOutput: 5\n" +
				"Example 2:\nInput: list = [\"cat\",\"cog\"]\nOutput: 0\n",
			want: "error: keep only the one",
		},
		{name: "an empty bank", text: `{"bank":[]}`, want: "error: no words", options: Options{Column: "bank"}},
		{
			name:    "an exercise, strictly",
			text:    `begin = "hit"; words = ["cat","cot"]`,
			want:    "error: outside-list",
			options: Options{Strict: true},
		},
		{
			name: "two arrays.js",
			text: "let a = ['cat', 'c\\u006ft'] /* don't */\nlet b = [\"cog\", `dog`]\nseen['hen'] = 1\n",
			want: plain,
		},
		{
			name:    "synonyms",
			text:    "cat = ['pet', 'puss']\ncot = ['bed', 'crib']\ncog = ['gear', 'tooth']\ndog = ['cur', 'mutt']\n",
			want:    plain,
			options: Options{Column: "keys"},
		},
		{name: "a saved page", text: "\ufeff\n <HTML>\ncat\n", want: "error: web page"},
		{
			name:    "extracted",
			text:    "<w n='900'>cat</w>\n<w n='5'>cog</w>\n<hr>\n<w n='60'>cot</w>\n<w n='800'>dog</w>",
			want:    counted,
			options: Options{Extract: `'(?P<count>\d+)'>(\w+)`},
		},
		{
			name:    "extracted whole",
			text:    "cat1\ncot2\n\ncog\ndog",
			want:    plain,
			options: Options{Extract: `\pL+`, Strict: true},
		},
		{
			name:    "extracted, strictly",
			text:    "cat\n42\n",
			want:    "error: :2:",
			options: Options{Extract: `\pL+`, Strict: true},
		},
		{name: "a bad expression", text: "cat\n", want: "error: Options.Extract", options: Options{Extract: `(`}},
		{name: "word is defined", text: "word\ta unit of language\ncat\ta pet\n", want: "cat word"},
		{name: "hunspell", text: "5\ncat/SM\tpo:noun\ncot po:noun\nhot dog/S\ncog\ndog/G\n", want: plain},
		{name: "hunspell with no flags", text: "4\ncat\ncot\ncog\ndog\n", want: plain, options: Options{Strict: true}},
		{
			name: "cmudict",
			text: ";;; notes\nCAT  K AE1 T\nCOG  K AA1 G\nCOT  K AA1 T\nDOG  D AO1 G\nDOG(1)  D AA1 G\n",
			want: plain,
		},
		{name: "cmudict.dict", text: "cat K AE1 T\ncog K AA1 G # gear\ncot K AA1 T\ndog(2) D AO1 G\n", want: plain},
		{name: "digits", text: "0001\n0002\n0003\n", want: "0001 0002 0003", options: allowing("0123456789")},
		{name: "digits, not allowed", text: "0001\n0002\n", want: "error: Options.Spelling.Allow"},
		{
			name:    "a column that is not there",
			text:    "cat\ncot\n",
			want:    "error: Options.Column",
			options: Options{Column: "2"},
		},
		{name: "empty", text: "# nothing\n\n", want: "error: no words"},
	}
}

func tableReadings() []reading {
	return []reading{
		{name: "counts first", text: "    900 cat\n    800 dog\n     60 cot\n      5 cog\n", want: counted},
		{name: "counts, a phrase", text: "cat 900\nhot dog 850\ndog 800\ncot 60\ncog 5\n", want: counted},
		{name: "counts, a bare phrase", text: "cat 900\nhot dog\ndog 800\ncot 60\ncog 5\n", want: counted},
		{name: "counts, titled", text: "Word counts for 2024\n\ncat 900\ndog 800\ncot 60\ncog 5\n", want: counted},
		{name: "counts, a gap", text: "cat 900\n\ndog 800\ncot 60\ncog 5\n", want: counted},
		{name: "counts, headed", text: "word count\ncat 900\ndog 800\ncot 60\ncog 5\n", want: counted},
		{name: "counts, numbered", text: "1 cat 900\n2 dog 800\n3 cot 60\n4 cog 5\n", want: counted},
		{name: "counts, spaced thousands", text: "cat 9 000\ndog 800\ncot 60\ncog 5\n", want: counted},
		{name: "counts, grouped thousands", text: "cat 9,000\ndog 1,800\ncot 60\ncog 5\n", want: counted},
		{name: "counts, decimal commas", text: "cat 9,5\ndog 8,25\ncot 6,5\ncog 0,5\n", want: counted},
		{name: "word is counted", text: "word 900\ncat 5\n", want: "cat=2 word=1"},
		{name: "count is counted", text: "word,900\ncount,5\n", want: "count=2 word=1"},
		{name: "past 32 bits", text: "cat 8589934593\ndog 8589934592\ncot 4294967297\ncog 7\n", want: counted},
		{name: "logarithms", text: "cat\t-1.5\ndog\t-2e0\ncot\t-3.25\ncog\t-9\n", want: counted},
		{
			name:    "logarithms, summed on request",
			text:    "cat -1\ncat -2\ndog -2.5\n",
			want:    "cat=2 dog=1",
			options: Options{Repeats: "sum"},
		},
		{name: "logarithms by their heading", text: "word,zipf\ncat,3\nCat,3\ndog,5\n", want: "cat=2 dog=1"},
		{name: "compact dates", text: "cat,20200201\ncot,20210115\ncog,20191130\ndog,20200101\n", want: plain},
		{name: "short dates", text: "cat;1.2.20\ncot;15.1.21\ncog;30.11.19\ndog;1.1.20\n", want: plain},
		{
			name:    "a numbered count column",
			text:    "1 cat 3 900\n2 cog 9 5\n3 cot 7 60\n4 dog 4 800\n",
			want:    counted,
			options: Options{CountColumn: "4"},
		},
		{
			name:    "a named rank column",
			text:    "word,wordRank\ncat,1\ncog,4\ncot,3\ndog,2\n",
			want:    counted,
			options: Options{CountColumn: "wordRank"},
		},
		{
			name: "rows that collapse",
			text: strings.Repeat("noun;hot dog\nverb;go on\n", 600),
			want: "error: would give only",
		},
		{name: "ties", text: "cat 9\ndog 9\ncot 5\ncog 1\n", want: "cat=1 cog=4 cot=3 dog=1"},
		{name: "a missing count", text: "cat,9\ndog,8\ncog,n/a\ncot,5\n", want: counted},
		{
			name:    "a missing count, strictly",
			text:    "cat,9\ndog,8\ncog,?\ncot,5\n",
			want:    "error: :3:",
			options: Options{Strict: true},
		},
		{name: "row numbers first", text: "1,cat\n2,cot\n3,cog\n4,dog\n", want: plain},
		{name: "row numbers last", text: "cat,0\ncot,1\ncog,2\ndog,3\n", want: plain},
		{name: "row numbers and counts", text: "1,cat,900\n2,cog,5\n3,cot,60\n4,dog,800\n", want: counted},
		{name: "counts that look like row numbers", text: "word,count\ncog,1\ncot,2\ndog,3\ncat,4\n", want: counted},
		{
			name: "two rows of headings",
			text: "Details,Values\nword,count\ncat,900\ncog,5\ncot,60\ndog,800\n",
			want: counted,
		},
		{name: "pandas", text: ",word\n0,cat\n1,cot\n2,cog\n3,dog\n", want: plain},
		{name: "a hash heads the rows", text: "#,Word,Freq\n1,cat,900\n2,cog,5\n3,cot,60\n4,dog,800\n", want: counted},
		{name: "unknown headings", text: "Begriff;Menge\ncat;900\ncog;5\ncot;60\ndog;800\n", want: counted},
		{
			name: "word and an unknown heading",
			text: "word,part of speech\ncat,noun\ncot,noun\ncog,noun\ndog,verb\n",
			want: plain,
		},
		{
			name: "the same, titled",
			text: "My pets\n\nword,note\ncat,purrs\ncot,folds\ncog,turns\ndog,barks\n",
			want: plain,
		},
		{name: "word and no heading", text: "Words,\ncat,\ncot,\ncog,\ndog,\n", want: plain},
		{name: "word is a noun", text: "word,noun\ncat,noun\nrun,verb\ndog,noun\n", want: "cat dog run word"},
		{name: "capitals head it", text: "Animal,Story\ncat,a pet\ncot,a bed\ncog,a tooth\ndog,a pet\n", want: plain},
		{
			name: "dates",
			text: "date,solution\n2024-01-01,cat\n2024-01-02,cot\n2024-01-03,cog\n2024-01-04,dog\n",
			want: plain,
		},
		{name: "R", text: "\"\",\"x\"\n\"1\",\"cat\"\n\"2\",\"cot\"\n\"3\",\"cog\"\n\"4\",\"dog\"\n", want: plain},
		{name: "a commented header", text: "# word,rank\ncat,1\ndog,20\nhen,7\n", want: "cat=1 dog=20 hen=7"},
		{name: "a title like a row", text: "Top 3000\n\ncat 900\ndog 800\ncot 60\ncog 5\n", want: counted},
		{name: "grouped row numbers", text: "998\tcat\n999\tcot\n1,000\tcog\n1,001\tdog\n", want: plain},
		{
			name: "filtered row numbers",
			text: "8:a\n12:b\n15:c\n20:d\n26:e\n31:f\n33:g\n40:h\n44:i\n52:j\n",
			want: "a b c d e f g h i j",
		},
		{name: "low counts", text: " 1 ant\n 2 bee\n 3 cat\n 4 dog\n50 the\n", want: "ant=5 bee=4 cat=3 dog=2 the=1"},
		{
			name:    "counts, by request",
			text:    "cat 1\ndog 2\nhen 3\n",
			want:    "cat=3 dog=2 hen=1",
			options: Options{Format: "counts"},
		},
		{
			name:    "counts that are not there",
			text:    "cat (9)\ndog (7)\n",
			want:    "error: a plain number",
			options: Options{Format: "counts"},
		},
		{name: "ranks from zero", text: "word,rank\ncat,0\ndog,1\n", want: "cat=1 dog=2"},
		{
			name: "a short second column",
			text: "Easy,Hard\ncat,syzygy\ndog,zephyr\nhen,\nowl,\nant,\nbee,\n",
			want: "error: Options.Column",
		},
		{
			name: "a short first column",
			text: "cat,syzygy\ndog,zephyr\n,quixotic\n,nadir\n,apogee\n",
			want: "error: Options.Column",
		},
		{name: "tables side by side", text: "word,count,word,count\ncat,9,dog,5\n", want: "error: Options.Column"},
		{
			name: "two stray quotes",
			text: "word\tdefinition\ncat\t\"a pet\ndog\ta hound\ncog\ta gear of 12\"\ncot\ta bed\n",
			want: plain,
		},
		{name: "a length is no count", text: "word,length\ncat,3\ncot,3\nhorse,5\n", want: "cat cot horse"},
		{name: "ranks stand", text: "word\trank\ncat\t7\ndog\t7\ncot\t90\n", want: "cat=7 cot=90 dog=7"},
		{name: "a bad rank", text: "word\trank\ncat\t7\ndog\t1.5\n", want: "error: :3:"},
		{name: "word is ranked", text: "word\trank\nrank\t2\nword\t1\n", want: "rank=2 word=1"},
		{
			name: "titles and a total",
			text: "Pets,\nExported,2024-01-05\n,\nWord,Count\ncat,900\ndog,800\ncot,60\ncog,5\nTotal,1765\n",
			want: "cat=2 cog=5 cot=4 dog=3 total=1",
		},
		{name: "Excel's hint", text: "sep=;\nword;count\ncat;900\ndog;800\ncot;60\ncog;5\n", want: counted},
		{
			name: "bars",
			text: "| word | count |\n|---|---|\n| cat | 900 |\n| dog | 800 |\n| cot | 60 |\n| cog | 5 |\n",
			want: counted,
		},
		{
			name: "quoting",
			text: "word,definition\ncat,\"a pet,\nor\ncut, \"\"hip\"\"\"\n\"cot\",bed\ncog,\"tooth\"\ndog,pet\n",
			want: plain,
		},
		{name: "a stray quote", text: "cat\t900\n\"\t850\ndog\t800\ncot\t60\nso\"\t7\ncog\t5\n", want: counted},
		{
			name: "a stray quote in a definition",
			text: "cat\t\"a pet\ncot\ta bed\ncog\ta tooth\ndog\ta pet\n",
			want: plain,
		},
		{
			name: "words come second",
			text: "definition,word\na pet,cat\na bed,cot\na tooth,cog\na pet,dog\n",
			want: plain,
		},
		{name: "parts of speech", text: "cat,noun\ncot,noun\ncog,noun\ndog,verb\n", want: plain},
		{name: "two languages", text: "dog,chien\ncat,chat\ncot,lit\n", want: "error: Options.Column"},
		{
			name:    "two languages, settled",
			text:    "dog,chien\ncat,chat\ncot,lit\n",
			want:    "chat chien lit",
			options: Options{Column: "2"},
		},
		{name: "two counts", text: "cat,9,40\ndog,5,70\ncot,7,20\n", want: "error: Options.CountColumn"},
		{
			name:    "two counts, settled",
			text:    "cat,9,40\ndog,5,70\ncot,7,20\n",
			want:    "cat=2 cot=3 dog=1",
			options: Options{CountColumn: "3"},
		},
		{
			name:    "no counts, by request",
			text:    "cat,9\ndog,5\ncot,7\ncog,1\n",
			want:    plain,
			options: Options{CountColumn: NoColumn},
		},
		{name: "a doubtful point", text: "cat;1.234\ndog;800\n", want: "error: Options.Decimal"},
		{
			name:    "a doubtful point, settled",
			text:    "cat;1.234\ndog;800\n",
			want:    "cat=1 dog=2",
			options: Options{Decimal: ','},
		},
		{name: "European numbers", text: "cat;1.234,5\ndog;1.200\ncot;60,5\ncog;5\n", want: counted},
		{
			name:    "an unknown column",
			text:    "word,count\ncat,9\n",
			want:    "error: no such column",
			options: Options{Column: "lemma"},
		},
		{name: "only a header", text: "word,count\n", want: "error: no words"},
		{name: "ranked", text: "cat\ndog\nCat\nhot dog\ncot\ncog\n", want: counted, options: Options{Ranked: true}},
		{
			name:    "odd letters, ranked",
			text:    "word\trank\n#a\t1\n\"a\"\t2\na,b\t3\n12\t4\n",
			want:    `"a"=2 #a=1 12=4 a,b=3`,
			options: allowing(`#",12`),
		},
	}
}

func jsonReadings() []reading {
	return []reading{
		{name: "array", text: `["cat", "c\u006ft", null, true, 7, "hot dog", " cog", "dog"]`, want: plain},
		{name: "pairs", text: `[["cat", 900], ["cog", 5], ["cot", 60], ["dog", 800]]`, want: counted},
		{
			name: "records",
			text: `[{"n":1,"word":"cat","count":900},{"count":5,"word":"cog"},` +
				`{"Word":"cot","count":"60"},{"word":"dog","count":8e2}]`,
			want: counted,
		},
		{
			name: "late counts",
			text: "[" + strings.Repeat(`{"word":"cog"},`, 600) + `{"word":"cat","count":9},{"word":"dog","count":5}]`,
			want: "cat=1 cog=3 dog=2",
		},
		{
			name: "late pairs",
			text: "[" + strings.Repeat(`["cog"],`, 600) + strings.Repeat(`["cat",9],["dog",5],`, 150) + `["cot",1]]`,
			want: counted,
		},
		{
			name: "a record or a dictionary",
			text: `{"word": "unit", "cat": "pet"}`,
			want: "error: Options.Column = \"keys\"",
		},
		{
			name:    "a second array, strictly",
			text:    `{"answers": ["cat"], "words": ["dog"]}`,
			want:    "error: outside-list",
			options: Options{Strict: true},
		},
		{name: "one record", text: `{"word": "cat", "count": 5}`, want: "cat"},
		{name: "records with other names", text: `[{"k":"cat"},{"k":"cot"},{"k":"cog"},{"k":"dog"}]`, want: plain},
		{name: "counts", text: `{"cat": 1.234, "cog": 0.5, "cot": 1, "dog": 1.2}`, want: counted},
		{name: "counts of word and words", text: `{"word": 9, "words": 5}`, want: "word=1 words=2"},
		{name: "ids", text: `{"cat": 0, "cot": 1, "cog": 2, "dog": 3}`, want: plain},
		{name: "definitions", text: `{"word": "a unit of speech", "cat": "a pet"}`, want: "cat word"},
		{
			name: "keyed records",
			text: `{"cat":{"count":900},"cog":{"count":5},"cot":{"count":60},"dog":{"count":800}}`,
			want: counted,
		},
		{
			name: "wrapped",
			text: `{"name": "mine", "tags": ["x"], "data": {"words": ["cat", "cot", "cog", "dog"]}}`,
			want: plain,
		},
		{
			name: "wrapped counts",
			text: `{"version": 2, "english": {"cat": 900, "cog": 5, "cot": 60, "dog": 800}}`,
			want: counted,
		},
		{name: "by column", text: `{"word": ["cat", "cog", "cot", "dog"], "count": [900, 5, 60, 800]}`, want: counted},
		{
			name: "pandas",
			text: `{"word":{"0":"cat","1":"cog","2":"cot","3":"dog"},"count":{"0":900,"1":5,"2":60,"3":800}}`,
			want: counted,
		},
		{name: "by row number", text: `{"1": "cat", "2": "cot", "3": "cog", "4": "dog"}`, want: plain},
		{name: "in one string", text: `{"words": "cat,dog,hen"}`, want: "error: one string"},
		{name: "by letter", text: `{"c": ["cat", "cot", "cog"], "d": ["dog"]}`, want: plain},
		{name: "two arrays", text: `{"answers": ["cat"], "guesses": ["dog"]}`, want: "error: Options.Column"},
		{
			name:    "two arrays, settled",
			text:    `{"answers": ["cat"], "guesses": ["dog"]}`,
			want:    "dog",
			options: Options{Column: "guesses"},
		},
		{
			name:    "keys, settled",
			text:    `{"cat": ["pet"], "dog": ["pet"]}`,
			want:    "cat dog",
			options: Options{Column: "keys"},
		},
		{
			name: "lines",
			text: "{\"word\":\"cat\",\"freq\":900}\n{\"word\":\"cog\",\"freq\":5}\n" +
				"\n{\"word\":\"cot\",\"freq\":60}\n{\"word\":\"dog\",\"freq\":800}\n",
			want: counted,
		},
		{name: "lines of counts", text: "{\"cat\":900}\n{\"cog\":5}\n{\"cot\":60}\n{\"dog\":800}\n", want: counted},
		{name: "strings.jsonl", text: "\"c\\u0061t\"\n\"cot\"\n\"cog\"\n\"dog\"\n", want: plain},
		{name: "fenced", text: "```json\n[\"cat\", \"cot\",\n\"cog\", \"dog\"]\n```\n", want: plain},
		{name: "broken", text: "[\n\"cat\",\n\"cot\" \"cog\"]", want: "error: :3: broken JSON"},
		{name: "cut short", text: `["cat", "co`, want: "error: broken JSON"},
		{name: "a line number", text: "[\"cat\",\n\n\"hot dog\"]", want: "error: :3:", options: Options{Strict: true}},
		{name: "deep", text: strings.Repeat("[", 65) + strings.Repeat("]", 65), want: "error: nested deeper"},
		{name: "empty", text: "{}", want: "error: no words"},
	}
}

func TestLines(t *testing.T)  { checkReadings(t, lineReadings()) }
func TestTables(t *testing.T) { checkReadings(t, tableReadings()) }
func TestJSON(t *testing.T)   { checkReadings(t, jsonReadings()) }

func TestNumbersThatCouldBeRanksGetANote(t *testing.T) {
	for text, want := range map[string]bool{
		"a 5\nb 1\nc 9\nd 2\ne 10\nf 4\ng 7\nh 3\ni 8\nj 6\n": true,
		"8 that\n12 what\n15 this\n":                          true,
		"cat 900\ndog 80\nhen 85\n":                           false,
	} {
		list, err := readTexts(t, Options{}, "list", text)
		if err != nil {
			t.Fatal(err)
		}
		notes := list.Reports()[0].Notes
		if hasNote := len(notes) > 0; hasNote != want {
			t.Errorf("%q has the notes %q", text, notes)
		}
	}
}

func TestShapeIsDecidedFromTheWholeFile(t *testing.T) {
	text := strings.Repeat("a la carte\n", 2000) + strings.Repeat("cat\ncot\ncog\ndog\n", 10000)
	checkReadings(t, []reading{{name: "phrases first", text: text, want: plain}})
}
