package dictionaries

import (
	"fmt"
	"strings"
	"testing"
)

// affixClass returns a class of rules. In the pattern of a rule, each @ stands for letters that are its own.
func affixClass(kindAndFlag string, count int, pattern string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s Y %d\n", kindAndFlag, count)
	for i := range count {
		own := wordFor(uint32(i), "abcdefghij")
		fmt.Fprintf(&text, "%s 0 %s\n", kindAndFlag, strings.ReplaceAll(pattern, "@", own))
	}
	return text.String()
}

func TestExpansionLimits(t *testing.T) {
	long := strings.Repeat("x", 240)
	small := expansionLimits{
		formsOfAStem:   5000,
		bytes:          2 << 20,
		longBytes:      1 << 20,
		idleSteps:      10_000,
		forbiddenForms: 100,
	}
	for name, test := range map[string]hunspellCase{
		"long forms": {
			affixes: affixClass("SFX S", 700, long+"@ .") + affixClass("PFX P", 700, "@ ."),
			stems:   "cat/SP\n",
			want:    "error: very long forms",
		},
		"bytes": {
			affixes: affixClass("SFX S", 700, long[:80]+"@ ."),
			stems:   strings.Repeat("cat/S\n", 40),
			want:    "error: more bytes of forms than the limit of 2 MiB",
		},
		"rules that all need another": {
			affixes: "NEEDAFFIX N\n" + affixClass("SFX S", 700, "@/SN .") + affixClass("PFX P", 700, "@/N ."),
			stems:   "cat/SP\n",
			want:    "error: steps that make no form",
		},
		"rules that never fit, over many stems": {
			affixes: affixClass("SFX S", 700, "@ [q]"),
			stems:   strings.Repeat("cat/S\n", 20),
			want:    "error: steps that make no form",
		},
		"empty rules, for stems alone": {
			affixes:   "NEEDAFFIX N\n" + affixClass("SFX S", 700, "0/SN [^@]"),
			stems:     "pot/SN\n",
			stemsOnly: true,
			want:      "error: steps that make no form",
		},
		"conversions that never match": {
			affixes: "OCONV 1\nOCONV " + long + "y z\n",
			stems:   long + "\n",
			want:    "error: steps that make no form",
		},
		"conversions to a long text": {
			affixes:   "OCONV 1\nOCONV a " + long + "\n",
			stems:     strings.Repeat("aaaaaaaaaa\n", 500),
			stemsOnly: true,
			want:      "error: very long forms",
		},
		"one conversion to a very long text": {
			affixes: "OCONV 1\nOCONV a " + strings.Repeat(long, 1000) + "\n",
			stems:   strings.Repeat("a", 200) + "\ndog\n",
			want:    "dog",
		},
		"forbidden forms": {
			affixes: "FORBIDDENWORD F\n" + affixClass("SFX S", 100, "@ ."),
			stems:   "cat/FS\n",
			want:    "error: forbidden stems have more forms",
		},
		"equal rules": {
			affixes: affixClass("SFX S", 700, "s .") + affixClass("PFX P", 700, "re ."),
			stems:   "do/SP\n",
			want:    "do dos redo redos",
		},
	} {
		t.Run(name, func(t *testing.T) {
			c, err := newCollector(Options{Affixes: !test.stemsOnly})
			if err != nil {
				t.Fatal(err)
			}
			c.expansionLimits = small
			list, err := c.readAll(t.Context(), []Source{writeHunspell(t, test.affixes, test.stems)})
			checkOutcome(t, list, err, test.want)
		})
	}
}

func TestAStemKeepsFewRepeatsOfAForm(t *testing.T) {
	affixes := affixClass("SFX S", 200, "s [^@]") + affixClass("PFX P", 200, "un [^@]")
	list, err := readHunspell(t, Options{Affixes: true}, affixes, "top/SP\n")
	checkOutcome(t, list, err, "top tops untop untops")
	if merged := list.Reports()[0].Merged.Count; merged > unfilteredForms {
		t.Errorf("%d repeats were kept until the merge", merged)
	}
}
