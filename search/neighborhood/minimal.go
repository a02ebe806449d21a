package neighborhood

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// PairOptions say which words may be in a minimal pair. The zero value admits all.
type PairOptions struct {
	// Length, unless 0, is the only length of word.
	Length int
	// Top, unless 0, is the worst rank allowed, and Avoid lists words to leave out.
	Top   int
	Avoid []string
}

// A MinimalPair is two words whose forms differ in one letter, at a Position that counts from 1.
type MinimalPair struct {
	First    string `json:"first"`
	Second   string `json:"second"`
	Position int    `json:"position"`
}

// A Contrast is two letters, in code-point order, and the number of their minimal pairs.
type Contrast struct {
	A     string `json:"a"`
	B     string `json:"b"`
	Pairs int    `json:"pairs"`
}

// MinimalPairs returns each two forms that differ only by the letter or phoneme a against b.
// The word with a is First, and the pairs are in the code-point order of their words.
func MinimalPairs(ctx context.Context, ix *index.Index, a, b string, options PairOptions) ([]MinimalPair, error) {
	first, err := lookUpLetter(ix, a)
	if err != nil {
		return nil, err
	}
	second, err := lookUpLetter(ix, b)
	if err != nil {
		return nil, err
	}
	if first == second {
		return nil, fmt.Errorf("%.48q and %.48q are the same letter here, so no two words differ by them", a, b)
	}
	var pairs []MinimalPair
	err = visitPatterns(ctx, ix, options, func(position int, members []member) {
		withFirst := slices.IndexFunc(members, func(m member) bool { return m.letter == first })
		withSecond := slices.IndexFunc(members, func(m member) bool { return m.letter == second })
		if withFirst >= 0 && withSecond >= 0 {
			pair := MinimalPair{First: members[withFirst].word, Second: members[withSecond].word, Position: position}
			pairs = append(pairs, pair)
		}
	})
	slices.SortFunc(pairs, func(x, y MinimalPair) int {
		return cmp.Or(strings.Compare(x.First, y.First), strings.Compare(x.Second, y.Second))
	})
	return pairs, err
}

// Contrasts counts the minimal pairs of every two letters that have any. Those with the most come first.
func Contrasts(ctx context.Context, ix *index.Index, options PairOptions) ([]Contrast, error) {
	counts := map[[2]string]int{}
	err := visitPatterns(ctx, ix, options, func(_ int, members []member) {
		for i, x := range members {
			for _, y := range members[:i] {
				counts[[2]string{min(x.letter, y.letter), max(x.letter, y.letter)}]++
			}
		}
	})
	if err != nil {
		return nil, err
	}
	nameOf := func(letter string) string { return ix.Letters(index.Term{Form: letter})[0] }
	contrasts := make([]Contrast, 0, len(counts))
	for letters, pairs := range counts {
		a := nameOf(letters[0])
		b := nameOf(letters[1])
		contrasts = append(contrasts, Contrast{A: min(a, b), B: max(a, b), Pairs: pairs})
	}
	slices.SortFunc(contrasts, func(x, y Contrast) int {
		return cmp.Or(y.Pairs-x.Pairs, strings.Compare(x.A, y.A), strings.Compare(x.B, y.B))
	})
	return contrasts, nil
}

// lookUpLetter returns a letter as forms have it. A phoneme needs no slashes.
func lookUpLetter(ix *index.Index, text string) (string, error) {
	if ix == nil {
		return "", errNoIndex
	}
	query := text
	if ix.Info().Spelling.Sounds && !spelling.IsPronunciation(text) {
		query = "/" + text + "/"
	}
	term, err := ix.Lookup(query)
	if err != nil {
		return "", err
	}
	if len(ix.UnknownPhonemes(query)) > 0 {
		return "", fmt.Errorf("this index has no phoneme %.48q; a phoneme keeps its case", text)
	}
	if term.Length != 1 {
		return "", fmt.Errorf("%.48q is %s here, and a minimal pair differs in one",
			text, ix.Info().Spelling.Units(strconv.Itoa(term.Length)))
	}
	return term.Form, nil
}

// A member is a word of a pattern, and its letter in place of the wildcard.
type member struct{ word, letter string }

// visitPatterns calls visit for each shared pattern, with the position of its wildcard and its admitted words.
func visitPatterns(
	ctx context.Context, ix *index.Index, options PairOptions, visit func(position int, members []member),
) error {
	if ix == nil {
		return errNoIndex
	}
	if options.Length < 0 {
		return errors.New("a length cannot be negative")
	}
	filter, err := moves.NewFilterOf(ix, options.Top, options.Avoid)
	if err != nil {
		return err
	}
	var members []member
	for _, l := range ix.Info().Lengths {
		if options.Length != 0 && options.Length != l.Length {
			continue
		}
		graph, err := ix.PatternGraph(l.Length)
		if err != nil {
			return err
		}
		for pattern := graph.Len(); pattern < graph.Nodes(); pattern++ {
			if err := ctx.Err(); err != nil {
				return err
			}
			ids := graph.Links(index.ID(pattern))
			position, offset := firstDifference(graph.Form(ids[0]), graph.Form(ids[1]))
			members = members[:0]
			for _, id := range ids {
				if word := graph.Term(id); filter.Admits(word) {
					rest := word.Form[min(offset, len(word.Form)):]
					members = append(members, member{word: word.Word, letter: spelling.First(rest)})
				}
			}
			visit(position, members)
		}
	}
	return nil
}

// firstDifference returns where two forms first differ: as a letter counted from 1, and in bytes.
func firstDifference(a, b string) (position, offset int) {
	for letter := range spelling.Letters(a) {
		position++
		if letter != spelling.First(b[offset:]) {
			break
		}
		offset += len(letter)
	}
	return position, offset
}
