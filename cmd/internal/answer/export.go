package answer

import (
	"cmp"
	"context"
	"io"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/search/survey"
)

// An ExportRequest asks for the whole graph, in a format for other programs. It has no route.
type ExportRequest struct {
	Scope
	Format survey.Format
	Header bool
}

// Params implements [Request].
func (r *ExportRequest) Params() []param.Param {
	formats := []string{string(survey.TSV), string(survey.DOT), string(survey.GraphML), string(survey.Components)}
	return r.appendParams([]param.Param{
		param.Choice(&r.Format, "format", "the `FORMAT`: tsv, dot, graphml or components", formats),
		param.Switch(&r.Header, "header", "name the columns of tsv or components"),
	})
}

// Validate refuses a header where there are no columns.
func (r *ExportRequest) Validate(name param.Naming) error {
	if r.Header && r.format() != survey.TSV && r.format() != survey.Components {
		return param.InvalidError(name("header", "") + " goes with " + name("format", string(survey.TSV)))
	}
	return r.Scope.Validate(name)
}

func (r *ExportRequest) format() survey.Format { return cmp.Or(r.Format, survey.TSV) }

// Write streams the graph.
func (r *ExportRequest) Write(ctx context.Context, w io.Writer, d *loaded.Dictionary) error {
	return survey.ExportWith(ctx, w, d.Index, survey.ExportOptions{
		Format: r.format(),
		Header: r.Header,
		Length: r.Length,
		Moves:  r.Moves,
		Top:    r.Top,
		Avoid:  unfitIf(r.Clean, d),
	})
}
