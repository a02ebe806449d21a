package dictionaries

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

func readHunspell(t *testing.T, options Options, affixes, stems string) (*List, error) {
	t.Helper()
	return Read(t.Context(), options, writeHunspell(t, affixes, stems))
}

func writeHunspell(t *testing.T, affixes, stems string) Source {
	t.Helper()
	base := filepath.Join(t.TempDir(), "xx")
	if err := os.WriteFile(base+".aff", []byte(affixes), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(base+".dic", []byte("9\n"+stems), 0o644); err != nil {
		t.Fatal(err)
	}
	return File(base + ".dic")
}

// Each case is one feature of "man 5 hunspell". A semicolon ends a line.
func TestAffixes(t *testing.T) {
	for name, test := range map[string]struct{ affixes, stems, want string }{
		"strip and condition": {
			affixes: "PFX A Y 1;PFX A 0 re .;SFX B Y 2;SFX B 0 ed [^y];SFX B y ied y",
			stems:   "try/B;work/AB;hello",
			want:    "hello rework reworked tried try work worked",
		},
		"no cross product": {
			affixes: "PFX A N 1;PFX A 0 re .;SFX B Y 1;SFX B 0 ed .",
			stems:   "work/AB",
			want:    "rework work worked",
		},
		"prefix conditions": {
			affixes: "PFX A Y 2;PFX A 0 im [bp];PFX A l ill le.",
			stems:   "pure/A;legal/A;la/A",
			want:    "illegal impure la legal pure",
		},
		"two suffixes": {
			affixes: "SFX X Y 1;SFX X 0 able/Y .;SFX Y Y 1;SFX Y 0 s/X .",
			stems:   "drink/X",
			want:    "drink drinkable drinkables",
		},
		"a suffix allows a prefix": {
			affixes: "PFX P Y 1;PFX P 0 un .;SFX S Y 1;SFX S 0 s .;SFX R Y 1;SFX R 0 able/PS .",
			stems:   "drink/R",
			want:    "drink drinkable drinkables undrinkable undrinkables",
		},
		"a prefix allows a suffix": {
			affixes: "PFX P Y 1;PFX P 0 en/S .;SFX S Y 1;SFX S 0 d .",
			stems:   "large/P",
			want:    "enlarge enlarged large",
		},
		"two prefixes": {
			affixes: "COMPLEXPREFIXES;PFX A Y 1;PFX A 0 tek/B .;PFX B Y 1;PFX B 0 met .",
			stems:   "ouro/A",
			want:    "mettekouro ouro tekouro",
		},
		"circumfix": {
			affixes: "CIRCUMFIX X;PFX A Y 1;PFX A 0 leg/X .;SFX C Y 2;SFX C 0 obb .;SFX C 0 obb/AX .",
			stems:   "nagy/C",
			want:    "legnagyobb nagy nagyobb",
		},
		"needs an affix": {
			affixes: "NEEDAFFIX X;SFX A Y 2;SFX A 0 s .;SFX A 0 er/XA .",
			stems:   "kenn/XA",
			want:    "kenners kenns",
		},
		"only in compounds": {
			affixes: "ONLYINCOMPOUND O;SFX A Y 2;SFX A 0 s/O .;SFX A 0 e .",
			stems:   "tag/A;berg/OA",
			want:    "tag tage",
		},
		"forbidden": {
			affixes: "FORBIDDENWORD F;SFX A Y 2;SFX A 0 s .;SFX A 0 ed .",
			stems:   "go/A;goed/F;teh/AF",
			want:    "go gos",
		},
		"full strip": {
			affixes: "FULLSTRIP;SFX A Y 1;SFX A go went go",
			stems:   "go/A",
			want:    "go went",
		},
		"no full strip": {
			affixes: "SFX A Y 1;SFX A go went go",
			stems:   "go/A;forgo/A",
			want:    "forgo forwent go",
		},
		"long flags": {
			affixes: "FLAG long;SFX Y1 Y 1;SFX Y1 0 s .;SFX 1Z Y 1;SFX 1Z 0 x .",
			stems:   "cat/Y1Z3",
			want:    "cat cats",
		},
		"numbered flags": {
			affixes: "FLAG num;SFX 65000 Y 1;SFX 65000 0 s .;SFX 1 Y 1;SFX 1 0 x .",
			stems:   "cat/12,65000",
			want:    "cat cats",
		},
		"Unicode flags": {
			affixes: "SET UTF-8;FLAG UTF-8;SFX é Y 1;SFX é 0 s .;SFX è Y 1;SFX è 0 x .",
			stems:   "cat/é",
			want:    "cat cats",
		},
		"byte flags in UTF-8": {
			affixes: "SET UTF-8;SFX \xe9 Y 1;SFX \xe9 0 ő .;SFX \xe8 Y 1;SFX \xe8 0 x .",
			stems:   "cat/\xe9",
			want:    "cat catő",
		},
		"aliases": {
			affixes: "AF 2;AF A;AF AB;SFX A Y 1;SFX A 0 s .;SFX B Y 1;SFX B 0 er/1 .",
			stems:   "try/1;work/2",
			want:    "try trys work worker workers works",
		},
		"ignored characters": {
			affixes: "IGNORE -;SFX A Y 1;SFX A 0 -s .",
			stems:   "c-at/A",
			want:    "cat cats",
		},
		"converted output": {
			affixes: "SET UTF-8;OCONV 1;OCONV ĳ ij;SFX A Y 1;SFX A 0 e .",
			stems:   "vrĳ/A",
			want:    "vrij vrije",
		},
		"notes and slashes": {
			affixes: "SFX A Y 1;SFX A 0 s . is:plural",
			stems:   "\ta comment;cat/A po:noun;dog\tpo:noun;and\\/or/A",
			want:    "and/or and/ors cat cats dog",
		},
		"Cyrillic": {
			affixes: "SET microsoft-cp1251;SFX \xc0 Y 1;SFX \xc0 0 \xfb [^\xe0]",
			stems:   "\xea\xee\xf2/\xc0",
			want:    "кот коты",
		},
	} {
		t.Run(name, func(t *testing.T) {
			options := Options{Affixes: true, Spelling: spelling.Rules{Allow: "/"}}
			lineEnds := strings.NewReplacer(";", "\r\n")
			list, err := readHunspell(t, options, lineEnds.Replace(test.affixes), lineEnds.Replace(test.stems))
			checkOutcome(t, list, err, test.want)
		})
	}
}

func TestStemsAloneStillHeedTheAffixFile(t *testing.T) {
	const affixes = "SET ISO8859-9\nLANG tr_TR\nNEEDAFFIX h\nFORBIDDENWORD d\n"
	list, err := readHunspell(t, Options{Strict: true}, affixes, "k\xfd\xfe/A\nkenn/h\nteh/d\n")
	if err != nil {
		t.Fatal(err)
	}
	if got := summary(list); got != "kış" {
		t.Errorf("read %q", got)
	}
	report := list.Reports()[0]
	if report.Skipped[skipForbidden].Count != 1 || report.Skipped[skipBoundStem].Count != 1 {
		t.Errorf("skipped %+v", report.Skipped)
	}
	notes := strings.Join(report.Notes, " ")
	if !strings.Contains(notes, "Options.Affixes") || !strings.Contains(notes, "Lang = \"tr\"") {
		t.Errorf("the notes are %q", notes)
	}
}

func TestAffixesAreRefusedWithTheReason(t *testing.T) {
	explosive := "SFX A Y 800\n"
	for i := range 800 {
		explosive += fmt.Sprintf("SFX A 0 %c/A .\n", 0x4e00+i)
	}
	options := Options{Affixes: true}

	list, err := readHunspell(t, options, "SET UTF-8\n"+explosive, "a/A\n")
	checkOutcome(t, list, err, "error: more forms")

	list, err = readHunspell(t, options, "SET ISCII-DEVANAGARI\n", "a\n")
	checkOutcome(t, list, err, "error: ISCII")

	list, err = readTexts(t, options, "xx.dic", "1\ncat/S\n")
	checkOutcome(t, list, err, "error: xx.aff")

	list, err = readTexts(t, options, "list", "cat\n")
	checkOutcome(t, list, err, "error: no list is one")
}
