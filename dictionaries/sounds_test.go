package dictionaries

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

func withSounds(options Options) Options {
	options.Spelling.Sounds = true
	return options
}

// soundSummary spells a list out as "cat/k æ t/ cot/k ɒ t/". A rank other than 1 follows its word.
func soundSummary(list *List) string {
	var words []string
	for _, length := range list.Lengths() {
		pronunciations := list.Pronunciations(length)
		for word, rank := range list.OfLength(length) {
			if rank != 1 {
				word += fmt.Sprint("=", rank)
			}
			words = append(words, word+"/"+pronunciations[0]+"/")
			pronunciations = pronunciations[1:]
		}
	}
	slices.Sort(words)
	return strings.Join(words, " ")
}

func checkSounds(t *testing.T, readings []reading) {
	t.Helper()
	for _, r := range readings {
		t.Run(r.name, func(t *testing.T) {
			list, err := readTexts(t, withSounds(r.options), r.name, r.text)
			if err != nil || strings.HasPrefix(r.want, "error: ") {
				checkOutcome(t, list, err, r.want)
			} else if got := soundSummary(list); got != r.want {
				t.Errorf("read %q as %s, want %q", got, list.Reports()[0].Layout, r.want)
			}
		})
	}
}

const (
	inIPA       = "cat/k æ t/ key/kʰ iː/"
	rankedInIPA = "cat=2/k æ t/ key/kʰ iː/"
	inARPAbet   = "cat/K AE T/ key/K IY/"
	inSAMPA     = "cat/k { t/ she/S i:/"
)

func TestLexicons(t *testing.T) {
	checkSounds(t, []reading{
		{name: "cmudict", text: ";;; a note\nCAT  K AE1 T\nCAT(1)  K AA1 T\nKEY  K IY1\n", want: inARPAbet},
		{name: "cmudict.dict", text: "cat K AE1 T # a pet\ncat(2) K AA1 T\nkey K IY1\n", want: inARPAbet},
		{name: "named format", text: "CAT K AE T\nKEY K IY\n", want: inARPAbet, options: Options{Format: "cmudict"}},
		{name: "one phoneme each", text: "A  AH0\nOH  OW1\n", want: "a/AH/ oh/OW/"},
		{name: "ipa-dict", text: "cat\t/ˈkæt/, /kat/\nkey\t/kʰiː, ki/\n", want: inIPA},
		{name: "slashes after a space", text: "cat /kæt/\nhot dog /hɒt dɒɡ/\nkey /kʰiː/\n", want: inIPA},
		{name: "brackets", text: "cat\t[kæt]\nkey\t[kʰiː]\n", want: inIPA},
		{name: "wikipron.tsv", text: "cat\tk æ t\nhot dog\th ɒ t\nhot cat\nkey\tkʰ iː\n", want: inIPA},
		{name: "spaced as a whole", text: "cat\tk æ t\neye\taɪ\nowe\təʊ\n", want: "cat/k æ t/ eye/aɪ/ owe/əʊ/"},
		{
			name: "unspaced as a whole",
			text: "cat\t/kæt/\nkey\t/kʰiː/\ntomcat\t/tɒm kæt/\n",
			want: inIPA + " tomcat/t ɒ m k æ t/",
		},
		{name: "a probability", text: "cat\t0.5\tk æ t\nkey\t1\tkʰ iː\n", want: inIPA},
		{name: "four probabilities", text: "cat\t0.99\t0.1\t1.2\t1.0\tk æ t\nkey\tkʰ iː\n", want: inIPA},
		{name: "probabilities and spaces", text: "cat 0.99 0.1 2 1.0 k æ t\nkey 1 kʰ iː\n", want: inIPA},
		{
			name: "digits as phonemes",
			text: "eux\t2\nheure\t9 R\npeu\tp 2\npeur\tp 9 R\npot\tp o\n",
			want: "eux/2/ heure/9 R/ peu/p 2/ peur/p 9 R/ pot/p o/",
		},
		{name: "quoted", text: "\"cat\"\t\"0.5\"\t\"k æ t\"\n\"key\"\t\"1\"\t\"kʰ iː\"\n", want: inIPA},
		{name: "no-break spaces", text: "cat 0.5 k æ t\nkey\u00a01.0\u00a0kʰ iː\n", want: inIPA},
		{name: "a header", text: "word phonemes\ncat k æ t\nkey kʰ iː\n", want: inIPA},
		{name: "a title", text: "Words for Monday\ncat k æ t\nkey kʰ iː\n", want: inIPA},
		{name: "no header", text: "phones\tf əʊ n z\ncat\tk æ t\n", want: "cat/k æ t/ phones/f əʊ n z/"},
	})
}

