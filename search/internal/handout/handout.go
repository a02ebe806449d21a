// Package handout lays ladders out as a page to print, with their key on a page of its own.
package handout

import (
	"bufio"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/search/translation"
)

// maxTitleLength leaves room on the first page for a ladder.
const maxTitleLength = 80

// A Style says what a pupil is given besides the first word.
type Style int

// The styles.
const (
	Clued    Style = iota // each rung's step and its clue
	Shuffled              // each rung's step, and the clues out of order
	Open                  // only the last word
)

var (
	//go:embed strings
	translations embed.FS
	//go:embed handout.css
	styleSheet string
	//go:embed handout.html
	source string
)

// Wording returns what a page says in a language, about words that are spelt by some rules.
func Wording(tag string, rules spelling.Rules) (translation.Wording, error) {
	return translation.Load(translations, tag, rules)
}

// pageTemplate is parsed on first use, so that it costs other commands nothing at start-up.
var pageTemplate = sync.OnceValues(func() (*template.Template, error) {
	return template.New("handout").Parse(source)
})

// A page is what the template shows.
type page struct {
	translation.Wording
	StyleSheet template.CSS
	IsOpen     bool
	Intro      string
	Ladders    []drawnLadder
}

// HasLongTitle reports whether the title needs smaller type, to leave room for the first ladder.
func (p page) HasLongTitle() bool { return utf8.RuneCountInString(p.Text("title")) > maxTitleLength/3 }

// Write writes one HTML file, to print on A4 or Letter. Every step of the ladders must be legal.
func Write(w io.Writer, wording translation.Wording, style Style, ladders []Ladder) error {
	if w == nil {
		return errors.New("the writer is nil")
	}
	html, err := pageTemplate()
	if err != nil {
		return err
	}
	content := page{
		Wording:    wording,
		StyleSheet: template.CSS(styleSheet),
		IsOpen:     style == Open,
		Intro:      introOf(wording, style, ladders),
	}
	for i, ladder := range ladders {
		content.Ladders = append(content.Ladders, ladder.draw(i+1, wording, style))
	}
	out := bufio.NewWriter(w)
	if err := html.Execute(out, content); err != nil {
		return err
	}
	return out.Flush()
}

func introOf(wording translation.Wording, style Style, ladders []Ladder) string {
	switch style {
	case Clued:
		return wording.Text("intro")
	case Shuffled:
		return wording.Text("introShuffled")
	}
	var actions []string
	for _, step := range stepsAllowedBy(ladders) {
		actions = append(actions, wording.Text(step))
	}
	rule := wording.Text("eachStep") + wording.Text("colon") + strings.Join(actions, " / ")
	return wording.Text("introOpen") + " " + rule + "."
}

// stepsAllowedBy returns the steps of the simplest kind of move that the ladders keep to.
func stepsAllowedBy(ladders []Ladder) []string {
	taken := map[string]bool{}
	for _, ladder := range ladders {
		for i := 1; i < len(ladder.Words); i++ {
			taken[stepBetween(ladder.Words[i-1], ladder.Words[i])] = true
		}
	}
	if taken[add] || taken[remove] {
		taken[change] = true
		taken[add] = true
		taken[remove] = true
	}
	return slices.DeleteFunc([]string{change, add, remove, rearrange}, func(step string) bool { return !taken[step] })
}

// CheckTitle refuses one that is too long to print.
func CheckTitle(wording translation.Wording) error {
	if utf8.RuneCountInString(wording.Text("title")) > maxTitleLength {
		return fmt.Errorf("the title is longer than the limit of %d characters", maxTitleLength)
	}
	return nil
}
