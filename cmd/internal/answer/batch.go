package answer

import (
	"bytes"
	"context"
	"fmt"
	"strconv"

	"github.com/wordladder/wordladder/search"
)

const badLine search.Reason = "bad-line"

// Batch asks for many ladders, of pairs that come one a line.
type Batch struct {
	Search
	Jobs int
}

// Params returns the batch's own.
func (r *Batch) Params() []Param { return append(r.Search.Params(), jobsParam(&r.Jobs)) }

// Stream answers each line with a row of TSV, a number for Steps, or JSON.
func (r *Batch) Stream(d *Dictionary, asJSON bool) (*Stream, error) {
	g, err := r.game(d)
	if err != nil {
		return nil, err
	}
	st := &Stream{Remarks: g.Remarks, jobs: r.Jobs, linesPerBlock: fastBlock}
	if r.Algorithm == search.Naive {
		st.linesPerBlock = 1
	}
	st.answer = func(ctx context.Context, out *bytes.Buffer, line string) error {
		result, count, err := r.answerLine(ctx, g, line)
		if err != nil && !isBadLine(err) {
			return err
		}
		switch {
		case asJSON:
			object := ladderJSON(result)
			object.Ladders = count
			_ = WriteValue(out, object) // a buffer cannot fail
		case r.Steps:
			out.Write(append(strconv.AppendInt(out.AvailableBuffer(), int64(result.Steps), 10), '\n'))
		default:
			out.Write(appendRow(out.AvailableBuffer(), result, count))
		}
		if result.Unlisted {
			st.unlisted.Add(1)
		}
		return err
	}
	return st, nil
}

// answerLine returns a count only if that was asked for, and a result even for a bad line.
func (r *Batch) answerLine(ctx context.Context, g *game, line string) (result search.Result, count string, err error) {
	pair, err := g.dictionary.splitPair(line)
	var ladders *search.Ladders
	switch {
	case err != nil:
	case !r.Count:
		result, err = r.find(ctx, g, pair.From, pair.To)
	default:
		if ladders, err = g.Shortest(ctx, pair.From, pair.To); err == nil {
			result = ladders.Result
		}
	}
	if err != nil {
		result = search.Result{From: pair.From, To: pair.To, Reason: badLine}
	}
	if r.Count {
		count = ladders.Count().String()
	}
	return result, count, err
}

func appendRow(row []byte, r search.Result, count string) []byte {
	if r.Found() {
		row = append(append(row, r.From...), '\t')
		row = append(append(row, r.To...), '\t')
		row = append(strconv.AppendInt(row, int64(r.Steps), 10), '\t')
		for _, word := range r.Ladder {
			row = append(append(row, word...), ' ')
		}
		row = row[:len(row)-1]
	} else {
		row = fmt.Appendf(row, "%s\t%s\t-\t%s", Printable(r.From), Printable(r.To), r.Reason)
	}
	if count != "" {
		row = append(append(row, '\t'), count...)
	}
	return append(row, '\n')
}