func TestTablesOfSounds(t *testing.T) {
	checkSounds(t, []reading{
		{name: "headed", text: "word,ipa,count\ncat,kæt,5\nkey,kʰiː,9\n", want: rankedInIPA},
		{name: "sounds first", text: "Phones;Freq;Word\nk æ t;5;cat\nkʰ iː;9;key\n", want: rankedInIPA},
		{name: "unknown words", text: "sampa\tgraphie\nk{t\tcat\nSi:\tshe\n", want: inSAMPA},
		{name: "stress as a quote", text: "word\tX-SAMPA\ncat\t\"k{t\nshe\t\"Si:\n", want: inSAMPA},
		{name: "numbers of phonemes", text: "ortho,phonemes,phon\ncat,3,k{t\nshe,2,Si:\n", want: inSAMPA},
		{name: "spaces", text: "word ipa count\ncat kæt 5\nkey kʰiː 9\n", want: rankedInIPA},
		{name: "no header", text: "cat\t5\tk æ t\nkey\t9\tkʰ iː\n", want: rankedInIPA},
		{name: "no header, commas", text: "cat,k æ t\nkey,kʰ iː\n", want: inIPA},
		{name: "no header, sounds first", text: "K AE1 T\tcat\nK IY1\tkey\n", want: inARPAbet},
		{name: "no header, a count", text: "cat /kæt/ 5\nkey /kʰiː/ 9\n", want: rankedInIPA},
		{name: "gaps", text: "word,ipa\ncat,kæt\ndog,\nhen,NA\nkey,kʰiː\n", want: inIPA},
		{name: "by number", text: "cat\tk{t\nshe\tSi:\n", want: inSAMPA, options: Options{SoundColumn: "2"}},
		{
			name:    "by name",
			text:    "word,us,uk\ncat,kat,kæt\nkey,ki,kʰiː\n",
			want:    inIPA,
			options: Options{SoundColumn: "UK"},
		},
		{
			name: "records",
			text: `[{"ipa":"kæt","word":"cat","count":5},{"word":"key","ipa":"kʰiː","count":9}]`,
			want: rankedInIPA,
		},
		{name: "one record", text: `{"word":"cat","ipa":"kæt"}`, want: "cat/k æ t/"},
		{name: "keys", text: `{"cat":"/kæt/","key":"/kʰiː/"}`, want: inIPA},
		{name: "by column", text: `{"word":["cat","key"],"ipa":["kæt","kʰiː"]}`, want: inIPA},
		{
			name: "phonemes",
			text: `[{"word":"cat","phones":["k","æ","t"]},{"word":"key","phones":["kʰ","iː"]}]`,
			want: inIPA,
		},
		{
			name: "alternatives",
			text: `[{"word":"cat","ipa":["kæt","kat"]},{"word":"key","ipa":["/kʰiː/"]}]`,
			want: inIPA,
		},
		{
			name:    "extracted",
			text:    "kæt<cat\nkʰiː<key\n",
			want:    inIPA,
			options: Options{Extract: `(?P<sound>.+)<(.+)`},
		},
		{
			name: "own listing",
			text: "word\trank\tletters\na\t1\t'@\neye\t2\taI\noh\t3\t'@U\n",
			want: "a/@/ eye=2/aI/ oh=3/@U/",
		},
	})
}

