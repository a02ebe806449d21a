package answer

import (
	"context"
	"slices"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/survey"
)

// Stats asks for the measures of the whole graph.
type Stats struct {
	Length, Jobs int
	// Progress, if set, is told how much is done.
	Progress func(done, total int)
}

// Params returns the request's own.
func (r *Stats) Params() []Param { return []Param{lengthParam(&r.Length), jobsParam(&r.Jobs)} }

// Validate has nothing to refuse.
func (*Stats) Validate(Naming) error { return nil }

// A Survey answers Stats.
type Survey struct {
	Remarks
	Lengths []survey.LengthStats `json:"lengths"`
}

// Answer measures.
func (r *Stats) Answer(ctx context.Context, d *Dictionary) (*Survey, error) {
	lengths, err := survey.Stats(ctx, d.Index, survey.Options{Length: r.Length, Jobs: r.Jobs, Progress: r.Progress})
	return &Survey{d.CheckLength(r.Length), lengths}, err
}

// CheckLength says "no" if a length was asked for and no word has it.
func (d *Dictionary) CheckLength(length int) (remarks Remarks) {
	if length > 0 && !slices.ContainsFunc(d.info.Lengths, func(l index.LengthInfo) bool { return l.Length == length }) {
		remarks.sayNo("no word has " + Plural(length, "letter"))
	}
	return remarks
}

// WriteJSON writes one object.
func (s *Survey) WriteJSON(j *JSON) error { return WriteValue(j.Writer, s) }
