package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// Languages are those that have a built-in translation.
const Languages = "en, de, es, fr or ko"

// Wording is all that the game says, in one language.
type Wording struct {
	Language  string             `json:"language"`
	Direction string             `json:"direction"`
	Strings   map[string]Message `json:"strings"`
}

// A Message has a text for each of a language's plural categories. In JSON, one that has only "other" is a string.
type Message map[string]string

const anyNumber = "other"

// UnmarshalJSON implements [json.Unmarshaler].
func (m *Message) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) == nil {
		*m = Message{anyNumber: text}
		return nil
	}
	return json.Unmarshal(data, (*map[string]string)(m))
}

// MarshalJSON implements [json.Marshaler].
func (m Message) MarshalJSON() ([]byte, error) {
	if len(m) == 1 {
		return json.Marshal(m[anyNumber])
	}
	return json.Marshal(map[string]string(m))
}

// ErrNoTranslation is for a language that has no strings of its own.
var ErrNoTranslation = errors.New("there is no built-in translation")

// NewWording returns the built-in strings of a language.
// For any other valid tag it returns the English ones, to be overridden, and [ErrNoTranslation].
func NewWording(tag string) (Wording, error) {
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
	data, err := embedded.ReadFile("strings/" + base.String() + ".json")
	if err != nil {
		missing = ErrNoTranslation
		data, err = embedded.ReadFile("strings/en.json")
	}
	if err != nil {
		return Wording{}, err
	}
	if err := json.Unmarshal(data, &wording.Strings); err != nil {
		return Wording{}, err
	}
	return wording, missing
}

// SetTitle names the game.
func (w *Wording) SetTitle(title string) { w.Strings["title"] = Message{anyNumber: title} }

func (w *Wording) text(key string) string { return w.Strings[key][anyNumber] }

// Override replaces the strings that a JSON object has.
func (w *Wording) Override(data []byte) error {
	var overrides map[string]json.RawMessage
	err := json.Unmarshal(data, &overrides)
	if syntax, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax {
		return fmt.Errorf("line %d: %w", 1+bytes.Count(data[:syntax.Offset], []byte("\n")), err)
	}
	if err != nil {
		return errors.New("expected a JSON object, such as --print-strings gives")
	}
	for _, key := range slices.Sorted(maps.Keys(overrides)) {
		original, exists := w.Strings[key]
		if !exists {
			return fmt.Errorf("the game has no string %.48q; --print-strings lists them", key)
		}
		var message Message
		if json.Unmarshal(overrides[key], &message) != nil {
			return fmt.Errorf(`%q must be text, or texts by number such as {"one": "…", "other": "…"}`, key)
		}
		if err := message.checkAgainst(original); err != nil {
			return fmt.Errorf("%q %w", key, err)
		}
		w.Strings[key] = message
	}
	return nil
}

// checkAgainst returns an error unless the page could show a message in place of another.
func (m Message) checkAgainst(original Message) error {
	if m[anyNumber] == "" {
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
