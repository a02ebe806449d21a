package spelling

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

func speller(t *testing.T, rules Rules) *Speller {
	t.Helper()
	s, err := New(rules)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// Indexes file words by these letters: a library upgrade that changes a row needs a migration.
func TestWordSplitsIntoTheLettersAReaderSees(t *testing.T) {
	strip := Rules{StripAccents: true}
	for _, test := range []struct {
		rules      Rules
		text, want string
	}{
		{Rules{}, "Cat", "c a t"},
		{Rules{}, "Maß", "m a ß"},
		{Rules{}, "sa\u0308de", "s ä d e"},
		{Rules{}, "ΦΩΣ", "φ ω ς"},
		{Rules{}, "KİL", "k i\u0307 l"},
		{Rules{Lang: "tr"}, "KİLI", "k i l ı"},
		{Rules{Lang: "tr"}, "KI\u0307L", "k i l"},
		{Rules{}, norm.NFD.String("사람"), "사 람"},
		{Rules{}, "முறை", "மு றை"},
		{Rules{}, "क्षमा", "क्ष मा"},
		{Rules{}, "น้ำดี", "น้ำ ดี"},
		{Rules{}, "می\u200cرود", "م ی\u200c ر و د"},
		{strip, "Cañón", "c a n o n"},
		{strip, "முறை", "மு றை"},
		{strip, "사람", "사 람"},
		{Rules{StripAccents: true, KeepLetters: "N\u0303"}, "Cañón", "c a ñ o n"},
		{Rules{Allow: "'1"}, "o'1", "o ' 1"},
	} {
		word, letters, err := speller(t, test.rules).Word(test.text)
		want := strings.Fields(test.want)
		if err != nil || letters != len(want) || !slices.Equal(Split(word), want) {
			t.Errorf("%+v: Word(%q) = %q, %d, %v; want %q", test.rules, test.text, Split(word), letters, err, want)
		}
	}
}

func TestWordSaysWhyTextIsNoWord(t *testing.T) {
	for text, want := range map[string]error{
		"":                                   ErrEmpty,
		"hot dog":                            ErrPhrase,
		"dog's":                              ErrCharacter,
		"c*t":                                ErrCharacter,
		"\u0301a":                            ErrCharacter,
		"\u200d\u00ad":                       ErrEmpty,
		"ca\x1bt":                            ErrCharacter,
		"b\xe5t":                             ErrEncoding,
		strings.Repeat("a", MaxLetters):      nil,
		strings.Repeat("a", MaxLetters+1):    ErrTooLong,
		"a" + strings.Repeat("\u0301", 5000): ErrTooLong,
	} {
		if _, _, err := speller(t, Rules{}).Word(text); !errors.Is(err, want) {
			t.Errorf("Word(%.20q): %v, want %v", text, err, want)
		}
	}
}

func TestNewRefusesBadRules(t *testing.T) {
	for _, rules := range []Rules{
		{Allow: "*"},
		{Allow: "-."},
		{Allow: " "},
		{Allow: "\x1b"},
		{Lang: "turkish!"},
		{KeepLetters: "ñ"},
	} {
		if _, err := New(rules); err == nil {
			t.Errorf("New(%+v) succeeded", rules)
		}
	}
}

func TestPattern(t *testing.T) {
	for text, want := range map[string][]string{
		"C*?_.": {"c", "", "", "", ""},
		"*Σ":    {"", "ς"},
		"ΩΣ*":   {"ω", "σ", ""},
		"?றை":   {"", "றை"},
	} {
		if got, err := speller(t, Rules{}).Pattern(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("Pattern(%q) = %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestShortCutsAgreeWithTheUnicodeTables(t *testing.T) {
	s := speller(t, Rules{})
	caser := cases.Lower(language.Und)
	for r := range rune(0x10000) {
		if !standsAlone(r) {
			continue
		}
		text := "a" + string(r) + string(r) + "가" + string(r)
		clusters := 0
		for each := graphemes.FromString(text); each.Next(); {
			clusters++
		}
		want := norm.NFC.String(caser.String(text))
		if clusters != 5 || s.lower(text) != want {
			t.Errorf("%U does not stand alone", r)
		}
		if isFoldedLetter(r) && (want != text || !unicode.IsLetter(r)) {
			t.Errorf("%U is not a folded letter", r)
		}
	}
}

func TestOneEdit(t *testing.T) {
	for pair, want := range map[[2]string]int{
		{"cat", "cot"}:  0,
		{"a", "ä"}:      0,
		{"முறை", "மறை"}: 0,
		{"cat", "cats"}: 1,
		{"cat", "scat"}: 1,
		{"aab", "ab"}:   -1,
	} {
		if growth, isOne := OneEdit(pair[0], pair[1]); !isOne || growth != want {
			t.Errorf("%q: got %d, %v; want %d", pair, growth, isOne, want)
		}
	}
	for _, other := range []string{"cat", "act", "coast"} {
		if _, isOne := OneEdit("cat", other); isOne {
			t.Errorf("%q is one edit from cat", other)
		}
	}
}

// WordWithInvisibles takes no short cut, so it gives the result to compare with.
func TestWordsInCapitalsAreSpeltAsAnyOther(t *testing.T) {
	texts := []string{"", "CAT", "Iris", "aZ", "A@", "A[", "A`", "A{", "CAFÉ", "HOT DOG", strings.Repeat("X", 200)}
	for _, rules := range []Rules{{}, {Lang: "tr"}, {StripAccents: true}, {SameLetters: "x=ks"}} {
		s := speller(t, rules)
		for _, text := range texts {
			word, letters, err := s.Word(text)
			wantWord, wantLetters, wantErr := s.WordWithInvisibles(text)
			if word != wantWord || letters != wantLetters || !errors.Is(err, wantErr) {
				t.Errorf("with %+v, %q is %q (%d letters), %v; want %q (%d letters), %v",
					rules, text, word, letters, err, wantWord, wantLetters, wantErr)
			}
		}
	}
}

// An index spells each query again, so spelling a word must not move it.
func FuzzWordIsStable(f *testing.F) {
	for _, seed := range []string{"Cat", "İSTANBUL", "ΟΔΟΣ", "e\u0301\u0323", "ǅ", "ᄀ\u0301ᅡ"} {
		f.Add(seed, true)
		f.Add(seed, false)
	}
	f.Fuzz(func(t *testing.T, text string, strip bool) {
		s := speller(t, Rules{StripAccents: strip})
		word, letters, err := s.Word(text)
		if err != nil {
			return
		}
		if again, count, err := s.Word(word); again != word || count != letters || err != nil {
			t.Errorf("%+q became %+q (%d letters), then %+q (%d letters), %v", text, word, letters, again, count, err)
		}
	})
}

// A new version of the library that splits letters may follow a new Unicode.
func TestLettersUnicodeIsThatOfTheLibrary(t *testing.T) {
	requirements, err := os.ReadFile("../../go.mod")
	if err != nil || !strings.Contains(string(requirements), "uax29/v2 v2.7.0\n") {
		t.Errorf("check LettersUnicode against the library's README, and update this test: %v", err)
	}
	if conjunct := "ក្ក"; Count(conjunct) != 1 {
		t.Error("Unicode 17 makes one letter of a Khmer conjunct")
	}
}

func TestLanguageOf(t *testing.T) {
	for tag, want := range map[string]string{
		"pt-BR": "pt", "de_DE": "de", "DE": "de", "deu": "de", "sr-Latn": "sr", "": "", "und": "", "no tag": "",
	} {
		if got := LanguageOf(tag); got != want {
			t.Errorf("%q: got %q, want %q", tag, got, want)
		}
	}
}
