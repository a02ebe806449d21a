package site

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"
)

func TestEachTranslationHasEveryStringAndPlaceholder(t *testing.T) {
	english, err := NewWording("en")
	if err != nil {
		t.Fatal(err)
	}
	files, err := fs.Glob(embedded, "strings/*.json")
	if err != nil || len(files) != 5 {
		t.Fatal(files, err)
	}
	for _, file := range files {
		tag := strings.TrimSuffix(path.Base(file), ".json")
		translation, err := NewWording(tag)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(slices.Sorted(maps.Keys(translation.Strings)), slices.Sorted(maps.Keys(english.Strings))) {
			t.Errorf("%s does not have the keys of English", tag)
		}
		for key, message := range translation.Strings {
			if err := message.checkAgainst(english.Strings[key]); err != nil {
				t.Errorf("%s: %s %v", tag, key, err)
			}
			if err := english.Strings[key].checkAgainst(message); err != nil {
				t.Errorf("%s: %s lacks a placeholder: English %v", tag, key, err)
			}
		}
	}
}
