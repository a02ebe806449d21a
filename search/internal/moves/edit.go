package moves

import (
	"context"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/editgraph"
)

// Under edit moves a step may also add or remove a letter, so all lengths are one graph.

func isOneEdit(from, to string) bool {
	_, isOne := spelling.OneEdit(from, to)
	return isOne
}

func differByOneEdit(a, b []rune) bool {
	if len(a) == len(b) {
		return differByOneLetter(a, b)
	}
	return hasOneLetterMore(a, b) || hasOneLetterMore(b, a)
}

func hasOneLetterMore(long, short []rune) bool {
	if len(long) != len(short)+1 {
		return false
	}
	same := 0
	for same < len(short) && long[same] == short[same] {
		same++
	}
	return slices.Equal(long[same+1:], short[same:])
}

type editNetwork struct {
	index *index.Index
	links *editgraph.Graph
}

func newEditNetwork(ix *index.Index) Network {
	return editNetwork{index: ix, links: editgraph.New(ix)}
}

func (n editNetwork) MostWords() int { return n.links.Len() }

func (n editNetwork) NewGraph() Graph {
	return &editGraph{Reader: editgraph.Reader{Graph: n.links}, index: n.index}
}

func (n editNetwork) Neighbors(word index.Term, visit func(index.Term)) error {
	return OneEditAway(n.index, word, visit)
}

// snapshot spares all the lengths the copy, since they are in flat arrays already.
func (n editNetwork) snapshot(ctx context.Context, length int) (Snapshot, error) {
	if err := n.links.FlattenAll(ctx); err != nil {
		return nil, err
	}
	graph := n.NewGraph()
	// With every length loaded, it can fail no more. A caller looks at the context itself.
	err := graph.Open(context.WithoutCancel(ctx), length, FastLinks, nil)
	return &wholeSnapshot{Graph: graph}, err
}

// An editGraph loads each length when a search first steps next to it.
type editGraph struct {
	editgraph.Reader
	index  *index.Index
	filter *Filter
	// byLength holds the filter of each length that the search has reached, and reached lists those.
	byLength [spelling.MaxLetters + 1]lengthFilter
	reached  []int
}

func (g *editGraph) Open(ctx context.Context, _ int, detail Detail, filter *Filter) error {
	for _, length := range g.reached {
		g.byLength[length] = lengthFilter{}
	}
	g.reached = g.reached[:0]
	g.filter = filter
	g.Begin(ctx, detail == FloodLinks)
	return nil
}

func (g *editGraph) AppendEntries(nodes []Node, word index.Term) []Node {
	for length := word.Length - 1; length <= word.Length+1; length++ {
		nodes = g.AppendNear(nodes, word.Form, length)
	}
	return nodes
}

func (g *editGraph) KeepAdmitted(nodes []Node, exempt Node) (kept int) {
	firstHub := Node(g.Len())
	for i, node := range nodes {
		admitted := 1
		if node < firstHub && node != exempt {
			length, id := g.Locate(node)
			admitted = g.filterOf(length).oneIfAdmitted(id)
		}
		nodes[i], nodes[kept] = nodes[kept], node
		kept += admitted
	}
	return kept
}

// Component knows nothing, since labelling the components would load every length.
func (*editGraph) Component(Node) (first Node, known bool) { return 0, false }

func (g *editGraph) Lengths() []int {
	var lengths []int
	for _, info := range g.index.Info().Lengths {
		lengths = append(lengths, info.Length)
	}
	return lengths
}

func (g *editGraph) Term(word Node) index.Term {
	length, id := g.Locate(word)
	return g.filterOf(length).words.Term(id)
}

func (g *editGraph) Word(word Node) string {
	length, id := g.Locate(word)
	return g.filterOf(length).words.Word(id)
}

func (g *editGraph) Rank(word Node) int {
	length, id := g.Locate(word)
	return g.filterOf(length).words.Rank(id)
}

func (g *editGraph) filterOf(length int) *lengthFilter {
	if g.byLength[length].words == nil {
		g.addLength(length)
	}
	return &g.byLength[length]
}

func (g *editGraph) addLength(length int) {
	words, _ := g.index.Lexicon(length) // loaded already, since one of its words was reached or is an end
	g.byLength[length] = g.filter.forLength(length, words)
	g.reached = append(g.reached, length)
}

// OneEditAway calls visit for each word that is one edit from a word.
// They come by length, and then in code-point order.
func OneEditAway(ix *index.Index, word index.Term, visit func(index.Term)) error {
	for length := word.Length - 1; length <= word.Length+1; length++ {
		if err := ix.Near(word, length, visit); err != nil {
			return err
		}
	}
	return nil
}
