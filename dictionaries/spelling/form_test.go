package spelling

import (
	"errors"
	"strings"
	"testing"
)

func TestTheRulesMakeAFormInTheirOrder(t *testing.T) {
	for _, c := range []struct {
		rules      Rules
		text, want string
	}{
		{Rules{Jamo: true}, "사랑", "ㅅ ㅏ ㄹ ㅏ ㅇ"},
		{Rules{Jamo: true}, "꽉삯", "ㄲ ㅘ ㄱ ㅅ ㅏ ㄳ"},
		{Rules{Jamo: true, SameLetters: "ㅘ=ㅗㅏ"}, "과", "ㄱ ㅗ ㅏ"},
		{Rules{SameLetters: "ς=σ"}, "ΦΩΣ", "φ ω σ"},
		{Rules{SameLetters: "Œ=oe"}, "cœur", "c o e u r"},
		{Rules{SameLetters: "s=z,ss=ß"}, "sss", "ß z"},
		{Rules{SameLetters: "a=b,b=c"}, "abc", "c c c"},
		{Rules{IgnoreAccents: true, KeepLetters: "ñ"}, "Añó", "a ñ o"},
		{Rules{SameLetters: "ä=ae", IgnoreAccents: true}, "äö", "a e o"},
		{Rules{Digraphs: "ll,ng,ngh"}, "LLlangh", "ll l a ngh"},
		{Rules{Digraphs: "dž", IgnoreAccents: true}, "džep", "dz e p"},
		{Rules{SameLetters: "ĳ=ij", Digraphs: "ij"}, "ĳs", "ij s"},
	} {
		speller, err := New(c.rules)
		if err != nil {
			t.Fatal(err)
		}
		word, _, err := speller.Word(c.text)
		if got := strings.Join(speller.Form(Split(word)), " "); err != nil || got != c.want {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
}

func TestTheRulesApplyToPhonemesToo(t *testing.T) {
	speller, err := New(Rules{Sounds: true, SameLetters: "NG=N,ʧ=t ʃ", Digraphs: "tʃ"})
	if err != nil {
		t.Fatal(err)
	}
	got := strings.Join(speller.Form(strings.Fields("N G NG ʧ s S")), " ")
	if want := "N G N tʃ s S"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRulesThatCannotHoldAreRefusedWithTheCause(t *testing.T) {
	for rules, want := range map[Rules]string{
		{SameLetters: "a="}:                       "a part is empty",
		{SameLetters: "=b"}:                       "a part is empty",
		{SameLetters: "ab"}:                       "not a rule",
		{SameLetters: "a=b,b=a"}:                  "cycle",
		{SameLetters: "a=aa"}:                     "cycle",
		{SameLetters: "a=b,a=c"}:                  "two rules",
		{Digraphs: "ch,,ll"}:                      "a part is empty",
		{Digraphs: "c"}:                           "one letter already",
		{Digraphs: "c'h"}:                         "Spelling.Allow",
		{IgnoreAccents: true, StripAccents: true}: "choose one",
		{Jamo: true, Allow: "\ue000"}:             "private-use",
	} {
		if _, err := New(rules); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", rules, err, want)
		}
	}
}

func TestAWordIsTooLongIfItsFormIs(t *testing.T) {
	speller, err := New(Rules{Jamo: true})
	if err != nil {
		t.Fatal(err)
	}
	if _, _, err := speller.Word(strings.Repeat("각", 85)); err != nil {
		t.Error(err)
	}
	if _, _, err := speller.Word(strings.Repeat("각", 86)); !errors.Is(err, ErrTooLong) {
		t.Errorf("got %v", err)
	}
}

func TestATypedToneIsSplitAsTheDictionaryHasIt(t *testing.T) {
	for stored, want := range map[string]string{"m a ˥˥": "m|a|˥˥", "m a˥˥": "m|a˥˥"} {
		phonemes := new(Speller).Phonemes(strings.Fields(stored))
		for _, typed := range []string{"/ma˥˥/", "/m a˥˥/", "/m a ˥˥/"} {
			if got := strings.Join(phonemes.Split(typed), "|"); got != want {
				t.Errorf("%s among %s: got %s", typed, stored, got)
			}
		}
	}
}
