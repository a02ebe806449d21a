// Package worksheet prints ladders as a column of clues, for a class to fill in.
//
// The first word of each is given. Every other rung has a box for each letter, what to
// do ("Add a letter") and its clue. The key is on a page of its own.
package worksheet

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/internal/handout"
	"github.com/wordladder/wordladder/search/internal/moves"
	"github.com/wordladder/wordladder/search/translation"
)

// The limits within which a ladder fits a page.
const (
	maxSteps      = 60
	maxClueLength = 200
)

// Options describe a worksheet. The zero value is an English one with no clues.
type Options struct {
	// Moves are those that the ladders may use.
	Moves search.Moves
	// Clues has the clue of each word, as the index spells it. See [ReadClues].
	Clues map[string]string
	// Shuffle lists each ladder's clues beside it, out of order.
	Shuffle bool
	// Wording, unless nil, is what the sheet says.
	Wording *translation.Wording
}

// NewWording returns the wording of en, de, es, fr or ko, for an index with some rules. For any other valid tag
// it returns the English, to be changed, and [translation.ErrNoTranslation]. The translations are model-written.
func NewWording(tag string, rules spelling.Rules) (translation.Wording, error) {
	return handout.Wording(tag, rules)
}

// A Sheet is the ladders that have been added so far.
type Sheet struct {
	index   *index.Index
	solver  *search.Solver
	options Options
	ladders []handout.Ladder
	unclued []string
}

// An IllegalError is a ladder that cannot be set.
type IllegalError struct {
	// Explanation says why, in English.
	Explanation string
	// Unknown is the word at fault, if that is not in the dictionary.
	Unknown string
	// Needs, unless empty, is a kind of move that would allow all the steps.
	Needs search.Moves
}

func (e *IllegalError) Error() string { return e.Explanation }

// New returns a sheet with no ladders.
func New(ix *index.Index, options Options) (*Sheet, error) {
	solver, err := search.New(ix, search.Options{Moves: options.Moves})
	if err != nil {
		return nil, err
	}
	if options.Wording == nil {
		english, err := NewWording("en", ix.Info().Spelling)
		if err != nil {
			return nil, err
		}
		options.Wording = &english
	}
	if err := handout.CheckTitle(*options.Wording); err != nil {
		return nil, err
	}
	for word, clue := range options.Clues {
		if utf8.RuneCountInString(clue) > maxClueLength {
			return nil, fmt.Errorf("the clue for %.48q is longer than the limit of %d characters", word, maxClueLength)
		}
	}
	return &Sheet{index: ix, solver: solver, options: options}, nil
}

// Add puts a ladder on the sheet, or returns an [*IllegalError] if it breaks the rules.
func (s *Sheet) Add(ctx context.Context, words []string) error {
	if len(words) < 2 || len(words) > maxSteps+1 {
		problem := fmt.Sprintf("a ladder needs from 2 to %d words, and this has %d", maxSteps+1, len(words))
		return &IllegalError{Explanation: problem}
	}
	terms := make([]index.Term, len(words))
	for i, word := range words {
		var err error
		terms[i], err = s.index.Lookup(word)
		if index.IsNoWord(err) {
			return &IllegalError{Explanation: err.Error()}
		}
		if err != nil {
			return err
		}
	}
	verdict, err := s.solver.Check(ctx, words)
	if err != nil {
		return err
	}
	if !verdict.Legal {
		return illegal(verdict, terms)
	}
	var ladder handout.Ladder
	for _, term := range terms {
		word := handout.Word{Spelling: term.Word, Letters: s.index.Letters(term), Clue: s.options.Clues[term.Word]}
		ladder.Words = append(ladder.Words, word)
	}
	s.ladders = append(s.ladders, ladder)
	for _, word := range terms[1:] {
		if s.options.Clues[word.Word] == "" && !slices.Contains(s.unclued, word.Word) {
			s.unclued = append(s.unclued, word.Word)
		}
	}
	return nil
}

func illegal(verdict search.Verdict, words []index.Term) *IllegalError {
	err := &IllegalError{Explanation: fmt.Sprintf("step %d %s", verdict.Step, verdict.Explanation)}
	if verdict.Step == 0 {
		err.Explanation = "it " + verdict.Explanation
	}
	if verdict.Reason == search.UnknownWord {
		err.Unknown = words[verdict.Step].Word
		return err
	}
	forms := make([]string, len(words))
	for i, word := range words {
		forms[i] = word.Form
	}
	if needed := moves.Needed(forms); needed != nil {
		err.Needs = search.Moves(needed.Name)
	}
	return err
}

// Unclued returns the words that are left with a line to write a clue on, in the order of the sheet.
func (s *Sheet) Unclued() []string { return slices.Clone(s.unclued) }

// WriteHTML writes one file, to print on A4 or Letter.
func (s *Sheet) WriteHTML(w io.Writer) error {
	if len(s.ladders) == 0 {
		return errors.New("a worksheet needs at least one ladder")
	}
	style := handout.Clued
	if s.options.Shuffle {
		style = handout.Shuffled
	}
	return handout.Write(w, *s.options.Wording, style, s.ladders)
}
