package dictionaries

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

func readHunspell(t *testing.T, options Options, affixes, stems string) (*List, error) {
	t.Helper()
	base := filepath.Join(t.TempDir(), "xx")
	if err := errors.Join(os.WriteFile(base+".aff", []byte(affixes), 0o644), os.WriteFile(base+".dic", []byte("9\n"+stems), 0o644)); err != nil {
		t.Fatal(err)
	}
	return Read(t.Context(), options, File(base+".dic"))
}

// Each case is one feature of "man 5 hunspell". A semicolon ends a line.
func TestAffixes(t *testing.T) {
	for name, test := range map[string]struct{ affixes, stems, want string }{
		"strip and condition": {"PFX A Y 1;PFX A 0 re .;SFX B Y 2;SFX B 0 ed [^y];SFX B y ied y", "try/B;work/AB;hello", "hello rework reworked tried try work worked"},
		"no cross product":    {"PFX A N 1;PFX A 0 re .;SFX B Y 1;SFX B 0 ed .", "work/AB", "rework work worked"},
		"prefix conditions":   {"PFX A Y 2;PFX A 0 im [bp];PFX A l ill le.", "pure/A;legal/A;le/A", "illegal impure le legal pure"},
		"two suffixes":        {"SFX X Y 1;SFX X 0 able/Y .;SFX Y Y 1;SFX Y 0 s/X .", "drink/X", "drink drinkable drinkables"},
		"a suffix allows a prefix": {"PFX P Y 1;PFX P 0 un .;SFX S Y 1;SFX S 0 s .;SFX R Y 1;SFX R 0 able/PS .", "drink/R",
			"drink drinkable drinkables undrinkable undrinkables"},
		"a prefix allows a suffix": {"PFX P Y 1;PFX P 0 en/S .;SFX S Y 1;SFX S 0 d .", "large/P", "enlarge enlarged large"},
		"two prefixes":             {"COMPLEXPREFIXES;PFX A Y 1;PFX A 0 tek/B .;PFX B Y 1;PFX B 0 met .", "ouro/A", "mettekouro ouro tekouro"},
		"circumfix":                {"CIRCUMFIX X;PFX A Y 1;PFX A 0 leg/X .;SFX C Y 2;SFX C 0 obb .;SFX C 0 obb/AX .", "nagy/C", "legnagyobb nagy nagyobb"},
		"needs an affix":           {"NEEDAFFIX X;SFX A Y 2;SFX A 0 s .;SFX A 0 er/XA .", "kenn/XA", "kenners kenns"},
		"only in compounds":        {"ONLYINCOMPOUND O;SFX A Y 2;SFX A 0 s/O .;SFX A 0 e .", "tag/A;berg/OA", "tag tage"},
		"forbidden":                {"FORBIDDENWORD F;SFX A Y 2;SFX A 0 s .;SFX A 0 ed .", "go/A;goed/F;teh/AF", "go gos"},
		"full strip":               {"FULLSTRIP;SFX A Y 1;SFX A go went go", "go/A", "go went"},
		"no full strip":            {"SFX A Y 1;SFX A go went go", "go/A;forgo/A", "forgo forwent go"},
		"long flags":               {"FLAG long;SFX Y1 Y 1;SFX Y1 0 s .;SFX 1Z Y 1;SFX 1Z 0 x .", "cat/Y1Z3", "cat cats"},
		"numbered flags":           {"FLAG num;SFX 65000 Y 1;SFX 65000 0 s .;SFX 1 Y 1;SFX 1 0 x .", "cat/12,65000", "cat cats"},
		"Unicode flags":            {"SET UTF-8;FLAG UTF-8;SFX é Y 1;SFX é 0 s .;SFX è Y 1;SFX è 0 x .", "cat/é", "cat cats"},
		"byte flags in UTF-8":      {"SET UTF-8;SFX \xe9 Y 1;SFX \xe9 0 ő .;SFX \xe8 Y 1;SFX \xe8 0 x .", "cat/\xe9", "cat catő"},
		"aliases":                  {"AF 2;AF A;AF AB;SFX A Y 1;SFX A 0 s .;SFX B Y 1;SFX B 0 er/1 .", "try/1;work/2", "try trys work worker workers works"},
		"ignored characters":       {"IGNORE -;SFX A Y 1;SFX A 0 -s .", "c-at/A", "cat cats"},
		"converted output":         {"SET UTF-8;OCONV 1;OCONV ĳ ij;SFX A Y 1;SFX A 0 e .", "vrĳ/A", "vrij vrije"},
		"notes and slashes":        {"SFX A Y 1;SFX A 0 s . is:plural", "\ta comment;cat/A po:noun;dog\tpo:noun;and\\/or/A", "and/or and/ors cat cats dog"},
		"Cyrillic":                 {"SET microsoft-cp1251;SFX \xc0 Y 1;SFX \xc0 0 \xfb [^\xe0]", "\xea\xee\xf2/\xc0", "кот коты"},
	} {
		lines := strings.NewReplacer(";", "\r\n")
		list, err := readHunspell(t, Options{Affixes: true, Spelling: spelling.Rules{Allow: "/"}}, lines.Replace(test.affixes), lines.Replace(test.stems))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := summary(list); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestStemsAloneStillHeedTheAffixFile(t *testing.T) {
	list, err := readHunspell(t, Options{Strict: true}, "SET ISO8859-9\nLANG tr_TR\nNEEDAFFIX h\nFORBIDDENWORD d\n", "k\xfd\xfe/A\nkenn/h\nteh/d\n")
	if err != nil {
		t.Fatal(err)
	}
	report := list.Reports()[0]
	notes := strings.Join(report.Notes, " ")
	if summary(list) != "kış" || report.Skipped[Forbidden].Count != 1 || report.Skipped[BoundStem].Count != 1 ||
		!strings.Contains(notes, "--affixes") || !strings.Contains(notes, "--lang tr") {
		t.Errorf("%s: %+v", summary(list), report)
	}
}

func TestAffixesAreRefusedWithTheReason(t *testing.T) {
	explosive := "SFX A Y 800\n"
	for i := range 800 {
		explosive += fmt.Sprintf("SFX A 0 %c/A .\n", 0x4e00+i)
	}
	_, tooMany := readHunspell(t, Options{Affixes: true}, "SET UTF-8\n"+explosive, "a/A\n")
	_, unknown := readHunspell(t, Options{Affixes: true}, "SET ISCII-DEVANAGARI\n", "a\n")
	_, noFile := readTexts(t, Options{Affixes: true}, "xx.dic", "1\ncat/S\n")
	_, noDictionary := readTexts(t, Options{Affixes: true}, "list", "cat\n")
	for want, err := range map[string]error{"more forms": tooMany, "ISCII": unknown, "xx.aff": noFile, "no list is one": noDictionary} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
