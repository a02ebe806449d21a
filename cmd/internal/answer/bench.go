package answer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/wordladder/wordladder/benchmarks"
	"github.com/wordladder/wordladder/search"
)

// Bench asks for the three algorithms to be timed, on drawn pairs or on one.
type Bench struct {
	From, To      string
	Length, Pairs int
	Seed          *uint64
	NaiveTime     time.Duration
	Moves         search.Moves
}

// Params leaves out the two words.
func (r *Bench) Params() []Param {
	return []Param{
		lengthParam(&r.Length),
		countParam(&r.Pairs, "pairs", "draw `N` pairs", "200"),
		seedParam(&r.Seed, "the same `S` gives the same pairs", "1"),
		movesParam(&r.Moves),
		{Name: "naive-time", Kind: Duration, Usage: "stop the naive solver after this `LONG`", Default: "5s", Set: func(value string) (err error) {
			if r.NaiveTime, err = time.ParseDuration(value); err != nil || r.NaiveTime <= 0 {
				return fmt.Errorf("takes a time above zero, such as 5s, not %.48q", value)
			}
			return nil
		}},
	}
}

// Validate refuses, for a chosen pair, the options that draw pairs.
func (r *Bench) Validate(name Naming) error {
	if (r.From == "") != (r.To == "") {
		return InvalidError("bench takes two words, or none")
	}
	for _, o := range []option{{"length", r.Length > 0}, {"pairs", r.Pairs > 0}, {"seed", r.Seed != nil}} {
		if o.given && r.From != "" {
			return InvalidError(name(o.name, "") + " is for drawing pairs, so it cannot go with two words")
		}
	}
	return nil
}

// Timings answer Bench. There are none if the algorithms disagree, or if a chosen pair needs no search.
type Timings struct {
	Remarks
	Algorithms []benchmarks.Timing `json:"algorithms"`
}

// Answer runs the three.
func (r *Bench) Answer(ctx context.Context, d *Dictionary) (*Timings, error) {
	g, err := (&Rules{Moves: r.Moves}).game(d, "")
	if err != nil {
		return nil, err
	}
	if r.From != "" {
		result, err := g.Steps(ctx, r.From, r.To)
		if err != nil {
			return nil, err
		}
		g.warnOfStart(ctx, result)
		if g.explain(ctx, result); g.IsNo && result.Reason != search.NotConnected {
			return &Timings{g.Remarks, []benchmarks.Timing{}}, nil
		}
	}
	seed := *cmp.Or(r.Seed, new(uint64(1)))
	timings, err := benchmarks.Compare(ctx, d.Index, benchmarks.Options{
		Length: r.Length, Pairs: r.Pairs, Seed: seed, NaiveTime: r.NaiveTime, From: r.From, To: r.To, Moves: r.Moves,
	})
	switch {
	case errors.Is(err, benchmarks.ErrDisagreement):
		g.sayNo(err.Error())
	case err != nil:
		return nil, err
	case timings[0].Pairs == 0:
		g.warn("the naive solver finished no pair in its time, so there is no speed-up to show; raise " + d.name("naive-time", ""))
	}
	return &Timings{g.Remarks, append([]benchmarks.Timing{}, timings...)}, nil
}

// WriteJSON writes one object.
func (t *Timings) WriteJSON(j *JSON) error { return WriteValue(j.Writer, t) }
