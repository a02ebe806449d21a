// Package chain makes word chains: ladders for practice, which repeat no word and need not be shortest.
package chain

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
)

// [Generate] returns these beside the chains that it did find.
var (
	ErrTooFew = errors.New("no more such chains exist")
	ErrGaveUp = errors.New("the search gave up, though more chains may exist")
)

// Options describe the chains that are wanted.
type Options struct {
	// Steps is the length of every chain, and must be positive.
	Steps int
	// Count is how many to make. Zero means one, or with Include as few as the search can make do.
	Count int
	// Length is the letters in a word, and MaxLength, unless 0, makes a range of that.
	// With no Length, the Frames give the lengths, or else the included words do.
	Length, MaxLength int
	// Seed decides the chains.
	Seed  uint64
	Moves search.Moves
	// Frames, if any, are the orders of consonants and vowels that words may have, such as "CVC".
	// Unless the index has another language, a word such as car, saw or boy has none.
	Frames []string
	// Vowels replaces a, e, i, o and u. Letters, unless empty, are all that words may use.
	// In either, commas or spaces may part the letters, and must part phonemes.
	Vowels, Letters string
	// Include lists words for the chains to use. The others are never in Hide.
	Include, Hide []string
	// Clued, if any, are the words to choose first. Then come the commonest.
	Clued []string
}

// A Result is the chains, and the included words that are in none.
type Result struct {
	Chains   [][]string
	Unplaced []string
}

// Generate makes chains that share few words, and that change the letter in every position if they can.
// Its work is bounded, to under a second. If it finds too few, it returns those with [ErrTooFew] or [ErrGaveUp].
func Generate(ctx context.Context, ix *index.Index, options Options) (Result, error) {
	p, err := newPool(ix, options)
	if err != nil {
		return Result{}, err
	}
	s := &seeker{ctx: ctx, pool: p, steps: options.Steps, random: rand.New(rand.NewPCG(options.Seed, 0))}
	chains := s.cover(options.Count)
	wanted := cmp.Or(options.Count, len(chains), 1)
	for len(chains) < wanted && (len(options.Include) == 0 || len(chains) > 0) {
		if p.starts == nil {
			p.findStarts(s.random)
		}
		next := s.find(p.starts, chains)
		if next == nil {
			s.gaveUp = s.gaveUp || !p.hasAllStarts
			break
		}
		chains = append(chains, next)
	}
	if err := cmp.Or(p.err, ctx.Err()); err != nil {
		return Result{}, err
	}

	var result Result
	for _, found := range chains {
		result.Chains = append(result.Chains, found.spellings())
	}
	for _, text := range options.Include {
		isPlaced := slices.ContainsFunc(chains, func(c path) bool { return slices.Contains(c, p.named[text]) })
		if !isPlaced && !slices.Contains(result.Unplaced, text) {
			result.Unplaced = append(result.Unplaced, text)
		}
	}
	switch {
	case s.gaveUp && (len(chains) < wanted || options.Count == 0 && result.Unplaced != nil):
		return result, ErrGaveUp
	case len(chains) < wanted:
		return result, ErrTooFew
	default:
		return result, nil
	}
}

// A path is a chain, or the start of one.
type path []*word

func (p path) spellings() []string {
	spellings := make([]string, len(p))
	for i, w := range p {
		spellings[i] = w.Word
	}
	return spellings
}

// cover returns chains through the included words, and at most so many unless that is 0. Each takes as many
// as it can of those that are left. That depends on where it starts, so it tries several orders.
func (s *seeker) cover(most int) (best []path) {
	const orders = 60
	left := slices.Clone(s.pool.included)
	mostPlaced := -1
	for range orders {
		s.random.Shuffle(len(left), func(i, j int) { left[i], left[j] = left[j], left[i] })
		var chains []path
		for _, w := range left {
			w.isWanted = true
		}
		for _, anchor := range left {
			if anchor.isWanted && (most == 0 || len(chains) < most) {
				chains = s.addChainThrough(anchor, chains)
			}
		}
		placed := 0
		for _, w := range left {
			if slices.ContainsFunc(chains, func(c path) bool { return slices.Contains(c, w) }) {
				placed++
			}
			w.isWanted = false
		}
		if placed > mostPlaced || placed == mostPlaced && len(chains) < len(best) {
			best, mostPlaced = chains, placed
		}
		if len(best) <= 1 && most == 0 || s.pool.work > workLimit/3 {
			break
		}
	}
	return best
}

func (s *seeker) addChainThrough(anchor *word, chains []path) []path {
	found := s.find([]*word{anchor}, chains)
	anchor.isWanted = false
	for _, w := range found {
		w.isWanted = false
	}
	if found == nil {
		return chains
	}
	return append(chains, found)
}
