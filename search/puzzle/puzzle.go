// Package puzzle sets word-ladder puzzles of a given length and par.
package puzzle

import (
	"context"
	"errors"
	"math/big"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
)

// [Generate] returns these beside the puzzles that it did find.
var (
	ErrTooFew = errors.New("no more such puzzles exist")
	ErrGaveUp = errors.New("a long search found no more, though more may exist")
)

// Options describe the puzzles that are wanted.
type Options struct {
	// Length is the letters in a word, Steps is par, and Count is how many
	// puzzles to set. All three must be positive.
	Length, Steps, Count int
	// Seed decides the puzzles. With the same index and options it gives the
	// same ones on every platform and with every version of Go.
	Seed uint64
	// Top, unless 0, is the worst rank allowed for both ends and for all of one
	// ladder at par. With 0, common words are used for as long as they last.
	Top int
	// Unique asks for puzzles with one shortest ladder in the whole dictionary.
	Unique bool
}

// A Puzzle is two words and their answer.
type Puzzle struct {
	From, To string
	// Steps is par: the fewest steps over the whole dictionary.
	Steps int
	// Ladder is an answer at par, of the commonest words.
	Ladder []string
	// Ladders counts the answers at par in the whole dictionary.
	Ladders *big.Int
}

// Generate sets puzzles. No two have the same pair of words, in either order;
// a word is used again only when the others have had their turn; and ends with
// few letters in common are preferred. If it finds too few, it returns those
// with [ErrTooFew] or [ErrGaveUp].
func Generate(ctx context.Context, ix *index.Index, options Options) ([]Puzzle, error) {
	if ix == nil {
		return nil, errors.New("the index is nil")
	}
	if options.Length < 1 || options.Steps < 1 || options.Count < 1 || options.Top < 0 {
		return nil, errors.New("a puzzle's length, steps and count must be positive, and its top rank cannot be negative")
	}
	graph, err := ix.Graph(options.Length)
	if err != nil {
		return nil, err
	}
	return generate(ctx, ix, newPicker(graph, options))
}

func generate(ctx context.Context, ix *index.Index, p *picker) ([]Puzzle, error) {
	var puzzles []Puzzle
	for _, top := range rankLimits(p.Top, ix.Info().WorstRank) {
		pairs, pickErr := p.pick(ctx, top, p.Count-len(puzzles))
		solved, err := solve(ctx, ix, pairs, top)
		if err != nil {
			return nil, err
		}
		if puzzles = append(puzzles, solved...); pickErr != nil || len(puzzles) == p.Count {
			return puzzles, pickErr
		}
	}
	return puzzles, ErrTooFew
}

// rankLimits returns the worst ranks to allow, each tried when the one before runs out.
func rankLimits(top, worst int) []int {
	switch {
	case top > 0:
		return []int{top}
	case worst == 1:
		return []int{1}
	default:
		return []int{max(worst/16, 1), max(worst/4, 1), worst}
	}
}

func solve(ctx context.Context, ix *index.Index, pairs [][2]string, top int) ([]Puzzle, error) {
	whole, err := search.New(ix, search.Options{})
	if err != nil {
		return nil, err
	}
	common, err := search.New(ix, search.Options{Top: top})
	if err != nil {
		return nil, err
	}
	puzzles := make([]Puzzle, len(pairs))
	for i, pair := range pairs {
		all, err := whole.Shortest(ctx, pair[0], pair[1])
		if err != nil {
			return nil, err
		}
		answer, err := common.Solve(ctx, pair[0], pair[1])
		if err != nil {
			return nil, err
		}
		puzzles[i] = Puzzle{pair[0], pair[1], all.Steps, answer.Ladder, all.Count()}
	}
	return puzzles, nil
}