func TestListsWithNoSoundsAreRefused(t *testing.T) {
	const none = "error: name it with Options.SoundColumn"
	checkSounds(t, []reading{
		{name: "lines", text: "cat\ncot\n", want: none},
		{name: "empty", text: "# nothing\n", want: "error: holds no words"},
		{name: "counts", text: "cat 5\ncot 9\n", want: none},
		{name: "translations", text: "cat\tgato\ndog\tperro\n", want: none},
		{name: "a word like a heading", text: "cat,gato\nphones,teléfonos\ndog,perro\n", want: none},
		{name: "definitions", text: "cat a small pet\ncot a small bed\n", want: none},
		{name: "array", text: `["cat","cot"]`, want: none},
		{name: "empty column", text: "word,ipa\ncat,\ncot,\n", want: "error: no-pronunciation"},
		{name: "two columns", text: "cat,/kæt/,/kat/\nkey,/kiː/,/ki/\n", want: "error: both look like pronunciations"},
		{
			name:    "wrong name",
			text:    "word,ipa\ncat,kæt\n",
			want:    "error: no such column",
			options: Options{SoundColumn: "x"},
		},
		{name: "no group", text: "cat\n", want: "error: (?P<sound>", options: Options{Extract: ".+"}},
		{
			name:    "strict",
			text:    "word,ipa\ncat,kæt\ncot,\n",
			want:    "error: no pronunciation",
			options: Options{Strict: true},
		},
		{
			name:    "spaces twice over",
			text:    "cat 50 k æ t\ncot 90 k ɒ t\n",
			want:    "error: put tabs between",
			options: Options{Column: "1", SoundColumn: "3"},
		},
	})
	checkReadings(t, []reading{
		{
			name:    "column alone",
			text:    "cat\n",
			want:    "error: Options.Spelling.Sounds",
			options: Options{SoundColumn: "2"},
		},
		{name: "own listing", text: "word\trank\tletters\ncat\t2\tc a t\ncot\t1\tc o t\n", want: "cat=2 cot=1"},
	})
}

func TestAWordKeepsItsFirstPronunciation(t *testing.T) {
	options := withSounds(Options{})
	options.Spelling.SameLetters = "x=k s"
	first := "cat\t/kæt/, /kat/, /ˈkæt/\ncat\t/kɛt/\ncat\t/kæt/\ndog\t//\nhen\t/" + strings.Repeat("x", 128) + "/\n"
	list, err := readTexts(t, options, "list", first, "cat\tk ɑ t\nbox\tb ɒ x\n")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := soundSummary(list), "box/b ɒ x/ cat/k æ t/"; got != want {
		t.Errorf("read %q, want %q", got, want)
	}
	reports := list.Reports()
	if a, b := reports[0].OtherPronunciations, reports[1].OtherPronunciations; a != 2 || b != 1 {
		t.Errorf("the lists have %d and %d other pronunciations, want 2 and 1", a, b)
	}
	if skipped := reports[0].Skipped; skipped[skipNoPronunciation].Count != 1 || skipped[skipTooLong].Count != 1 {
		t.Errorf("skipped %v, want one with no pronunciation and one too long", skipped)
	}
}

func TestPronunciationsStayWithTheirWords(t *testing.T) {
	var text strings.Builder
	for i := range uint32(3 * chunkSize) {
		number := i * 7919 % 20_000
		fmt.Fprintf(&text, "%s\t/%s/\n", wordFor(number, "abcdefghij"), wordFor(number, "ABCDEFGHIJ"))
		if i%100 == 0 {
			text.WriteString("don't\t/X/\nsilent\t\n")
		}
	}
	list, err := readTexts(t, withSounds(Options{}), "list", text.String())
	if err != nil || list.Len() != 20_000 {
		t.Fatalf("got %v, want 20,000 words", err)
	}
	for _, length := range list.Lengths() {
		pronunciations := list.Pronunciations(length)
		for word := range list.OfLength(length) {
			if want := strings.Join(spelling.Split(strings.ToUpper(word)), " "); pronunciations[0] != want {
				t.Fatalf("%s has the pronunciation %q", word, pronunciations[0])
			}
			pronunciations = pronunciations[1:]
		}
	}
}

func TestARankingListNeedsNoSounds(t *testing.T) {
	counts := Stream("counts", strings.NewReader("cat 5\nkey 9\n"))
	checkSounds(t, []reading{
		{name: "lexicon", text: "cat\tk æ t\nkey\tkʰ iː\n", want: rankedInIPA, options: Options{RankBy: &counts}},
	})
}

