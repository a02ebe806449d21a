package shaped

import "slices"

// A bounder says how many more steps a trail needs, and how many it has room for, by
// searching the words that the trail has left free. It sees what the distances cannot:
// that a stop is walled off, or that the way in to one is also the only way out.
type bounder struct {
	trail  *trail
	toStop []distanceTable
	// cost is the work of the latest bound, or a guess at that.
	cost int64

	// marks are for the words in reached. They are made on first use.
	marks                    []mark
	reached, queue, adjacent []node
	// placeOnOther has 1 plus each word's place on the other leg of a flood, or 0.
	placeOnOther []int32
}

// A mark is what a flood knows of a word.
type mark struct {
	isReached, isQueued bool
	steps               int32
	from                node
}

// A stepRange bounds the rest of a ladder. Its fewest is never if there is no way.
type stepRange struct{ fewestSteps, mostSteps int }

// bound returns the range for the rest of the trail, whose next stop is given.
//
// A leg is the part of a ladder from one stop to the next. Two legs that meet at a stop must share no
// word, and the shortest such pair can be found exactly. So the legs are taken singly or in pairs,
// whichever gives more steps.
func (b *bounder) bound(firstStop int) stepRange {
	workBefore := b.trail.work.done
	defer func() { b.cost = b.trail.work.done - workBefore }()

	stops := b.trail.shape.Stops
	// fewestTo has the bound up to each stop. The trail's last word stands for the stop before the first.
	fewestTo := make([]int, len(stops))
	most := 0
	from := b.trail.last()
	for i := firstStop; i < len(stops); i++ {
		leg := b.shortestLeg(from, i)
		if leg == nil {
			return stepRange{fewestSteps: never}
		}
		most += len(b.reached)
		fewestTo[i] = max(fewestTo[i], fewestTo[i-1]+len(leg)-1)
		if i+1 < len(stops) {
			steps, _ := b.flood(stops[i+1], i, leg)
			fewestTo[i+1] = fewestTo[i-1] + len(leg) - 1 + steps
		}
		from = stops[i]
	}
	return stepRange{fewestSteps: min(fewestTo[len(stops)-1], never), mostSteps: most}
}

// shortestLeg returns the words of a shortest way from a word to a stop, or nil.
func (b *bounder) shortestLeg(from node, stop int) []node {
	steps, beforeStop := b.flood(from, stop, nil)
	if steps == never {
		return nil
	}
	leg := []node{b.trail.shape.Stops[stop], beforeStop}
	for word := beforeStop; word != from; {
		word = b.marks[word].from
		leg = append(leg, word)
	}
	slices.Reverse(leg)
	return leg
}

// flood returns the fewest steps from a word to a stop by free words, or never, and the word before the stop.
//
// Given another leg to the same stop, it returns how many more steps the two need if they are to share no
// word. This is Suurballe's method. A way that runs into the other leg takes over the rest of it, and that
// leg is undone, a word at a time, until it can go another way.
func (b *bounder) flood(from node, stop int, other []node) (steps int, beforeStop node) {
	goal := b.trail.shape.Stops[stop]
	b.begin(from)
	for place, word := range other {
		b.placeOnOther[word] = int32(place + 1)
	}
	steps = never
	for next := 0; next < len(b.queue) && b.trail.work.err == nil; next++ {
		word := b.queue[next]
		b.marks[word].isQueued = false
		here := b.marks[word].steps
		place := int(b.placeOnOther[word]) - 1
		if place > 0 {
			b.relax(other[place-1], here-1, word)
		}
		isOthersLastStep := place >= 0 && place == len(other)-2

		b.adjacent = b.trail.appendNeighbors(b.adjacent[:0], word)
		for _, neighbor := range b.adjacent {
			switch met := b.placeOnOther[neighbor] - 1; {
			case neighbor == goal:
				if !isOthersLastStep && int(here)+1 < steps {
					steps = int(here) + 1
					beforeStop = word
				}
			case met > 0:
				b.relax(other[met-1], here, word)
			case met < 0 && b.toStop[stop].reaches(neighbor) && !b.trail.isBarred(neighbor):
				b.relax(neighbor, here+1, word)
			}
		}
	}
	for _, word := range other {
		b.placeOnOther[word] = 0
	}
	return steps, beforeStop
}

func (b *bounder) begin(from node) {
	if b.marks == nil {
		b.marks = make([]mark, b.trail.graph.Nodes()+1)
		b.placeOnOther = make([]int32, len(b.marks))
	}
	for _, word := range b.reached {
		b.marks[word] = mark{}
	}
	b.reached = b.reached[:0]
	b.queue = b.queue[:0]
	b.relax(from, 0, from)
}

// relax queues a word if this is a shorter way to it than any before.
func (b *bounder) relax(word node, steps int32, from node) {
	m := &b.marks[word]
	if m.isReached && m.steps <= steps {
		return
	}
	if !m.isReached {
		b.reached = append(b.reached, word)
	}
	if !m.isQueued {
		b.queue = append(b.queue, word)
	}
	*m = mark{isReached: true, isQueued: true, steps: steps, from: from}
}
