package wave

import "github.com/wordladder/wordladder/index"

// Meeting appends the words at which the wave and its opposite have met. They lie
// on the frontier of both.
func (w *Wave) Meeting(words []index.ID) []index.ID {
	overrun := w
	if w.met {
		overrun = w.opposite
	}
	for _, word := range overrun.Frontier() {
		if w.marks[word] != overrun.own {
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
func (w *Wave) PickLevel(steps int) Pick {
	// Neighbours are at most one level apart, so a few marks in rotation do for each wave.
	const rotation = 4
	m := picked + (w.own-firstWave)*rotation + mark(steps%rotation)
	hubs := w.hubs[w.levels[steps+1].hubs:]
	if steps+1 < w.Depth() {
		hubs = w.hubs[w.levels[steps+1].hubs:w.levels[steps+2].hubs]
	}
	w.setMarks(w.Level(steps), m)
	w.setMarks(hubs, m)
	return Pick{w.marks, m}
}
