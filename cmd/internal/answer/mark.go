package answer

import (
	"bufio"
	"context"
	"encoding/json"
	"slices"

	"github.com/wordladder/wordladder/cmd/internal/lines"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/cmd/internal/record"
	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/search"
)

// longestAnswerLine leaves room for whatever else is kept beside an answer, such as a model's whole reply.
const longestAnswerLine = 1 << 20

// A MarkRequest asks for many answers to be judged, which come as a JSON object a line.
type MarkRequest struct {
	noConflicts
	Rules
	Jobs int
}

// Params implements [Request].
func (r *MarkRequest) Params() []param.Param {
	return append(r.appendParams(newParams()), jobsParam(&r.Jobs))
}

// MarksJSON has the fields that are added to a line's own. Its steps are null for a bad line,
// and its par where the puzzle has no ladder.
type MarksJSON struct {
	Legal    bool          `json:"legal"`
	Finished bool          `json:"finished"`
	Steps    *int          `json:"steps"`
	Par      *int          `json:"par"`
	Unknown  []string      `json:"unknown"`
	BadSteps []int         `json:"bad_steps"`
	Fault    search.Reason `json:"fault,omitempty"`
	Reason   search.Reason `json:"reason,omitempty"`
}

// markFields are those of MarksJSON that replace a line's own. So does reason, but only on a bad line.
var markFields = []string{"legal", "finished", "steps", "par", "unknown", "bad_steps", "fault"}

// Stream returns the way to answer the lines, which has yet to be told where to write.
func (r *MarkRequest) Stream(d *loaded.Dictionary) (lines.Stream, error) {
	solver, err := r.playersSolver(d)
	if err != nil {
		return lines.Stream{}, err
	}
	answer := func(ctx context.Context, out *bufio.Writer, line string) error {
		fields, err := record.Parse(line, longestAnswerLine)
		var marks MarksJSON
		if err == nil {
			marks, err = markRecord(ctx, d, solver, fields)
		}
		if err != nil {
			marks = MarksJSON{Unknown: []string{}, BadSteps: []int{}, Reason: BadLine}
		}
		fields = slices.DeleteFunc(fields, func(field record.Field) bool {
			return slices.Contains(markFields, field.Name) || err != nil && field.Name == "reason"
		})
		added, _ := json.Marshal(marks) // it is plain data
		fields.WriteWith(out, added)
		return err
	}
	return lines.Stream{Answer: answer, Jobs: r.Jobs, LongestLine: longestAnswerLine}, nil
}

func markRecord(
	ctx context.Context, d *loaded.Dictionary, solver *search.Solver, fields record.Record,
) (MarksJSON, error) {
	from, err := fields.Text("from")
	if err != nil {
		return MarksJSON{}, err
	}
	to, err := fields.Text("to")
	if err != nil {
		return MarksJSON{}, err
	}
	answer, err := fields.Texts("answer")
	if err != nil {
		return MarksJSON{}, err
	}
	marks, err := solver.Mark(ctx, from, to, d.SplitLadder(answer...))
	for i, word := range marks.Unknown {
		marks.Unknown[i] = text.Printable(word)
	}
	return MarksJSON{
		Legal:    marks.Legal,
		Finished: marks.Finished,
		Steps:    &marks.Steps,
		Par:      orNull(marks.Puzzle.Steps, marks.Puzzle.Found()),
		Unknown:  orEmpty(marks.Unknown),
		BadSteps: orEmpty(marks.BadSteps),
		Fault:    marks.Fault,
	}, err
}
