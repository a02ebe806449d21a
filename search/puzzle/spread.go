package puzzle

import (
	"context"
	"slices"
)

const (
	// Under [Plan.Spread], a word shows in at most mostInAMonth of any month puzzles in a row.
	month        = 30
	mostInAMonth = 6
	// mostWaiting bounds the puzzles that are set aside, and so the search for one that fits.
	mostWaiting = 2000
)

// A spreader deals out a chooser's puzzles. It sets one aside for as long as a word of its answer is worn out.
type spreader struct {
	chooser *chooser
	waiting []Puzzle
	// recent are the answers of the days before, and uses counts their words.
	recent [][]string
	uses   map[string]int
	// edgeUses counts the words of the first month, and then of the last. Each of those
	// gets half the allowance, so that the rule holds where one schedule follows another.
	edgeUses map[string]int
}

func spread(ctx context.Context, c *chooser, visit func(Puzzle) error) error {
	s := spreader{chooser: c, uses: map[string]int{}, edgeUses: map[string]int{}}
	for number := range c.plan.Count {
		if number >= month && number <= c.plan.Count-month {
			clear(s.edgeUses)
		}
		at, err := s.find(ctx, c.plan.Pars[number%len(c.plan.Pars)])
		if err != nil {
			return err
		}
		if err := visit(s.take(at)); err != nil {
			return err
		}
	}
	return nil
}

// find returns the place among the waiting of the first puzzle of a par that fits, or else of the least worn.
func (s *spreader) find(ctx context.Context, par Par) (int, error) {
	best := -1
	ofPar := 0
	for at := 0; ; at++ {
		if at == len(s.waiting) {
			if ofPar >= mostWaiting {
				return best, nil
			}
			err := s.draw(ctx, par)
			if IsShortfall(err) && best >= 0 {
				return best, nil
			}
			if err != nil {
				return 0, err
			}
		}
		p := s.waiting[at]
		if p.Steps < par.Min || p.Steps > par.Max {
			continue
		}
		ofPar++
		if s.wear(p) < mostInAMonth {
			return at, nil
		}
		if best < 0 || s.wear(p) < s.wear(s.waiting[best]) {
			best = at
		}
	}
}

func (s *spreader) draw(ctx context.Context, par Par) error {
	picked, err := s.chooser.next(ctx, par)
	if err != nil {
		return err
	}
	p, err := s.chooser.grader.grade(ctx, picked)
	s.waiting = append(s.waiting, p)
	return err
}

// wear returns the most recent uses of any word of an answer, but for an end that every puzzle has.
func (s *spreader) wear(p Puzzle) (most int) {
	fixedEnd := s.chooser.plan.fixedEnd
	for _, word := range p.Ladder {
		if fixedEnd == nil || word != fixedEnd.Word {
			most = max(most, s.uses[word], 2*s.edgeUses[word])
		}
	}
	return most
}

func (s *spreader) take(at int) Puzzle {
	p := s.waiting[at]
	s.waiting = slices.Delete(s.waiting, at, at+1)
	s.recent = append(s.recent, slices.Clone(p.Ladder))
	for _, word := range p.Ladder {
		s.uses[word]++
		s.edgeUses[word]++
	}
	if len(s.recent) == month {
		for _, word := range s.recent[0] {
			s.uses[word]--
		}
		s.recent = s.recent[1:]
	}
	return p
}