func TestEntriesKeepPronunciationsWhole(t *testing.T) {
	blick, flick := "/B L IH1 K/", "/F L IH1 K/"
	for text, want := range map[string][]string{
		"cat\ncot\n":                                      {"cat", "cot"},
		"/B L IH1 K/\n":                                   {blick},
		"/B L IH1 K/\n/F L IH1 K/\n":                      {blick, flick},
		"/blɪk/\ncat\n/B L IH1 K/\n":                      {"/blɪk/", "cat", blick},
		"/B L IH1 K/,a\n/F L IH1 K/,a\n":                  {blick, flick},
		"1\t/B L IH1 K/\n2\t/F L IH1 K/\n":                {blick, flick},
		"item,stimulus\n1,/B L IH1 K/\n2,/F L IH1 K/\n":   {blick, flick},
		"word\tipa\ncat\t/K AE1 T/\nflick\t/F L IH1 K/\n": {"cat", "flick"},
		`["/B L IH1 K/", "cat"]`:                          {blick, "cat"},
	} {
		got, _, err := Entries(t.Context(), withSounds(Options{Strict: true}), Stream("rows", strings.NewReader(text)))
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gave %q and %v, want %q", text, got, err, want)
		}
	}
}

func TestNoticesNameTheFlag(t *testing.T) {
	for _, test := range []struct {
		text  string
		rules spelling.Rules
		flag  string
	}{
		{text: "사랑\n우정\ncat\n", flag: "Spelling.Jamo"},
		{text: "사랑\n우정\n", rules: spelling.Rules{Jamo: true}},
		{text: "사랑\ncat\ncot\n"},
		{text: "CAT  K AE1 T\nKEY  K IY1\n", flag: "Spelling.Sounds"},
		{text: "cat\t/kæt/\nkey\t/kiː/\n", flag: "Spelling.Sounds"},
		{text: "cat\t/kæt/\nkey\t/kiː/\n", rules: spelling.Rules{Sounds: true}},
		{text: "cat\t0.5\tk æ t\nkey\t1.0\tk iː\n", flag: "Spelling.Sounds"},
		{text: "word,sampa\ncat,k{t\nshe,Si:\n", flag: "Spelling.Sounds"},
		{text: `[{"word":"cat","ipa":"kæt"},{"word":"key","ipa":"kiː"}]`, flag: "Spelling.Sounds"},
		{text: "word,phonemes\ncat,3\nshe,2\n"},
		{text: "cat,n\ncot,n\n"},
		{text: "aa ab ad ae ag ah ai al am an ar as\nat aw ax ay ba be bi bo by da de do\n"},
		{text: "word\trank\tletters\ncat\t1\tc a t\ncot\t1\tc o t\n"},
	} {
		list, err := readTexts(t, Options{Spelling: test.rules}, "list", test.text)
		if err != nil {
			t.Errorf("%q: %v", test.text, err)
			continue
		}
		notice := list.Reports()[0].Notice
		if (notice == "") != (test.flag == "") || !strings.Contains(notice, test.flag) {
			t.Errorf("%q has the notice %q, want one that names %q", test.text, notice, test.flag)
		}
	}
}

