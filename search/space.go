package search

import "context"

// A space is the graph as one query sees it: without the words that are
// filtered out, and with a start that may be unlisted, whose node is one past
// the last. The algorithms need know neither this nor the kind of move.
type space struct {
	moveGraph
	filtered       bool
	start          term
	source, target node
	firstHub       node
	// entries are where a ladder enters the graph: the start, or the links of an unlisted one.
	entries []node
}

// enter readies the space for a search between two words, which may be one.
func (s *space) enter(ctx context.Context, start, target term, f form, rules *filter) error {
	if err := s.open(ctx, start.length, f, rules); err != nil {
		return err
	}
	s.filtered, s.start, s.firstHub = rules != nil, start, node(s.Len())
	s.source, s.target = s.nodeOf(start), s.nodeOf(target)
	if s.entries = append(s.entries[:0], s.source); !start.listed && f != wordsOnly {
		s.entries = s.appendNear(s.entries[:0], start)
	}
	return s.Err()
}

func (s *space) nodeOf(t term) node {
	if !t.listed {
		return node(s.Nodes())
	}
	return s.first(t.length) + t.id
}

func (s *space) isHub(n node) bool { return n >= s.firstHub && n != s.source }

func (s *space) isUnlisted(n node) bool { return n == s.source && !s.start.listed }

func (s *space) word(n node) string {
	if n == s.source {
		return s.start.word
	}
	words, id := s.locate(n)
	return words.Word(id)
}

// rank takes a listed word.
func (s *space) rank(n node) int {
	words, id := s.locate(n)
	return words.Rank(id)
}

// Gather appends the links of nodes to buffer. An unlisted start comes alone.
func (s *space) Gather(buffer, nodes []node) []node {
	if s.isUnlisted(nodes[0]) {
		return append(buffer, s.entries...)
	}
	return s.moveGraph.Gather(buffer, nodes)
}

// allLinks returns a node's links, even an unlisted start's, valid until the next call.
func (s *space) allLinks(n node) []node {
	if s.isUnlisted(n) {
		return s.entries
	}
	return s.Links(n)
}

// Partition is a [wave.Filter]. The target may be as rare as it likes.
func (s *space) Partition(nodes []node) (kept int) {
	if !s.filtered {
		return len(nodes)
	}
	return s.partition(nodes, s.target)
}

// connected reports whether there is a ladder but for the filter, if that is known without a search.
func (s *space) connected() (connected, known bool) {
	return s.joins(s.entries, s.target)
}
