package answer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/wordladder/wordladder/benchmarks"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/search"
)

// A BenchRequest asks for the three algorithms to be timed, on drawn pairs or on one.
type BenchRequest struct {
	From, To      string
	Length, Pairs int
	Seed          *uint64
	NaiveTime     time.Duration
	Moves         search.Moves
}

// Params implements [Request].
func (r *BenchRequest) Params() []param.Param {
	return []param.Param{
		lengthParam(&r.Length),
		param.Count(&r.Pairs, "pairs", "draw `N` pairs", "200"),
		param.Seed(&r.Seed, "the same `S` gives the same pairs", "1"),
		movesParam(&r.Moves),
		{
			Name:    "naive-time",
			Type:    param.TextType,
			Usage:   "stop the naive solver after this `LONG`",
			Default: "5s",
			Set:     r.setNaiveTime,
		},
		param.Word(&r.From, "from", "the first `WORD`").AsOptionalArgument(),
		param.Word(&r.To, "to", "the last `WORD`").AsOptionalArgument(),
	}
}

func (r *BenchRequest) setNaiveTime(value string) error {
	duration, err := time.ParseDuration(value)
	if err != nil || duration <= 0 {
		return fmt.Errorf("takes a time above zero, such as 5s, not %.48q", value)
	}
	r.NaiveTime = duration
	return nil
}

// Validate refuses, for a chosen pair, the options that draw pairs.
func (r *BenchRequest) Validate(name param.Naming) error {
	if (r.From == "") != (r.To == "") {
		return param.InvalidError("bench takes two words, or none")
	}
	drawing := cmp.Or(param.If(r.Length > 0, "length"), param.If(r.Pairs > 0, "pairs"), param.If(r.Seed != nil, "seed"))
	if drawing != "" && r.From != "" {
		return param.InvalidError(name(string(drawing), "") + " is for drawing pairs, so it cannot go with two words")
	}
	return nil
}

// A BenchReply has no timings if the algorithms disagree, or if a chosen pair needs no search.
type BenchReply struct {
	Algorithms []benchmarks.Timing `json:"algorithms"`
	// Chosen is the result for the chosen pair, or zero if the pairs were drawn.
	Chosen search.Result `json:"-"`
	// Disagreement says where the algorithms differ, if they do.
	Disagreement error `json:"-"`
}

// Answer answers the request.
func (r *BenchRequest) Answer(ctx context.Context, d *loaded.Dictionary) (*BenchReply, error) {
	reply := &BenchReply{Algorithms: []benchmarks.Timing{}}
	if r.From != "" {
		solver, err := Rules{Moves: r.Moves}.solver(d, "")
		if err != nil {
			return nil, err
		}
		reply.Chosen, err = solver.Steps(ctx, r.From, r.To)
		if err != nil {
			return nil, err
		}
		if !reply.Chosen.Found() && reply.Chosen.Reason != search.NotConnected {
			return reply, nil
		}
	}

	options := benchmarks.Options{
		Length:    r.Length,
		Pairs:     r.Pairs,
		Seed:      1,
		NaiveTime: r.NaiveTime,
		From:      r.From,
		To:        r.To,
		Moves:     r.Moves,
	}
	if r.Seed != nil {
		options.Seed = *r.Seed
	}
	timings, err := benchmarks.Compare(ctx, d.Index, options)
	if errors.Is(err, benchmarks.ErrDisagreement) {
		reply.Disagreement = err
		return reply, nil
	}
	reply.Algorithms = orEmpty(timings)
	return reply, err
}

// WriteJSON writes one object.
func (r *BenchReply) WriteJSON(out JSON) error { return WriteValue(out.Writer, r) }
