package answer

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/wordladder/wordladder/search"
)

// Search has what Solve and Batch share.
type Search struct {
	Steps, Familiar, Count bool
	Algorithm              search.Algorithm
	Rules
}

// Params returns the search's own.
func (s *Search) Params() []Param {
	return append([]Param{
		switchParam(&s.Steps, "steps", "give only the number of steps, or 0 for no ladder"),
		switchParam(&s.Familiar, "familiar", "take more steps if that keeps to commoner words"),
		switchParam(&s.Count, "count", "give how many shortest ladders there are"),
		textParam(&s.Algorithm, "algorithm", "search by `NAME`: bidirectional, bfs or naive", string(search.Bidirectional), string(search.BFS), string(search.Naive)),
	}, s.Rules.Params()...)
}

// Validate refuses two ways to search at once.
func (s *Search) Validate(name Naming) error {
	familiar, count := option{"familiar", s.Familiar}, option{"count", s.Count}
	return atMostOne(name, []option{familiar, {"algorithm", s.Algorithm != ""}}, []option{familiar, count}, []option{{"steps", s.Steps}, count})
}

func (s *Search) game(d *Dictionary) (*game, error) {
	g, err := s.Rules.game(d, s.Algorithm)
	if err == nil && s.Familiar {
		d.warnIfUnranked(&g.Remarks, "familiar", "gives a shortest ladder")
	}
	return g, err
}

func (s *Search) find(ctx context.Context, g *game, from, to string) (search.Result, error) {
	switch {
	case s.Familiar:
		return g.Familiar(ctx, from, to)
	case s.Steps:
		return g.Steps(ctx, from, to)
	default:
		return g.Solve(ctx, from, to)
	}
}

// Solve asks for the ladder between two words, or for all of them.
type Solve struct {
	From, To string
	Search
	All, Dot, Trace bool
	Limit           int
}

// Params leaves out the two words, which each face takes in its own way.
func (r *Solve) Params() []Param {
	return append([]Param{
		switchParam(&r.All, "all", "give every shortest ladder, in order"),
		countParam(&r.Limit, "limit", "stop after `N` of all the ladders", "none"),
		switchParam(&r.Dot, "dot", "draw all shortest ladders for Graphviz"),
		switchParam(&r.Trace, "trace", "show each level of the search"),
	}, r.Search.Params()...)
}

// Validate refuses two kinds of answer at once.
func (r *Solve) Validate(name Naming) error {
	if r.Limit > 0 && !r.All {
		return InvalidError(name("limit", "") + " goes with " + name("all", ""))
	}
	kinds := []option{{"all", r.All}, {"count", r.Count}, {"dot", r.Dot}, {"trace", r.Trace}}
	return cmp.Or(r.Search.Validate(name), atMostOne(name, append(kinds, option{"steps", r.Steps}), append(kinds, option{"familiar", r.Familiar})))
}

// A Solution answers Solve. It has Ladders for All, Count and Dot, and Levels for Trace.
type Solution struct {
	Remarks
	Result  search.Result
	Ladders *search.Ladders
	Levels  []search.Level
	request *Solve
}

// Answer searches.
func (r *Solve) Answer(ctx context.Context, d *Dictionary) (*Solution, error) {
	g, err := r.game(d)
	if err != nil {
		return nil, err
	}
	s := &Solution{request: r}
	switch {
	case r.All || r.Count || r.Dot:
		if s.Ladders, err = g.Shortest(ctx, r.From, r.To); err == nil {
			s.Result = s.Ladders.Result
		}
	case r.Trace:
		s.Result, s.Levels, err = g.Trace(ctx, r.From, r.To)
	default:
		s.Result, err = r.find(ctx, g, r.From, r.To)
	}
	if err != nil {
		return nil, err
	}
	g.warnOfStart(ctx, s.Result)
	g.explain(ctx, s.Result)
	s.Remarks = g.Remarks
	return s, nil
}

// RareWord returns the rarest word of the default ladder, if it is in the rarer half and the familiar ladder does without it.
func (s *Solution) RareWord(ctx context.Context, d *Dictionary) (rarest string, err error) {
	worst, ladder := max(d.info.WorstRank/2, 1), s.Result.Ladder
	for i := 1; i < len(ladder)-1 && !s.request.Familiar; i++ {
		if _, rank, _ := d.rank(ladder[i]); rank > worst { // the search has just read it
			rarest, worst = ladder[i], rank
		}
	}
	if rarest == "" {
		return "", nil
	}
	g, err := s.request.Rules.game(d, search.Bidirectional)
	if err != nil {
		return "", err
	}
	if familiar, err := g.Familiar(ctx, s.Result.From, s.Result.To); err != nil || slices.Contains(familiar.Ladder, rarest) {
		return "", err
	}
	return rarest, nil
}

// Each yields the result for each ladder that was asked for, or the one for none.
func (s *Solution) Each() iter.Seq[search.Result] {
	return func(yield func(search.Result) bool) {
		result, left := s.Result, s.request.Limit
		if !s.request.All || !result.Found() {
			yield(result)
			return
		}
		for result.Ladder = range s.Ladders.All() {
			if left--; !yield(result) || left == 0 {
				return
			}
		}
	}
}

// LadderJSON is one ladder, or the reason for none.
type LadderJSON struct {
	From    string         `json:"from"`
	To      string         `json:"to"`
	Steps   *int           `json:"steps"`
	Ladder  []string       `json:"ladder" null:"if there is none"`
	Reason  search.Reason  `json:"reason,omitempty"`
	Ladders string         `json:"ladders,omitempty"`
	Levels  []search.Level `json:"levels,omitzero"`
}

func ladderJSON(r search.Result) LadderJSON {
	return LadderJSON{From: Printable(r.From), To: Printable(r.To), Steps: orNull(r.Steps, r.Found()), Ladder: r.Ladder, Reason: r.Reason}
}

// CountJSON is how many shortest ladders there are, as a string since that outgrows 64 bits.
type CountJSON struct {
	From    string        `json:"from"`
	To      string        `json:"to"`
	Steps   *int          `json:"steps"`
	Ladders string        `json:"ladders"`
	Reason  search.Reason `json:"reason,omitempty"`
}

// WriteJSON writes one object, or a stream of them for All.
func (s *Solution) WriteJSON(j *JSON) error {
	object := ladderJSON(s.Result)
	switch {
	case s.request.All:
		return writeStream(j, mapped(s.Each(), ladderJSON))
	case s.request.Count:
		return WriteValue(j.Writer, CountJSON{object.From, object.To, object.Steps, s.Ladders.Count().String(), object.Reason})
	case s.request.Trace:
		object.Levels = append([]search.Level{}, s.Levels...)
	}
	return WriteValue(j.Writer, object)
}
