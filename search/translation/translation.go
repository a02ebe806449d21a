// Package translation holds what a worksheet or a game says, in one language.
package translation

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// Wording is all that is said. Its copies share their strings.
type Wording struct {
	Language  string             `json:"language"`
	Direction string             `json:"direction"`
	Strings   map[string]message `json:"strings"`
}

// A message has a text for each of a language's plural categories. In JSON, one that has only "other" is a string.
type message map[string]string

const anyNumber = "other"

// UnmarshalJSON implements [json.Unmarshaler].
func (m *message) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) == nil {
		*m = message{anyNumber: text}
		return nil
	}
	return json.Unmarshal(data, (*map[string]string)(m))
}

// MarshalJSON implements [json.Marshaler].
func (m message) MarshalJSON() ([]byte, error) {
	if len(m) == 1 {
		return json.Marshal(m[anyNumber])
	}
	return json.Marshal(map[string]string(m))
}

// ErrNoTranslation is for a language that has no strings of its own.
var ErrNoTranslation = errors.New("there is no built-in translation")

// Load reads strings/LANGUAGE.json from files. A string whose key ends in @sounds or @jamo
// replaces the plain one, under those rules.
// For a valid tag that has no file it returns the English, to be overridden, and [ErrNoTranslation].
//
// It serves the rest of this module, and carries no promise.
func Load(files fs.FS, tag string, rules spelling.Rules) (Wording, error) {
	parsed, err := language.Parse(tag)
	if err != nil {
		return Wording{}, fmt.Errorf("%.48q is not a language tag, such as fr or pt-BR", tag)
	}
	wording := Wording{Language: parsed.String(), Direction: "ltr"}
	script, _ := parsed.Script()
	if slices.Contains([]string{"Arab", "Hebr", "Syrc", "Thaa", "Nkoo"}, script.String()) {
		wording.Direction = "rtl"
	}

	base, _ := parsed.Base()
	var missing error
	data, err := fs.ReadFile(files, "strings/"+base.String()+".json")
	if err != nil {
		missing = ErrNoTranslation
		data, err = fs.ReadFile(files, "strings/en.json")
	}
	if err != nil {
		return Wording{}, err
	}
	if err := json.Unmarshal(data, &wording.Strings); err != nil {
		return Wording{}, err
	}
	for key, text := range wording.Strings {
		if plain, variant, hasVariant := strings.Cut(key, "@"); hasVariant {
			delete(wording.Strings, key)
			if variant == "sounds" && rules.Sounds || variant == "jamo" && rules.Jamo && !rules.Sounds {
				wording.Strings[plain] = text
			}
		}
	}
	return wording, missing
}

// Text returns a string that holds no count.
func (w Wording) Text(key string) string { return w.Strings[key][anyNumber] }

// Set replaces a string.
func (w Wording) Set(key, text string) { w.Strings[key] = message{anyNumber: text} }

// Override replaces the strings that a JSON object has.
func (w Wording) Override(data []byte) error {
	var overrides map[string]json.RawMessage
	err := json.Unmarshal(data, &overrides)
	if syntax, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax {
		return fmt.Errorf("line %d: %w", 1+bytes.Count(data[:syntax.Offset], []byte("\n")), err)
	}
	if err != nil {
		return errors.New("expected a JSON object of strings")
	}
	for _, key := range slices.Sorted(maps.Keys(overrides)) {
		original, exists := w.Strings[key]
		if !exists {
			return fmt.Errorf("there is no string %.48q", key)
		}
		var override message
		if json.Unmarshal(overrides[key], &override) != nil {
			return fmt.Errorf(`%q must be text, or texts by number such as {"one": "…", "other": "…"}`, key)
		}
		if err := override.checkAgainst(original); err != nil {
			return fmt.Errorf("%q %w", key, err)
		}
		w.Strings[key] = override
	}
	return nil
}

// checkAgainst returns an error unless a message could be shown in place of another.
func (m message) checkAgainst(original message) error {
	if _, exists := m[anyNumber]; !exists {
		return errors.New(`has no text; one with plurals needs an "other"`)
	}
	categories := []string{"zero", "one", "two", "few", "many", anyNumber}
	placeholder := regexp.MustCompile(`\{[^{}]*\}`)
	for _, category := range slices.Sorted(maps.Keys(m)) {
		if !slices.Contains(categories, category) {
			return fmt.Errorf("has the plural %.48q, which is none of %s", category, strings.Join(categories, ", "))
		}
		for _, name := range placeholder.FindAllString(m[category], -1) {
			if !strings.Contains(original[anyNumber], name) {
				return fmt.Errorf("has %.48q, which is not in the original: %q", name, original[anyNumber])
			}
		}
	}
	return nil
}