func TestEachWayOfWritingASoundGivesItsPhonemes(t *testing.T) {
	digraphs := func(list string) Options { return Options{Spelling: spelling.Rules{Digraphs: list}} }
	checkSounds(t, []reading{
		{name: "tone digits", text: "ma\t/mɑ55/\nmi\t/mi²¹⁴/\n", want: "ma/m ɑ ⁵⁵/ mi/m i ²¹⁴/"},
		{name: "spaced tones", text: "ma\tm a˥˥\nmi\tm i ˨˩˦\n", want: "ma/m a ˥˥/ mi/m i ˨˩˦/"},
		{name: "prenasal", text: "amba\t/ɑᵐbɑ/\nadna\t/ɑdⁿnɑ/\n", want: "adna/ɑ dⁿ n ɑ/ amba/ɑ ᵐb ɑ/"},
		{name: "length", text: "bee\t/bi:/\nbar\t/bɑː/\n", want: "bar/b ɑː/ bee/b iː/"},
		{name: "labels", text: "cat\t(UK) kæt\ncar\tkɑ(ɹ) (US)\n", want: "car/k ɑ ɹ/ cat/k æ t/"},
		{name: "plain tones", text: "ma\t/ma55/\nmi\t/mi214/\n", want: "ma/m a ⁵⁵/ mi/m i ²¹⁴/"},
		{name: "plain spaced tones", text: "ma\tm a1\nmi\tm i3\n", want: "ma/m a ¹/ mi/m i ³/"},
		{name: "square labels", text: "bed\t[UK] /bed/\ncat\t[US] kæt\n", want: "bed/b e d/ cat/k æ t/"},
		{name: "a label, then ASCII", text: "word,ipa\nbet,[UK] [bet]\ncat,[kæt]\n", want: "bet/b e t/ cat/k æ t/"},
		{name: "touching labels", text: "fog\t(en)fɒɡ(fr)\nlog\tlɒɡ(US)\n", want: "fog/f ɒ ɡ/ log/l ɒ ɡ/"},
		{name: "commas", text: "word,ipa\nbed,\"b,ɛ,d\"\n", want: `error: SoundSeparator = ","`},
		{
			name: "named commas", text: "word,ipa\nbed,\"b,ɛ,d\"\n",
			want: "bed/b ɛ d/", options: Options{SoundSeparator: ","},
		},
		{name: "a British boat", text: "boat\t/bəʊt/\n", want: `error: Digraphs = "əʊ"`},
		{name: "no vowel", text: "of\tf\nof\tə\nof\tə v\n", want: "of/ə v/"},
		{name: "counted", text: "word,ipa,count\nread,ɹ ɛ d,5\nread,ɹ iː d,500\n", want: "read/ɹ iː d/"},
		{name: "a palatal", text: "word\tsampa\nmat\t\"\"\"mat'\"\n", want: "mat/m a t_j/"},
		{name: "a phrase", text: "cat k æ t\nhot dog h ɒ t d ɒ ɡ\n", want: "cat/k æ t/"},
		{name: "untied", text: "chip\t/tʃɪp/\ntie\t/taɪ/\n", want: `error: Options.Spelling.Digraphs = "aɪ,tʃ"`},
		{name: "two sounds", text: "chip\t/tʃɪp/\n", want: "chip/t ʃ ɪ p/", options: digraphs("none")},
		{name: "tied elsewhere", text: "czy\t/t͡ʂɨ/\ntrzy\t/tʂɨ/\n", want: "czy/t͡ʂ ɨ/ trzy/t ʂ ɨ/"},
		{name: "numbered, so first", text: "MOS  M OW1 S\nMOS(1)  M OW1 S T\n", want: "mos/M OW S/"},
		{
			name: "too long, and not clipped", text: "band\tb æ n\nband\tb æ n d\nbat\tb æ t\n",
			want: "bat/b æ t/", options: Options{MaxLength: 3},
		},
	})
}

func TestARuleThatMatchesNothingGetsANotice(t *testing.T) {
	rules := spelling.Rules{SameLetters: "œ=oe,ß=ss", Digraphs: "oe,ll"}
	list, err := readTexts(t, Options{Spelling: rules}, "list", "cœur\n")
	must(t, err)
	const want = `Options.Spelling.Digraphs = "ll" matches no word; ` +
		`Options.Spelling.SameLetters = "ß=ss" matches no word`
	if got := list.Reports()[0].Notice; got != want {
		t.Errorf("got %s", got)
	}
}

func TestIgnoringTonesGetsANoticeOnlyIfThereAreNone(t *testing.T) {
	options := withSounds(Options{Spelling: spelling.Rules{IgnoreTones: true}})
	for text, want := range map[string]string{
		"cat\t/kæt/\n": "Options.Spelling.IgnoreTones matches no word",
		"ma\t/ma55/\n": "",
	} {
		list, err := readTexts(t, options, "list", text)
		must(t, err)
		if got := list.Reports()[0].Notice; got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
