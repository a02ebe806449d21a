package translation

import (
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

func TestEachTranslationHasEveryStringAndPlaceholder(t *testing.T) {
	for _, folder := range []string{"../../cmd/internal/site", "../internal/handout"} {
		english, err := Load(os.DirFS(folder), "en", spelling.Rules{})
		if err != nil {
			t.Fatal(err)
		}
		for _, tag := range []string{"de", "es", "fr-CA", "ko"} {
			wording, err := Load(os.DirFS(folder), tag, spelling.Rules{Sounds: true})
			if err != nil {
				t.Fatal(err)
			}
			wantSameKeysAndPlaceholders(t, wording, english)
		}
	}
}

func wantSameKeysAndPlaceholders(t *testing.T, wording, english Wording) {
	t.Helper()
	if !slices.Equal(slices.Sorted(maps.Keys(wording.Strings)), slices.Sorted(maps.Keys(english.Strings))) {
		t.Errorf("%s does not have the keys of English", wording.Language)
	}
	for key, text := range wording.Strings {
		if err := text.checkAgainst(english.Strings[key]); err != nil || wording.Text(key) == "" {
			t.Errorf("%s: %s %v", wording.Language, key, err)
		}
		if err := english.Strings[key].checkAgainst(text); err != nil {
			t.Errorf("%s: %s lacks a placeholder: English %v", wording.Language, key, err)
		}
	}
}
