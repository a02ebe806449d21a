package bfs

import "github.com/wordladder/wordladder/index"

// AppendMeeting appends the words at which the search and its opposite have met.
// They lie on the frontier of both.
func (s *Search) AppendMeeting(words []index.ID) []index.ID {
	// The side that ran into the other has put its own marks on that one's frontier.
	overrun := s
	if s.met {
		overrun = s.opposite
	}
	for _, word := range overrun.Frontier() {
		if s.marks[word] != overrun.own {
			words = append(words, word)
		}
	}
	return words
}

// A Pick tells the nodes of one level from their neighbours.
type Pick struct {
	marks []mark
	mark  mark
}

// Has reports whether a node next to the level above is among those picked.
func (p Pick) Has(node index.ID) bool { return p.marks[node] == p.mark }

// PickLevel picks the nodes by which level steps+1 was reached: the words of
// level steps, and the hubs between the two. It is for tracing ladders back,
// and ends the search.
func (s *Search) PickLevel(steps int) Pick {
	// Neighbours are at most one level apart, so a few marks in rotation do for each side.
	const rotation = 4
	picked := firstPickMark + (s.own-forwardMark)*rotation + mark(steps%rotation)
	hubs := s.hubs[s.levels[steps+1].hubs:]
	if steps+1 < s.Depth() {
		hubs = s.hubs[s.levels[steps+1].hubs:s.levels[steps+2].hubs]
	}
	s.setMarks(s.Level(steps), picked)
	s.setMarks(hubs, picked)
	return Pick{marks: s.marks, mark: picked}
}
