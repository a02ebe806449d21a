// Package worksheet prints ladders as a column of clues, for a class to fill in.
//
// The first word of each is given. Every other rung has a box for each letter, what to
// do ("Add a letter") and its clue. The key is on a page of its own.
package worksheet

import (
	"bufio"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"html/template"
	"io"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// The limits within which a ladder fits a page.
const (
	MaxSteps       = 60
	MaxClueLength  = 200
	MaxTitleLength = 80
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
	Wording *Wording
}

// A Sheet is the ladders that have been added so far.
type Sheet struct {
	index   *index.Index
	solver  *search.Solver
	kind    *moves.Kind
	options Options
	ladders []ladder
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
	kind, err := moves.Named(string(options.Moves))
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
	if utf8.RuneCountInString(options.Wording.Title) > MaxTitleLength {
		return nil, fmt.Errorf("the title is longer than the limit of %d characters", MaxTitleLength)
	}
	return &Sheet{index: ix, solver: solver, kind: kind, options: options}, nil
}

// Add puts a ladder on the sheet, or returns an [*IllegalError] if it breaks the rules.
func (s *Sheet) Add(ctx context.Context, words []string) error {
	if len(words) < 2 || len(words) > MaxSteps+1 {
		problem := fmt.Sprintf("a ladder needs from 2 to %d words, and this has %d", MaxSteps+1, len(words))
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
	s.ladders = append(s.ladders, s.ladderOf(terms))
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
	if needed := moves.Needed([][]string{forms}); needed.AllowsAll([][]string{forms}) {
		err.Needs = search.Moves(needed.Name)
	}
	return err
}

// Unclued returns the words that are left with a line to write a clue on, in the order of the sheet.
func (s *Sheet) Unclued() []string { return slices.Clone(s.unclued) }

var (
	//go:embed sheet.css
	style string
	//go:embed sheet.html
	source string
)

// pageTemplate is parsed on first use, so that it costs other commands nothing at start-up.
var pageTemplate = sync.OnceValues(func() (*template.Template, error) {
	return template.New("sheet").Parse(source)
})

// A page is what the template shows.
type page struct {
	*Wording
	Style      template.CSS
	IsShuffled bool
	Ladders    []ladder
}

// HasLongTitle reports whether the title needs smaller type, to leave room for the first ladder.
func (p page) HasLongTitle() bool { return utf8.RuneCountInString(p.Title) > MaxTitleLength/3 }

// WriteHTML writes one file, to print on A4 or Letter.
func (s *Sheet) WriteHTML(w io.Writer) error {
	if w == nil || len(s.ladders) == 0 {
		return errors.New("a worksheet needs a writer and at least one ladder")
	}
	html, err := pageTemplate()
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	content := page{
		Wording:    s.options.Wording,
		Style:      template.CSS(style),
		IsShuffled: s.options.Shuffle,
		Ladders:    s.ladders,
	}
	if err := html.Execute(out, content); err != nil {
		return err
	}
	return out.Flush()
}
