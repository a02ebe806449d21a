package search

import (
	"cmp"
	"context"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// naiveSearch is the textbook solver that the index exists to beat. It finds
// the neighbours of a word by comparing it with every word not yet visited, so
// for N words of L letters it takes O(N²L) time. It reads no pattern.
type naiveSearch struct {
	space     *space
	index     *index.Index
	moves     Moves
	err       error // the first length that could not be loaded
	levels    [][]candidate
	unvisited map[int][]candidate // by length

	// Words are split into letters once, as a solver for one alphabet would have them.
	byLength map[int][]candidate
	codes    map[string]rune
}

type candidate struct {
	node    node
	letters []rune
}

func (n *naiveSearch) search(ctx context.Context, s *space, ix *index.Index, moves Moves) (steps int, found bool, err error) {
	n.space, n.index, n.moves, n.err, n.unvisited = s, ix, moves, nil, map[int][]candidate{}
	n.levels = [][]candidate{{{s.source, n.encode(nil, s.start.word)}}}
	for frontier := n.levels[0]; len(frontier) > 0; {
		var next []candidate
		for _, word := range frontier {
			reached := len(next)
			next = n.visitNeighbors(next, word.letters)
			if err := cmp.Or(n.err, ctx.Err()); err != nil {
				return 0, false, err
			}
			if i := slices.IndexFunc(next[reached:], func(c candidate) bool { return c.node == s.target }); i >= 0 {
				next[0], next[reached+i] = next[reached+i], next[0] // where trace looks for it
				n.levels = append(n.levels, next)
				return len(n.levels) - 1, true, nil
			}
		}
		n.levels, frontier = append(n.levels, next), next
	}
	return 0, false, nil
}

// visitNeighbors moves the unvisited words one step from word to reached.
func (n *naiveSearch) visitNeighbors(reached []candidate, word []rune) []candidate {
	shortest, longest := n.moves.reach(len(word))
	for length := shortest; length <= longest; length++ {
		words := n.unvisitedOf(length)
		for i := 0; i < len(words); {
			if !oneStep(word, words[i].letters) {
				i++
				continue
			}
			reached = append(reached, words[i])
			words[i], words = words[len(words)-1], words[:len(words)-1]
		}
		n.unvisited[length] = words
	}
	return reached
}

// oneStep stops comparing at the second difference.
func oneStep(a, b []rune) bool {
	if len(a) != len(b) {
		return oneLetterLonger(a, b) || oneLetterLonger(b, a)
	}
	differences := 0
	for i := range a {
		if a[i] != b[i] {
			if differences++; differences == 2 {
				return false
			}
		}
	}
	return differences == 1
}

func oneLetterLonger(long, short []rune) bool {
	if len(long) != len(short)+1 {
		return false
	}
	same := 0
	for same < len(short) && long[same] == short[same] {
		same++
	}
	return slices.Equal(long[same+1:], short[same:])
}

func (n *naiveSearch) unvisitedOf(length int) []candidate {
	if words, begun := n.unvisited[length]; begun {
		return words
	}
	one := make([]node, 1)
	return slices.DeleteFunc(slices.Clone(n.wordsOf(length)), func(c candidate) bool {
		return c.node == n.space.source || n.space.Partition(append(one[:0], c.node)) == 0
	})
}

func (n *naiveSearch) wordsOf(length int) []candidate {
	if words, ok := n.byLength[length]; ok {
		return words
	}
	lexicon, err := n.index.Lexicon(length)
	if err != nil {
		n.err = err
		return nil
	}
	words, letters := make([]candidate, lexicon.Len()), make([]rune, 0, lexicon.Len()*length)
	for id := range node(len(words)) {
		start := len(letters)
		letters = n.encode(letters, lexicon.Word(id))
		words[id] = candidate{n.space.first(length) + id, letters[start:]}
	}
	if n.byLength == nil {
		n.byLength = map[int][]candidate{}
	}
	n.byLength[length] = words
	return words
}

// encode appends one code for each letter: its code point, if it has only one.
func (n *naiveSearch) encode(codes []rune, word string) []rune {
	for letter := range spelling.Letters(word) {
		code, size := utf8.DecodeRuneInString(letter)
		if size < len(letter) {
			if n.codes == nil {
				n.codes = map[string]rune{}
			}
			if n.codes[letter] == 0 {
				n.codes[letter] = unicode.MaxRune + 1 + rune(len(n.codes))
			}
			code = n.codes[letter]
		}
		codes = append(codes, code)
	}
	return codes
}

func (n *naiveSearch) visited() int {
	total := 0
	for _, level := range n.levels {
		total += len(level)
	}
	return total
}

// trace walks back from the target, again by comparing words.
func (n *naiveSearch) trace(ctx context.Context, l *layers) error {
	last := len(n.levels) - 1
	onLadder := n.levels[last][:1]
	for _, level := range slices.Backward(n.levels[:last]) {
		var earlier []candidate
		for _, word := range level {
			if err := ctx.Err(); err != nil {
				return err
			}
			edges := len(l.edges)
			for _, next := range onLadder {
				if oneStep(word.letters, next.letters) {
					l.link(word.node, next.node)
				}
			}
			if len(l.edges) > edges {
				earlier = append(earlier, word)
			}
		}
		onLadder = earlier
	}
	return nil
}
