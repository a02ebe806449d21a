// Package oracle answers ladder questions by brute force, for tests. It shares
// no code with the searches that it checks.
package oracle

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// Words maps each word to its rank.
type Words map[string]int

// Of returns the words, each with rank 1.
func Of(words ...string) Words {
	ranks := Words{}
	for _, word := range words {
		ranks[word] = 1
	}
	return ranks
}

// Cube returns every string of the given length over the letters.
func Cube(length int, letters ...string) Words {
	words := Of("")
	for range length {
		longer := Words{}
		for word := range words {
			for _, letter := range letters {
				longer[word+letter] = 1
			}
		}
		words = longer
	}
	return words
}

// Han returns the nth of some twenty thousand letters.
func Han(n int) string { return string(rune(0x4e00 + n)) }

// Snake returns words that make one ladder of so many steps, or a ring if it is closed.
func Snake(steps int, closed bool) []string {
	var words []string
	for i := range steps + 1 {
		words = append(words, Han(i/2)+Han((i+1)/2))
	}
	if closed {
		words = append(words, Han(steps/2)+Han(0))
	}
	return words
}

// Random returns a small dictionary, and a source of words like its own. The
// kinds include one word, one letter a word, marks, and patterns that are hubs.
func Random(random *rand.Rand) (words Words, draw func() string) {
	alphabets := [][]string{
		{"a", "b"},
		{"a", "b", "c"},
		{"é", "ß", "я", "z"},
		{"க", "கா", "q", "q\u0307"},
	}
	letters := alphabets[random.IntN(len(alphabets))]
	shortest := 1 + random.IntN(4)
	lengths := 1 + random.IntN(3)
	count := 1 + random.IntN(1<<random.IntN(8))
	draw = func() string {
		var word strings.Builder
		for range shortest + random.IntN(lengths) {
			word.WriteString(letters[random.IntN(len(letters))])
		}
		return word.String()
	}
	if random.IntN(10) == 0 {
		// Many first letters and few endings give patterns large enough to be hubs.
		endings := []string{"a", "b", "a", "c", "ab"}
		count = 260
		draw = func() string {
			return Han(random.IntN(190)) + endings[random.IntN(len(endings))]
		}
	}
	ranked := random.IntN(2) // 0 for a dictionary whose words all have rank 1
	worstRank := 1 + ranked*random.IntN(9)
	words = Words{}
	for range count {
		words[draw()] = 1 + random.IntN(worstRank)
	}
	return words, draw
}

// Sorted returns the words in code-point order.
func (w Words) Sorted() []string { return slices.Sorted(maps.Keys(w)) }

// List reads the words as a list. Whatever they hold is allowed as a letter.
func (w Words) List(tb testing.TB) *dictionaries.List {
	tb.Helper()
	var text strings.Builder
	text.WriteString("word\trank\n")
	for word, rank := range w {
		fmt.Fprintf(&text, "%s\t%d\n", word, rank)
	}
	options := dictionaries.Options{Strict: true, Spelling: spelling.Rules{Allow: `"&;<>\`}}
	return read(tb, text.String(), options)
}

func read(tb testing.TB, text string, options dictionaries.Options) *dictionaries.List {
	tb.Helper()
	list, err := dictionaries.Read(tb.Context(), options, dictionaries.Stream("oracle", strings.NewReader(text)))
	if err != nil {
		tb.Fatal(err)
	}
	return list
}

// Index indexes the words in memory.
func (w Words) Index(tb testing.TB) *index.Index {
	tb.Helper()
	return indexOf(tb, w.List(tb))
}

func indexOf(tb testing.TB, list *dictionaries.List) *index.Index {
	tb.Helper()
	ix, err := index.New(tb.Context(), list, index.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return ix
}

// A Graph holds each word's neighbours, in code-point order.
type Graph map[string][]string

// Graph is [Dictionary.Graph] for words that are their own forms.
func (w Words) Graph(start, moves string) Graph { return Plain(w, nil).Graph(start, moves) }

// EditDistance returns the Levenshtein distance between two words, given as letters.
func EditDistance(a, b []string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			change := diagonal
			if a[i] != b[j] {
				change++
			}
			above := row[j+1]
			row[j+1] = min(change, row[j]+1, above+1)
			diagonal = above
		}
	}
	return row[len(b)]
}

// Only returns the graph without the steps that land on a word that is not allowed.
func (g Graph) Only(allowed func(word string) bool) Graph {
	kept := Graph{}
	for word, neighbors := range g {
		kept[word] = slices.DeleteFunc(slices.Clone(neighbors), func(other string) bool {
			return !allowed(other)
		})
	}
	return kept
}

// Distances returns the steps to each word that can be reached.
func (g Graph) Distances(from string) map[string]int {
	steps := map[string]int{from: 0}
	queue := []string{from}
	for len(queue) > 0 {
		word := queue[0]
		queue = queue[1:]
		for _, next := range g[word] {
			if _, seen := steps[next]; !seen {
				steps[next] = steps[word] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}

// Ladders lists every shortest ladder, in code-point order.
func (g Graph) Ladders(from, to string) [][]string {
	steps := g.Distances(from)
	if _, reached := steps[to]; !reached {
		return nil
	}
	ladders := [][]string{{from}}
	for step := 1; step <= steps[to]; step++ {
		var longer [][]string
		for _, ladder := range ladders {
			for _, next := range g[ladder[step-1]] {
				wrongEnd := step == steps[to] && next != to
				if steps[next] == step && !wrongEnd {
					longer = append(longer, append(slices.Clip(ladder), next))
				}
			}
		}
		ladders = longer
	}
	return ladders
}

// IsLadder reports whether each step is an edge.
func (g Graph) IsLadder(words []string) bool {
	for i := 1; i < len(words); i++ {
		if !slices.Contains(g[words[i-1]], words[i]) {
			return false
		}
	}
	return true
}

// SimpleLadders lists, in code-point order, every ladder of at most so many steps
// that repeats no word. It stops short if there are too many to try.
func (g Graph) SimpleLadders(from, to string, mostSteps int) (ladders [][]string, isComplete bool) {
	triesLeft := 5000
	var extend func(ladder []string)
	extend = func(ladder []string) {
		triesLeft--
		last := ladder[len(ladder)-1]
		if last == to {
			ladders = append(ladders, slices.Clone(ladder))
			return
		}
		for _, next := range g[last] {
			if triesLeft > 0 && len(ladder) <= mostSteps && !slices.Contains(ladder, next) {
				extend(append(ladder, next))
			}
		}
	}
	extend([]string{from})
	return ladders, triesLeft > 0
}

// HasOneOrder reports whether only the adjacent words of a ladder are neighbours.
func (g Graph) HasOneOrder(ladder []string) bool {
	for i, word := range ladder {
		for _, later := range ladder[min(i+2, len(ladder)):] {
			if slices.Contains(g[word], later) {
				return false
			}
		}
	}
	return true
}
