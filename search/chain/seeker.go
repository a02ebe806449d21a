package chain

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// workLimit is about half a second. It counts work and not time, so that a seed gives the same chains on any machine.
const workLimit = 8_000_000

// A chain's score is the sum of these. Each outweighs a good many of the next.
const (
	perWantedWord = 10_000
	perSharedWord = -100
	// perIdlePosition is for a position whose letter never changes.
	perIdlePosition = -10
	// perSamePosition is for a step that changes the letter that the step before did.
	perSamePosition = -1
)

// A seeker looks for the chain with the best score, by depth-first search with a bound.
type seeker struct {
	ctx    context.Context
	pool   *pool
	steps  int
	random *rand.Rand
	gaveUp bool
	// distances has, for an included word and a tier, the steps to each word that a chain through it could have.
	distances map[anchorKey]map[*word]int

	// These are for one call of find.
	earlier   []path
	tier      int
	wanted    []*word
	path      path
	best      path
	bestScore int
	// patience is how many more words the search from one start may try.
	patience int
}

type anchorKey struct {
	anchor *word
	tier   int
}

// A progress is what a path has scored so far.
type progress struct {
	score, wantedLeft int
	// positions has a bit for each that has changed, and last is that of the last step.
	positions, last uint64
	// mayTurn is set while the path could still grow at its first word instead.
	mayTurn bool
}

// find returns a new chain through one of some words, or nil. It keeps to the first tier that has one.
func (s *seeker) find(starts []*word, earlier []path) path {
	s.earlier = earlier
	s.best = nil
	s.wanted = slices.DeleteFunc(slices.Clone(s.pool.included), func(w *word) bool { return !w.isWanted })
	s.countUses(1)
	defer s.countUses(-1)
	unusedFirst := slices.Clone(starts)
	slices.SortStableFunc(unusedFirst, func(a, b *word) int { return a.uses - b.uses })
	s.pool.work += len(starts)

	isSure := false
	for s.tier = 0; s.tier <= s.pool.lastTier && s.best == nil; s.tier++ {
		isSure = s.searchFrom(unusedFirst, 500+20*s.steps)
	}
	if s.best == nil && !isSure {
		s.tier = s.pool.lastTier
		isSure = s.searchFrom(unusedFirst, workLimit/(10*max(len(s.wanted), 1)))
		s.gaveUp = s.gaveUp || s.best == nil && !isSure
	}
	return s.best
}

func (s *seeker) countUses(change int) {
	for _, chain := range s.earlier {
		s.pool.work += len(chain)
		for _, w := range chain {
			w.uses += change
		}
	}
}

// searchFrom reports whether it has tried everything. Once it has a chain, it tries only a few more starts.
func (s *seeker) searchFrom(starts []*word, patience int) (isSure bool) {
	moreStarts := 30
	isSure = true
	for _, start := range starts {
		if s.pool.work > workLimit || s.ctx.Err() != nil || moreStarts == 0 {
			return false
		}
		if start.tier > s.tier || len(s.reach(start, s.steps+1)) <= s.steps {
			continue
		}
		s.patience = patience
		s.enter(start, progress{wantedLeft: len(s.wanted), mayTurn: start.isWanted})
		isSure = isSure && s.patience > 0
		if s.best != nil {
			moreStarts--
		}
	}
	return isSure
}

