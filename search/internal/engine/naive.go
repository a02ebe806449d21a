package engine

import (
	"cmp"
	"context"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// naiveSearch is the textbook solver that the index exists to beat. It finds
// the neighbours of a word by comparing it with every word not yet visited, so
// for N words of L letters it takes O(N²L) time. It reads no pattern,
// and finishes each level, so it visits the words that breadth-first search does.
type naiveSearch struct {
	space       *space
	index       *index.Index
	moves       *moves.Kind
	levels      [][]codedWord
	unvisited   map[int][]codedWord // by length
	comparisons int

	// Words are split into letters once, as a solver for one alphabet would have them.
	byLength map[int][]codedWord
	codes    map[string]rune
}

// A codedWord is a word with one code for each letter.
type codedWord struct {
	node node
	// comparisons is how many were made to find its neighbours.
	comparisons int32
	letters     []rune
}

func (n *naiveSearch) search(
	ctx context.Context, s *space, ix *index.Index, kind *moves.Kind,
) (steps int, found bool, err error) {
	n.space = s
	n.index = ix
	n.moves = kind
	n.unvisited = map[int][]codedWord{}
	frontier := []codedWord{{node: s.source, letters: n.appendCodes(nil, s.start.Form)}}
	n.levels = [][]codedWord{frontier}
	isTarget := func(word codedWord) bool { return word.node == s.target }

	for len(frontier) > 0 {
		var next []codedWord
		for i, word := range frontier {
			before := n.comparisons
			next, err = n.visitNeighbors(next, word.letters)
			if err := cmp.Or(err, ctx.Err()); err != nil {
				return 0, false, err
			}
			frontier[i].comparisons = int32(n.comparisons - before)
		}
		n.levels = append(n.levels, next)
		if i := slices.IndexFunc(next, isTarget); i >= 0 {
			next[0], next[i] = next[i], next[0] // where trace looks for it
			return len(n.levels) - 1, true, nil
		}
		frontier = next
	}
	return 0, false, nil
}

// visitNeighbors moves the unvisited words that are one step from word to the end of reached.
func (n *naiveSearch) visitNeighbors(reached []codedWord, word []rune) ([]codedWord, error) {
	adjacent := n.moves.Adjacent
	for length := len(word) - n.moves.Reach; length <= len(word)+n.moves.Reach; length++ {
		words, err := n.unvisitedOf(length)
		if err != nil {
			return nil, err
		}
		n.comparisons += len(words)
		for i := 0; i < len(words); {
			if !adjacent(word, words[i].letters) {
				i++
				continue
			}
			reached = append(reached, words[i])
			last := len(words) - 1
			words[i] = words[last]
			words = words[:last]
		}
		n.unvisited[length] = words
	}
	return reached, nil
}

// unvisitedOf returns the words of one length that the search may yet land on.
func (n *naiveSearch) unvisitedOf(length int) ([]codedWord, error) {
	if words, begun := n.unvisited[length]; begun {
		return words, nil
	}
	words, err := n.wordsOf(length)
	if err != nil {
		return nil, err
	}
	one := make([]node, 1)
	return slices.DeleteFunc(slices.Clone(words), func(word codedWord) bool {
		one[0] = word.node
		return word.node == n.space.source || n.space.Partition(one) == 0
	}), nil
}

// wordsOf returns all the words of one length, which it keeps for later queries.
func (n *naiveSearch) wordsOf(length int) ([]codedWord, error) {
	if words, known := n.byLength[length]; known {
		return words, nil
	}
	lexicon, err := n.index.Lexicon(length)
	if err != nil {
		return nil, err
	}
	words := make([]codedWord, lexicon.Len())
	letters := make([]rune, 0, lexicon.Len()*length)
	for id := range node(len(words)) {
		start := len(letters)
		letters = n.appendCodes(letters, lexicon.Form(id))
		words[id] = codedWord{node: n.space.FirstNode(length) + id, letters: letters[start:]}
	}
	if n.byLength == nil {
		n.byLength = map[int][]codedWord{}
	}
	n.byLength[length] = words
	return words, nil
}

// appendCodes appends one code for each letter: its code point, if it has only one.
func (n *naiveSearch) appendCodes(codes []rune, word string) []rune {
	for letter := range spelling.Letters(word) {
		code, size := utf8.DecodeRuneInString(letter)
		if size < len(letter) {
			code = n.codeOfCluster(letter)
		}
		codes = append(codes, code)
	}
	return codes
}

// codeOfCluster returns a code beyond Unicode for a letter of several code points.
func (n *naiveSearch) codeOfCluster(letter string) rune {
	if n.codes == nil {
		n.codes = map[string]rune{}
	}
	if n.codes[letter] == 0 {
		n.codes[letter] = unicode.MaxRune + 1 + rune(len(n.codes))
	}
	return n.codes[letter]
}

func (n *naiveSearch) visited() int {
	total := 0
	for _, level := range n.levels {
		total += len(level)
	}
	return total
}

func (n *naiveSearch) nodesAt(depth int) []node {
	nodes := make([]node, len(n.levels[depth]))
	for i, word := range n.levels[depth] {
		nodes[i] = word.node
	}
	return nodes
}

// trace fills the layers by walking back from the target, again by comparing words.
func (n *naiveSearch) trace(ctx context.Context, l *layers) error {
	last := len(n.levels) - 1
	onLadder := n.levels[last][:1]
	for _, level := range slices.Backward(n.levels[:last]) {
		var earlier []codedWord
		for _, word := range level {
			if err := ctx.Err(); err != nil {
				return err
			}
			edgesBefore := len(l.edges)
			for _, next := range onLadder {
				if n.moves.Adjacent(word.letters, next.letters) {
					l.link(word.node, next.node)
				}
			}
			if len(l.edges) > edgesBefore {
				earlier = append(earlier, word)
			}
		}
		onLadder = earlier
	}
	return nil
}
