package answer

import (
	"bufio"
	"context"

	"github.com/wordladder/wordladder/cmd/internal/lines"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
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
	dictionary *loaded.Dictionary
}

// Stream returns the way to answer the lines, which has yet to be told where to write.
// Each reply goes to write, that to a bad line too. It is called from several goroutines.
func (r *BatchRequest) Stream(d *loaded.Dictionary, write func(*bufio.Writer, BatchReply)) (lines.Stream, error) {
	solver, err := r.solver(d, r.Algorithm)
	if err != nil {
		return lines.Stream{}, err
	}
	splitter := new(pairs.Splitter)
	answer := func(ctx context.Context, out *bufio.Writer, line string) error {
		pair, err := splitter.Split(line, d)
		var reply BatchReply
		if err == nil {
			reply, err = r.answerPair(ctx, solver, pair.From, pair.To)
		}
		if err != nil {
			reply = r.badLine(pair.From, pair.To)
		}
		reply.dictionary = d
		write(out, reply)
		return err
	}
	return lines.Stream{Answer: answer, ReadHeader: splitter.ReadHeader, Jobs: r.Jobs, Slow: r.IsSlow()}, nil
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

// WriteBatchJSON writes one object.
func WriteBatchJSON(out *bufio.Writer, r BatchReply) {
	object := ladderJSON(r.dictionary, r.Result)
	object.Ladders = r.Ladders
	_ = WriteValue(out, object) // a buffer cannot fail
}
