package dictionaries

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A hunspellCase is a dictionary and its words. A semicolon ends a line.
type hunspellCase struct {
	affixes, stems, want string
	stemsOnly            bool
}

func checkHunspellCases(t *testing.T, cases map[string]hunspellCase) {
	t.Helper()
	lineEnds := strings.NewReplacer(";", "\n")
	for name, test := range cases {
		t.Run(name, func(t *testing.T) {
			options := Options{Affixes: !test.stemsOnly}
			list, err := readHunspell(t, options, lineEnds.Replace(test.affixes), lineEnds.Replace(test.stems))
			checkOutcome(t, list, err, test.want)
		})
	}
}

func TestHunspellFiles(t *testing.T) {
	for _, test := range []struct {
		name    string
		affixes bool
		want    string
	}{
		{name: "empty-suffix", want: "boat coat"},
		{name: "forbidden-first", affixes: true, want: "goat goats"},
		{name: "forbidden-warning", affixes: true, want: "cat"},
		{name: "longest-conversion", affixes: true, want: "yc"},
		{name: "no-encoding", affixes: true, want: "caf café"},
		{name: "number-flag", affixes: true, want: "build builder builders"},
	} {
		t.Run(test.name, func(t *testing.T) {
			path := filepath.Join("testdata", "hunspell", test.name+".dic")
			list, err := Read(t.Context(), Options{Affixes: test.affixes}, File(path))
			checkOutcome(t, list, err, test.want)
		})
	}
}

// In the tests below, the words are those that the hunspell program accepts, as of version 1.7.1,
// and as its conversions write them.

func TestEmptyAffixes(t *testing.T) {
	checkHunspellCases(t, map[string]hunspellCase{
		"prefix, or a suffix that puts back what it strips": {
			affixes:   "NEEDAFFIX N;PFX P Y 1;PFX P 0 0 .;SFX S Y 1;SFX S er er er",
			stems:     "boat/NP;aimer/NS;fin/NS",
			stemsOnly: true,
			want:      "aimer boat",
		},
		"one that needs another": {
			affixes:   "NEEDAFFIX N;SFX A Y 1;SFX A 0 0/N .;SFX B Y 1;SFX B 0 0/NC .;SFX C Y 1;SFX C 0 0 .",
			stems:     "boat/NA;coat/NB",
			stemsOnly: true,
			want:      "coat",
		},
		"only in compounds": {
			affixes:   "ONLYINCOMPOUND O;SFX S Y 1;SFX S 0 0 .",
			stems:     "boat/OS;coat",
			stemsOnly: true,
			want:      "coat",
		},
	})
}

func TestNumbersEndAtTheirLastDigit(t *testing.T) {
	checkHunspellCases(t, map[string]hunspellCase{
		"flag of a stem": {affixes: "FLAG num;SFX 2 Y 1;SFX 2 0 s .", stems: "cat/1X,2X", want: "cat cats"},
		"header":         {affixes: "SFX A Y 1X;SFX A 0 s;PFX B Y 1#;PFX B 0 a", stems: "b/AB", want: "ab abs b bs"},
		"alias":          {affixes: "AF 1;AF A;SFX A Y 1;SFX A 0 s .", stems: "cat/1X", want: "cat cats"},
	})
	list, err := readTexts(t, Options{Format: "hunspell", Strict: true}, "count.dic", "1X\ncat\n")
	checkOutcome(t, list, err, "cat")
}

func TestForbiddenStems(t *testing.T) {
	const affixes = "FORBIDDENWORD F;NEEDAFFIX N;WARN W;" +
		"SFX S Y 1;SFX S 0 s .;SFX E Y 1;SFX E 0 es .;SFX Z Y 1;SFX Z 0 0 ."
	checkHunspellCases(t, map[string]hunspellCase{
		"listed first":          {affixes: affixes, stems: "goat/FS;goat/SE", want: "goates"},
		"listed first, no form": {affixes: affixes, stems: "bote/F;bote;cat;cat/F", stemsOnly: true, want: "cat"},
		"below a bound stem":    {affixes: affixes, stems: "cat/NZ;cat/F", want: "cat"},
		"by a longer suffix":    {affixes: affixes, stems: "bak/FE;bake/S", want: "bake bakes"},
		"by a shorter suffix":   {affixes: affixes, stems: "bak/E;bake/FS", want: "bak"},
		"form that is listed":   {affixes: affixes, stems: "new/FS;news", want: "news"},
		"warning alone":         {affixes: affixes, stems: "teh/WS", want: "teh tehs"},
		"warning, bound above":  {affixes: affixes + ";FORBIDWARN", stems: "teh/NZ;teh/FW;cat", want: "cat"},
		"forbidden warning":     {affixes: affixes + ";FORBIDWARN", stems: "teh/W;teh;cat;cat/W", want: "cat"},
	})
}

