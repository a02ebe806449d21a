package answer

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/wordladder/wordladder/benchmarks"
	"github.com/wordladder/wordladder/cmd/internal/game"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
)

const (
	mostPastedWords   = 5000
	longestPastedWord = 64
	compareNaiveTime  = 3 * time.Second
	// These bound the lesson, which is for reading.
	mostLessonLevels = 40
	mostPatternWords = 30
)

// A CompareRequest asks what each algorithm does with one pair. It serves the page, and has no command.
type CompareRequest struct {
	noConflicts
	From, To string
	Moves    search.Moves
}

// Params implements [Request].
func (r *CompareRequest) Params() []param.Param {
	return appendEnds([]param.Param{movesParam(&r.Moves)}, &r.From, &r.To)
}

// A CompareReply has no runs if the two words alone rule a ladder out.
type CompareReply struct {
	LadderJSON
	// Words counts those of the dictionary, and Skipped the entries of a pasted list that are none.
	Words   int   `json:"words"`
	Skipped int   `json:"skipped"`
	Runs    []Run `json:"runs"`
	// Lesson has a few words of each of the first levels.
	Lesson [][]LessonWord `json:"lesson"`
}

// A Run is one algorithm's time and count, and the levels of that same search. It has none if it ran out of time.
type Run struct {
	benchmarks.Timing
	Levels []search.Level `json:"levels"`
}

// A LessonWord is the two ways to find one word's neighbours.
type LessonWord struct {
	Word     string          `json:"word"`
	Patterns []LessonPattern `json:"patterns"`
	// Comparisons is null if the naive solver ran out of time.
	Comparisons *int `json:"comparisons"`
}

// A LessonPattern has some of a pattern's other words, and counts the rest.
type LessonPattern struct {
	search.Pattern
	More int `json:"more"`
}

// Answer compares the algorithms on a pasted list, or on the dictionary if that is empty.
func (r *CompareRequest) Answer(ctx context.Context, d *loaded.Dictionary, pasted []byte) (*CompareReply, error) {
	reply := &CompareReply{Runs: []Run{}, Lesson: [][]LessonWord{}}
	if len(bytes.TrimSpace(pasted)) > 0 {
		var err error
		if d, reply.Skipped, err = pastedDictionary(ctx, pasted, d.Name); err != nil {
			return nil, err
		}
	}
	reply.Words = d.Info.Words
	hidden := game.Unshown(d, r.From, r.To)
	result, err := r.ladderToShow(ctx, d, hidden)
	if err != nil {
		return nil, err
	}
	reply.LadderJSON = ladderJSON(d, result)
	if !result.Found() && result.Reason != search.NotConnected {
		return reply, nil
	}
	if reply.Runs, err = r.runs(ctx, d); err != nil {
		return nil, err
	}
	return reply, reply.addLesson(d, d.FormsOf(hidden))
}

// pastedDictionary returns one that lives only in memory, and how many of the list's entries it lacks.
func pastedDictionary(ctx context.Context, text []byte, name param.Naming) (*loaded.Dictionary, int, error) {
	options := dictionaries.Options{CountColumn: dictionaries.NoColumn, Jobs: 1}
	list, err := dictionaries.Read(ctx, options, dictionaries.Stream("the list", bytes.NewReader(text)))
	if err != nil {
		return nil, 0, dictionaries.WithRemedy(err, "paste just its words")
	}
	if list.Len() > mostPastedWords || slices.Max(list.Lengths()) > longestPastedWord {
		const tooLarge = "the list is over the limit of %d words, of up to %d letters"
		return nil, 0, fmt.Errorf(tooLarge, mostPastedWords, longestPastedWord)
	}
	skipped := 0
	for _, tally := range list.Reports()[0].Skipped {
		skipped += tally.Count
	}
	ix, err := index.New(ctx, list, index.Options{Jobs: 1})
	if err != nil {
		return nil, 0, err
	}
	d, err := loaded.New(ix, "", loaded.Audience{ShowsCrude: true}, name)
	return d, skipped, err
}

// ladderToShow returns a shortest ladder with no hidden word, or else one that has those left blank.
func (r *CompareRequest) ladderToShow(
	ctx context.Context, d *loaded.Dictionary, hidden []string,
) (search.Result, error) {
	solve := func(avoid []string) (search.Result, error) {
		solver, err := d.Solver.With(search.Options{Moves: r.Moves, Avoid: avoid})
		if err != nil {
			return search.Result{}, err
		}
		return solver.Solve(ctx, r.From, r.To)
	}
	shortest, shortestErr := solve(nil)
	clean, err := solve(hidden)
	if err := cmp.Or(shortestErr, err); err != nil || clean.Found() && clean.Steps == shortest.Steps {
		return clean, err
	}
	isHidden := d.FormsOf(hidden)
	for i, word := range shortest.Ladder {
		if isHidden[d.FormOf(word)] {
			shortest.Ladder[i] = "…"
		}
	}
	return shortest, nil
}

// runs returns those of the naive solver, of BFS and of bidirectional BFS.
func (r *CompareRequest) runs(ctx context.Context, d *loaded.Dictionary) ([]Run, error) {
	options := benchmarks.Options{From: r.From, To: r.To, Moves: r.Moves, NaiveTime: compareNaiveTime}
	timings, err := benchmarks.Compare(ctx, d.Index, options)
	if err != nil {
		return nil, err
	}
	runs := make([]Run, len(timings))
	for i, timing := range timings {
		runs[i] = Run{Timing: timing, Levels: []search.Level{}}
		if timing.Pairs == 0 {
			continue
		}
		solver, err := Rules{Moves: r.Moves}.solver(d, timing.Algorithm)
		if err != nil {
			return nil, err
		}
		if _, runs[i].Levels, err = solver.Trace(ctx, r.From, r.To); err != nil {
			return nil, err
		}
	}
	return runs, nil
}

// addLesson explains the sample words of the levels that the naive solver and BFS both spread from.
func (r *CompareReply) addLesson(d *loaded.Dictionary, hiddenForms map[string]bool) error {
	naive, levels := r.Runs[0].Levels, r.Runs[1].Levels
	isHidden := func(word string) bool { return hiddenForms[d.FormOf(word)] }
	for depth, level := range levels[:min(len(levels)-1, mostLessonLevels)] {
		words := []LessonWord{}
		for i, word := range level.Sample {
			patterns, err := d.Solver.Patterns(word)
			if err != nil {
				return err
			}
			explained := LessonWord{Word: word}
			for _, pattern := range patterns {
				all := len(pattern.Words)
				shown := slices.DeleteFunc(pattern.Words, isHidden)
				pattern.Words = shown[:min(len(shown), mostPatternWords)]
				explained.Patterns = append(explained.Patterns, LessonPattern{pattern, all - len(pattern.Words)})
			}
			if depth < len(naive) {
				explained.Comparisons = &naive[depth].Comparisons[i]
			}
			if !isHidden(word) {
				words = append(words, explained)
			}
		}
		r.Lesson = append(r.Lesson, words)
	}
	for _, run := range r.Runs {
		for i := range run.Levels {
			run.Levels[i].Sample = slices.DeleteFunc(run.Levels[i].Sample, isHidden)
			run.Levels[i].Comparisons = nil // the lesson has them, beside their words
		}
	}
	return nil
}

// WriteJSON writes one object.
func (r *CompareReply) WriteJSON(out JSON) error { return WriteValue(out.Writer, r) }
