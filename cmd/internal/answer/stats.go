package answer

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/english"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/survey"
)

// A Scope chooses the graph that is measured or written.
type Scope struct {
	Length, Top int
	Moves       search.Moves
	Clean       bool
}

// Params returns the scope's own.
func (r *Scope) Params() []Param {
	return []Param{lengthParam(&r.Length), movesParam(&r.Moves), topParam(&r.Top), cleanParam(&r.Clean)}
}

// Validate refuses one length of a graph that joins them all.
func (r *Scope) Validate(name Naming) error {
	if r.Length > 0 && r.Moves == search.Edit {
		return InvalidError(fmt.Sprintf("%s makes one graph of all lengths, so it cannot go with %s", name("moves", string(search.Edit)), name("length", "")))
	}
	return nil
}

func (r *Scope) avoided() []string {
	if r.Clean {
		return english.Unfit()
	}
	return nil
}

func (r *Scope) remarks(d *Dictionary) Remarks {
	remarks := d.checkLength(r.Length)
	d.checkTop(&remarks, r.Top)
	return remarks
}

// Export asks for the whole graph, in a format for other programs.
type Export struct {
	Scope
	Format survey.Format
	Header bool
}

// Params returns the request's own.
func (r *Export) Params() []Param {
	format := textParam(&r.Format, "format", "the `FORMAT`: tsv, dot or graphml", string(survey.TSV), string(survey.DOT), string(survey.GraphML))
	return append([]Param{format, switchParam(&r.Header, "header", "name the columns of tsv")}, r.Scope.Params()...)
}

// Validate refuses a header where there are no columns.
func (r *Export) Validate(name Naming) error {
	if r.Header && cmp.Or(r.Format, survey.TSV) != survey.TSV {
		return InvalidError(name("header", "") + " goes with " + name("format", string(survey.TSV)))
	}
	return r.Scope.Validate(name)
}

// Write streams the graph.
func (r *Export) Write(ctx context.Context, w io.Writer, d *Dictionary) (Remarks, error) {
	return r.remarks(d), survey.ExportWith(ctx, w, d.Index, survey.ExportOptions{
		Format: cmp.Or(r.Format, survey.TSV), Header: r.Header, Length: r.Length, Moves: r.Moves, Top: r.Top, Avoid: r.avoided(),
	})
}

// Stats asks for the measures of the whole graph.
type Stats struct {
	Scope
	Distances bool
	Jobs      int
	// Progress, if set, is told how much is done.
	Progress func(done, total int)
}

// Params returns the request's own.
func (r *Stats) Params() []Param {
	return append(r.Scope.Params(), switchParam(&r.Distances, "distances", "add the mean distance, its histogram and the center"), jobsParam(&r.Jobs))
}

// A Survey answers Stats.
type Survey struct {
	Remarks
	Lengths []survey.LengthStats `json:"lengths"`
}

// Answer measures.
func (r *Stats) Answer(ctx context.Context, d *Dictionary) (*Survey, error) {
	lengths, err := survey.Stats(ctx, d.Index, survey.Options{
		Length: r.Length, Moves: r.Moves, Top: r.Top, Avoid: r.avoided(), Distances: r.Distances, Jobs: r.Jobs, Progress: r.Progress,
	})
	reply := &Survey{r.remarks(d), lengths}
	if len(lengths) == 0 && !reply.IsNo && d.info.Words > 0 {
		reply.sayNo("every word is left out")
	}
	return reply, err
}

// checkLength says "no" if a length was asked for and no word has it.
func (d *Dictionary) checkLength(length int) (remarks Remarks) {
	if length > 0 && !slices.ContainsFunc(d.info.Lengths, func(l index.LengthInfo) bool { return l.Length == length }) {
		remarks.sayNo("no word has " + Plural(length, "letter"))
	}
	return remarks
}

// WriteJSON writes one object.
func (s *Survey) WriteJSON(j *JSON) error { return WriteValue(j.Writer, s) }
