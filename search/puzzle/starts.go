package puzzle

import (
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/bitset"
)

// startsInMemory bounds the shuffled starts that all the pars of a plan hold together.
const startsInMemory = 4 << 20

// shuffledStarts are the starts of one par, in a random order.
//
// Each par has an order of its own, and a plan may have hundreds of pars. So
// only a window of the order is kept. When that has been passed, the same
// shuffle is made again for the next.
type shuffledStarts struct {
	shuffler *shuffler
	// starts are in order of ID, and shared with the other pars.
	starts []index.ID
	// before is the generator as it was before the shuffle.
	before random

	window      []index.ID
	windowStart int
	// spent has the places in the order whose starts have no puzzles left. It grows as they are found.
	spent   bitset.Set
	unspent int
}

// A shuffler is what the starts of all the pars share.
type shuffler struct {
	windowSize int
	scratch    []index.ID
}

// shuffle puts starts in a random order, which moves the generator on.
func (s *shuffler) shuffle(starts []index.ID, generator *random) *shuffledStarts {
	shuffled := &shuffledStarts{shuffler: s, starts: starts, before: *generator, unspent: len(starts)}
	shuffled.moveWindow(0, generator)
	return shuffled
}

func (s *shuffledStarts) moveWindow(place int, generator *random) {
	s.shuffler.scratch = append(s.shuffler.scratch[:0], s.starts...)
	order := s.shuffler.scratch
	generator.shuffle(order)
	end := min(place+s.shuffler.windowSize, len(order))
	s.window = append(s.window[:0], order[place:end]...)
	s.windowStart = place
}

// all yields the place and the ID of each start that is not spent.
func (s *shuffledStarts) all(yield func(place int, start index.ID) bool) {
	for place := range s.starts {
		if s.spent.Has(index.ID(place)) {
			continue
		}
		if place < s.windowStart || place >= s.windowStart+len(s.window) {
			again := s.before
			s.moveWindow(place, &again)
		}
		if !yield(place, s.window[place-s.windowStart]) {
			return
		}
	}
}

func (s *shuffledStarts) spend(place int) {
	s.spent = s.spent.Grown(place + 1)
	s.spent.Add(index.ID(place))
	s.unspent--
}