func TestFlagsAreBytes(t *testing.T) {
	checkHunspellCases(t, map[string]hunspellCase{
		"that the encoding lacks": {
			affixes: "SET ISO8859-3;SFX \xa5 Y 1;SFX \xa5 0 \xb6 .;SFX \xae Y 1;SFX \xae 0 x .",
			stems:   "\xe6e/\xa5;\xf8i/\xae",
			want:    "ĉe ĉeĥ ĝi ĝix",
		},
		"that decode to a space": {
			affixes: "SET ISO8859-2;SFX \xa0 Y 1;SFX \xa0 0 s .",
			stems:   "cat/\xa0",
			want:    "cat cats",
		},
		"that spell a line end": {
			affixes: "SET UTF-8;FLAG long;SFX \xc2\x85 Y 1;SFX \xc2\x85 0 s .",
			stems:   "cat/\xc2\x85zz",
			want:    "cat cats",
		},
		"in UTF-8, in a file that is not": {
			affixes: "SET ISO8859-1;FLAG UTF-8;SFX é Y 1;SFX é 0 \xe9 .;SFX è Y 1;SFX è 0 x .",
			stems:   "caf/é",
			want:    "caf café",
		},
	})
}

func TestNoSETMeansLatin1(t *testing.T) {
	list, err := readHunspell(t, Options{}, "", "\xe9\xe0\n")
	checkOutcome(t, list, err, "éà")

	list, err = readHunspell(t, Options{}, "\ufeffTRY é\n", "café\n")
	checkOutcome(t, list, err, "café")

	list, err = readHunspell(t, Options{}, "", "cat\ncafé\n")
	checkOutcome(t, list, err, `error: Options.Encoding = "utf-8"`)
}

func TestIgnoreAndConversions(t *testing.T) {
	checkHunspellCases(t, map[string]hunspellCase{
		"stems alone": {affixes: "IGNORE x;OCONV 1;OCONV a o", stems: "cxat", stemsOnly: true, want: "cot"},
		"homonyms":    {affixes: "IGNORE x;FORBIDDENWORD F", stems: "cxat/F;cat;dog", want: "dog"},
		"anchors": {
			affixes: "OCONV 4;OCONV _c s;OCONV c_ e;OCONV _dd_ w;OCONV d q",
			stems:   "cac;acca;c;dd;add",
			want:    "acca adq e sae w",
		},
	})
}

func TestTwoSuffixes(t *testing.T) {
	checkHunspellCases(t, map[string]hunspellCase{
		"a circumfix on the second is ignored": {
			affixes: "CIRCUMFIX X;SFX A Y 1;SFX A 0 a/B .;SFX B Y 1;SFX B 0 b/X .",
			stems:   "o/A",
			want:    "o oa oab",
		},
		"a circumfix on the first needs its prefix": {
			affixes: "CIRCUMFIX X;PFX P Y 1;PFX P 0 p/X .;SFX A Y 1;SFX A 0 a/BPX .;SFX B Y 1;SFX B 0 b .",
			stems:   "o/A",
			want:    "o poa poab",
		},
		"the first forbids the cross product": {
			affixes: "PFX P Y 1;PFX P 0 p/A .;SFX A N 1;SFX A 0 a/B .;SFX B Y 1;SFX B 0 b .",
			stems:   "o/P",
			want:    "o po",
		},
		"the second brings its own prefix": {
			affixes: "PFX P Y 1;PFX P 0 p .;SFX A N 1;SFX A 0 a/B .;SFX B Y 1;SFX B 0 b/P .",
			stems:   "o/A",
			want:    "o oa oab poab",
		},
	})
}

func TestConditionsAtTheEndOfAStem(t *testing.T) {
	checkHunspellCases(t, map[string]hunspellCase{
		"a dot past it":           {affixes: "PFX P Y 1;PFX P 0 x ab.", stems: "ab/P;a/P", want: "a ab xab"},
		"a negated class past it": {affixes: "PFX P Y 1;PFX P 0 x a[^b]", stems: "a/P;ab/P", want: "a ab xa"},
		"a dot after a class":     {affixes: "PFX P Y 1;PFX P 0 x [ab].", stems: "a/P", want: "a"},
		"a suffix":                {affixes: "SFX S Y 1;SFX S 0 x .a", stems: "a/S", want: "a"},
		"past two suffixes": {
			affixes: "PFX P Y 1;PFX P 0 x abc.;SFX B Y 1;SFX B 0 b/C .;SFX C Y 1;SFX C 0 c .",
			stems:   "a/BP",
			want:    "a ab abc",
		},
		"a prefix that fits only with its suffix": {
			affixes: "PFX P Y 1;PFX P 0 x/S ab;SFX S Y 1;SFX S 0 b .",
			stems:   "a/P",
			want:    "a xab",
		},
	})
}

func TestTheAffixFileIsAtAffixPath(t *testing.T) {
	for _, name := range []string{"y.dic", "y.dic.gz", "Y.DIC", "y.txt", "y"} {
		path := filepath.Join(t.TempDir(), name)
		affixPath := AffixPath(path)
		if !strings.EqualFold(filepath.Base(affixPath), "y.aff") {
			t.Errorf("%s has the affix file %s", name, affixPath)
		}
		for path, text := range map[string]string{path: "1\ncat/S\n", affixPath: "SFX S Y 1\nSFX S 0 s .\n"} {
			if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		list, err := Read(t.Context(), Options{Format: "hunspell", Affixes: true}, File(path))
		checkOutcome(t, list, err, "cat cats")
	}
}
