package answer

import (
	"context"
	"iter"
	"math"

	"github.com/wordladder/wordladder/cmd/internal/dictionary"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/neighborhood"
)

// A MeasureRequest asks for the neighbourhood measures of some words.
type MeasureRequest struct {
	noConflicts
	// Words are split at commas, and Rows are taken as they are.
	Words, Rows   []string
	Nearest, Jobs int
	List          bool
}

// Params implements [Request].
func (r *MeasureRequest) Params() []param.Param {
	return []param.Param{
		param.Count(&r.Nearest, "nearest", "take old20 from the `K` nearest words", "20"),
		param.Switch(&r.List, "list", "add the neighbors themselves"),
		jobsParam(&r.Jobs),
		param.Words(&r.Words, "words", "the `WORDS`, separated by commas").AsArgument(),
	}
}

// A MeasureReply has a row for each word. The rows are worked out as they are read.
type MeasureReply struct {
	Rows iter.Seq2[MeasureRow, error]
}

// A MeasureRow has nil for what does not apply: for text that is no word, that is every number.
type MeasureRow struct {
	Word       string   `json:"word"`
	Listed     bool     `json:"listed"`
	Rank       *int     `json:"rank"`
	N          *int     `json:"n"`
	Added      *int     `json:"added"`
	Removed    *int     `json:"removed"`
	Density    *int     `json:"density"`
	Transposed *int     `json:"transposed"`
	Commoner   *int     `json:"commoner"`
	Clustering *float64 `json:"clustering"`
	OLD20      *float64 `json:"old20"`
	Neighbors  []string `json:"neighbors,omitzero"`
	// Fault says why a row has no measures, if it has none.
	Fault error `json:"-"`
}

// Answer implements [Question].
func (r *MeasureRequest) Answer(ctx context.Context, d *dictionary.Dictionary) (*MeasureReply, error) {
	measurer, err := d.Measurer()
	if err != nil {
		return nil, err
	}
	measurer, err = measurer.With(neighborhood.Options{Nearest: r.Nearest, Jobs: r.Jobs})
	if err != nil {
		return nil, err
	}
	texts := append(d.SplitWords(r.Words), r.Rows...)
	rows := func(yield func(MeasureRow, error) bool) {
		done := 0
		for measures, err := range measurer.All(ctx, texts) {
			row := r.rowOf(measures)
			if index.IsNoWord(err) {
				row = MeasureRow{Word: text.Printable(texts[done]), Fault: err}
				err = nil
			}
			done++
			if !yield(row, err) {
				return
			}
		}
	}
	return &MeasureReply{Rows: rows}, nil
}

func (r *MeasureRequest) rowOf(m neighborhood.Measures) MeasureRow {
	listed := m.Rank > 0
	row := MeasureRow{
		Word:       m.Word,
		Listed:     listed,
		Rank:       orNull(m.Rank, listed),
		N:          &m.N,
		Added:      &m.Added,
		Removed:    &m.Removed,
		Density:    new(len(m.Neighbors)),
		Transposed: &m.Transposed,
		Commoner:   orNull(m.Commoner, listed),
		Clustering: &m.Clustering,
	}
	if !math.IsNaN(m.OLD20) {
		row.OLD20 = &m.OLD20
	}
	if r.List {
		row.Neighbors = m.Neighbors
	}
	return row
}

// WriteJSON writes a stream.
func (r *MeasureReply) WriteJSON(out JSON) error {
	rows := stream[MeasureRow]{JSON: out}
	for row, err := range r.Rows {
		if err != nil {
			return err
		}
		if err := rows.write(row); err != nil {
			return err
		}
	}
	return rows.close()
}