// reach returns the steps to the words that a chain through one could have. It stops once it has enough.
func (s *seeker) reach(root *word, enough int) map[*word]int {
	steps := map[*word]int{root: 0}
	for queue := []*word{root}; len(queue) > 0 && len(steps) < enough; queue = queue[1:] {
		for _, next := range s.pool.neighborsOf(queue[0]) {
			if _, isReached := steps[next]; !isReached && next.tier <= s.tier && steps[queue[0]] < s.steps {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}

// enter adds a word to the path, and tries the ways on from it.
func (s *seeker) enter(w *word, p progress) {
	p = s.after(w, p)
	w.isOnPath = true
	s.path = append(s.path, w)
	s.grow(p)
	// An included word may have to stand in the middle of its chain.
	if p.mayTurn && len(s.path) > 1 && len(s.path) <= s.steps {
		p.mayTurn = false
		p.last = positionOf(s.path[0], s.path[1])
		slices.Reverse(s.path)
		s.grow(p)
		slices.Reverse(s.path)
	}
	s.path = s.path[:len(s.path)-1]
	w.isOnPath = false
}

// after returns the progress of the path with one more word.
func (s *seeker) after(w *word, p progress) progress {
	p.score += perSharedWord * w.uses
	if w.isWanted {
		p.score += perWantedWord
		p.wantedLeft--
	}
	if len(s.path) > 0 {
		position := positionOf(s.path[len(s.path)-1], w)
		if position == p.last {
			p.score += perSamePosition
		}
		p.positions |= position
		p.last = position
	}
	return p
}

// positionOf returns a bit for the first position at which two words differ.
func positionOf(a, b *word) uint64 {
	position := 0
	for position < min(len(a.letters), len(b.letters)) && a.letters[position] == b.letters[position] {
		position++
	}
	return 1 << position
}

func (s *seeker) grow(p progress) {
	last := s.path[len(s.path)-1]
	stepsLeft := s.steps + 1 - len(s.path)
	score := p.score + perIdlePosition*max(min(len(s.path[0].letters),
		s.steps)-bits.OnesCount64(p.positions)-stepsLeft, 0)
	bound := score
	if p.wantedLeft > 0 {
		bound += perWantedWord * min(p.wantedLeft, max(stepsLeft+1-s.stepsToWanted(last), 0))
	}
	if s.patience <= 0 || s.best != nil && bound <= s.bestScore {
		return
	}
	s.patience--
	if stepsLeft > 0 {
		for _, next := range s.waysOn(last, p) {
			s.enter(next, p)
		}
	} else if s.isNew() {
		s.best = slices.Clone(s.path)
		s.bestScore = score
	}
	if s.pool.work > workLimit {
		s.patience = 0
	}
}

// waysOn returns the words that could come next, the most promising first.
func (s *seeker) waysOn(last *word, p progress) []*word {
	type way struct {
		*word
		promise int
	}
	var ways []way
	for _, next := range s.pool.neighborsOf(last) {
		if next.isOnPath || next.tier > s.tier {
			continue
		}
		const chance = 3
		then := s.after(next, p)
		promise := then.score - perIdlePosition*bits.OnesCount64(then.positions) - chance*next.tier
		if p.wantedLeft > 0 && !next.isWanted {
			promise -= perWantedWord / 10 * s.stepsToWanted(next)
		}
		ways = append(ways, way{next, chance*promise + s.random.IntN(chance)})
	}
	slices.SortStableFunc(ways, func(a, b way) int { return b.promise - a.promise })
	words := make([]*word, len(ways))
	for i, w := range ways {
		words[i] = w.word
	}
	return words
}

// stepsToWanted returns the steps to the nearest wanted word that is not on the path, or more than a chain has.
func (s *seeker) stepsToWanted(from *word) int {
	const mostReached = 3000
	if s.distances == nil {
		s.distances = map[anchorKey]map[*word]int{}
	}
	nearest := s.steps + 1
	for _, w := range s.wanted {
		key := anchorKey{w, s.tier}
		if s.distances[key] == nil && s.pool.work < workLimit/2 {
			s.distances[key] = s.reach(w, mostReached)
		}
		if steps, isNear := s.distances[key][from]; isNear && !w.isOnPath {
			nearest = min(nearest, steps)
		}
	}
	s.pool.work += len(s.wanted)
	return nearest
}

func (s *seeker) isNew() bool {
	backwards := slices.Clone(s.path)
	slices.Reverse(backwards)
	s.pool.work += len(s.earlier)
	return !slices.ContainsFunc(s.earlier, func(c path) bool {
		return slices.Equal(c, s.path) || slices.Equal(c, backwards)
	})
}
