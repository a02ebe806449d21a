package worksheet

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"

	"golang.org/x/text/language"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// Wording is all that a worksheet says, in one language.
type Wording struct {
	// Language is a tag, such as fr.
	Language string `json:"-"`

	Title string `json:"title"`
	// Name is beside the line for a pupil's name.
	Name string `json:"name"`
	// Intro says what to do. IntroShuffled does so where the clues are out of order, under the heading Clues.
	Intro         string `json:"intro"`
	IntroShuffled string `json:"introShuffled"`
	Clues         string `json:"clues"`
	Answers       string `json:"answers"`

	// These say what to do at a rung. Colon comes between that and its clue.
	Start     string `json:"start"`
	Change    string `json:"change"`
	Add       string `json:"add"`
	Remove    string `json:"remove"`
	Rearrange string `json:"rearrange"`
	Colon     string `json:"colon"`
}

// ErrNoTranslation is for a language that has no wording of its own.
var ErrNoTranslation = errors.New("there is no built-in translation")

//go:embed wording.json
var translations []byte

// A translation is a whole wording for letters, and what differs for other units.
type translation struct{ Letters, Sounds, Jamo json.RawMessage }

// NewWording returns the wording of en, de, es, fr or ko, for an index with some rules. For any other
// valid tag it returns the English, to be changed, and [ErrNoTranslation]. The translations are model-written.
func NewWording(tag string, rules spelling.Rules) (Wording, error) {
	parsed, err := language.Parse(tag)
	if err != nil {
		return Wording{}, fmt.Errorf("%.48q is not a language tag, such as fr or pt-BR", tag)
	}
	var byLanguage map[string]translation
	if err := json.Unmarshal(translations, &byLanguage); err != nil {
		return Wording{}, err
	}
	var missing error
	base, _ := parsed.Base()
	chosen, exists := byLanguage[base.String()]
	if !exists {
		chosen = byLanguage["en"]
		missing = ErrNoTranslation
	}

	layers := []json.RawMessage{chosen.Letters}
	if rules.Sounds {
		layers = append(layers, chosen.Sounds)
	} else if rules.Jamo && chosen.Jamo != nil {
		layers = append(layers, chosen.Jamo)
	}
	wording := Wording{Language: parsed.String()}
	for _, layer := range layers {
		if err := json.Unmarshal(layer, &wording); err != nil {
			return Wording{}, err
		}
	}
	return wording, missing
}
