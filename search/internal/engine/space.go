package engine

import (
	"cmp"
	"context"
	"slices"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/moves"
)

type node = moves.Node

// A space is the graph as one query sees it: without the words that are
// filtered out, and with a start that may be unlisted, whose node is one past
// the last.
type space struct {
	moves.Graph
	// whole is the Graph of a search that does not walk, and walker is nil if none can.
	whole    moves.Graph
	walker   moves.Walker
	filtered bool
	// start and end are shown as they were named.
	start, end     index.Term
	source, target node
	firstHub       node
	// entries are where a ladder enters the graph: the start, or the links of an unlisted one.
	entries []node
}

// open readies the space for a query, whose two words may be one.
func (s *space) open(ctx context.Context, query Query, detail moves.Detail) error {
	s.Graph = s.whole
	// A search that is measured must not be timed at reading, and the naive one reads every word.
	if s.walker != nil && detail != moves.WordsOnly && !query.Measured {
		s.Graph = cmp.Or(s.walker.Walk(query.From.Length), s.whole)
	}
	if err := s.Open(ctx, query.From.Length, detail, query.Filter); err != nil {
		return err
	}
	s.filtered = query.Filter != nil
	s.start = query.From
	s.end = query.To
	s.firstHub = node(s.Len())
	s.source = s.nodeOf(query.From)
	s.target = s.nodeOf(query.To)
	if query.From.Listed || detail == moves.WordsOnly {
		s.entries = append(s.entries[:0], s.source)
	} else {
		s.entries = s.AppendEntries(s.entries[:0], query.From)
	}
	return s.Err()
}

func (s *space) nodeOf(word index.Term) node {
	if !word.Listed {
		return node(s.Nodes())
	}
	return moves.NodeOf(s.Graph, word)
}

func (s *space) isHub(n node) bool { return n >= s.firstHub && n != s.source }

func (s *space) isUnlisted(n node) bool { return n == s.source && !s.start.Listed }

// term returns the word at a node.
func (s *space) term(n node) index.Term {
	if n == s.source {
		return s.start
	}
	if n == s.target {
		return s.end
	}
	return s.Term(n)
}

// word returns the text of the word at a node.
func (s *space) word(n node) string {
	if n == s.source {
		return s.start.Word
	}
	if n == s.target {
		return s.end.Word
	}
	return s.Word(n)
}

// Gather appends the links of nodes to buffer. An unlisted start comes alone.
func (s *space) Gather(buffer, nodes []node) []node {
	if s.isUnlisted(nodes[0]) {
		return append(buffer, s.entries...)
	}
	return s.Graph.Gather(buffer, nodes)
}

// linksOfAny returns a node's links, even an unlisted start's, valid until the next call.
func (s *space) linksOfAny(n node) []node {
	if s.isUnlisted(n) {
		return s.entries
	}
	return s.Links(n)
}

// Partition makes the space a bfs.Filter. The target may be as rare as it likes.
func (s *space) Partition(nodes []node) (kept int) {
	if !s.filtered {
		return len(nodes)
	}
	return s.KeepAdmitted(nodes, s.target)
}

// connected reports whether there is a ladder but for the filter, if that is known without a search.
func (s *space) connected() (connected, known bool) {
	wanted, known := s.Component(s.target)
	if !known {
		return false, false
	}
	return slices.ContainsFunc(s.entries, func(entry node) bool {
		component, _ := s.Component(entry)
		return component == wanted
	}), true
}

// knownApart reports whether it is known, without a search, that there is no ladder.
func (s *space) knownApart() bool {
	connected, known := s.connected()
	return known && !connected
}
