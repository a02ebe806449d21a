package dictionaries

import (
	"errors"

	"github.com/wordladder/wordladder/dictionaries/internal/hunspell"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// shortPart is a size in bytes at which two parts of a word are far from making it too long.
const shortPart = 80

// hasOtherCharacter reports whether any word that holds some text would be skipped as other-character.
func (x *expander) hasOtherCharacter(text string) bool {
	_, _, err := x.speller.Word("a" + text + "a")
	return errors.Is(err, spelling.ErrCharacter) && len(text) <= shortPart
}

// A spoiltCounter counts the word forms that an affix spoils, so that they need not be made
// and spelt. Italian has ten with an apostrophe for each without. It is for one goroutine.
type spoiltCounter struct {
	// shown counts those that were made all the same, as examples for the report.
	shown, counted int
	// body is the last that was looked at. Many forms running have the same.
	body       string
	isWordBody bool
}

// count reports whether it has counted a form, which then needs nothing more.
func (s *spoiltCounter) count(form hunspell.Form, speller *spelling.Speller) bool {
	if !form.IsSpoilt() {
		return false
	}
	if form.Body != s.body {
		_, _, err := speller.Word(form.Body)
		s.body = form.Body
		s.isWordBody = err == nil && len(form.Body) <= shortPart
	}
	switch {
	case !s.isWordBody: // it may be skipped for another reason
		return false
	case s.shown < maxExamples:
		s.shown++
		return false
	default:
		s.counted++
		return true
	}
}

// addTo puts the count in a chunk's tally.
func (s *spoiltCounter) addTo(c *chunk) {
	if s.counted == 0 {
		return
	}
	tally := c.skipped[skipOtherCharacter]
	tally.Count += s.counted
	c.skipped[skipOtherCharacter] = tally
	c.entries += s.counted
}
