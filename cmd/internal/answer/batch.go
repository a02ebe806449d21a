package answer

import (
	"context"

	"github.com/wordladder/wordladder/cmd/internal/dictionary"
	"github.com/wordladder/wordladder/cmd/internal/pairs"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/search"
)

// BadLine is the reason in the reply to a line that asks no question.
const BadLine search.Reason = "bad-line"

// A BatchRequest asks for many ladders, of pairs that come one a line.
type BatchRequest struct {
	Search
	Jobs int
}

// Params implements [Request].
func (r *BatchRequest) Params() []param.Param {
	return append(r.appendParams(newParams()), jobsParam(&r.Jobs))
}

// IsSlow reports whether each line takes long enough to be worth waiting for.
func (r *BatchRequest) IsSlow() bool { return r.Algorithm == search.Naive }

// A BatchReply answers one line.
type BatchReply struct {
	Result search.Result
	// Ladders counts the shortest ones, or is empty if that was not asked for.
	Ladders    string
	dictionary *dictionary.Dictionary
}

// A PairAnswerer answers one line. For a bad one it returns a reply beside the error.
// It is safe for concurrent use.
type PairAnswerer func(ctx context.Context, line string) (BatchReply, error)

// Answerer returns the way to answer each line.
func (r *BatchRequest) Answerer(d *dictionary.Dictionary) (PairAnswerer, error) {
	solver, err := r.solver(d, r.Algorithm)
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context, line string) (BatchReply, error) {
		pair, err := pairs.Split(line, &d.Info.Spelling)
		var reply BatchReply
		if err == nil {
			reply, err = r.answerPair(ctx, solver, pair.From, pair.To)
		}
		if err != nil {
			reply = r.badLine(pair.From, pair.To)
		}
		reply.dictionary = d
		return reply, err
	}, nil
}

func (r *BatchRequest) answerPair(ctx context.Context, solver *search.Solver, from, to string) (BatchReply, error) {
	if !r.Count {
		result, err := r.findOne(ctx, solver, from, to)
		return BatchReply{Result: result}, err
	}
	ladders, err := solver.Shortest(ctx, from, to)
	if err != nil {
		return BatchReply{}, err
	}
	return BatchReply{Result: ladders.Result, Ladders: ladders.Count().String()}, nil
}

func (r *BatchRequest) badLine(from, to string) BatchReply {
	reply := BatchReply{Result: search.Result{From: from, To: to, Reason: BadLine}}
	if r.Count {
		reply.Ladders = "0"
	}
	return reply
}

// WriteJSON writes one object.
func (r BatchReply) WriteJSON(out JSON) error {
	object := ladderJSON(r.dictionary, r.Result)
	object.Ladders = r.Ladders
	return WriteValue(out.Writer, object)
}
