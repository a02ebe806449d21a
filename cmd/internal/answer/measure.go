package answer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/neighborhood"
)

// Measure asks for the neighbourhood measures of some words.
type Measure struct {
	// Words are split at commas, and Rows are taken as they are.
	Words, Rows   []string
	Nearest, Jobs int
	List          bool
	// Progress, if set, is told how much is done.
	Progress func(done, total int)
}

// Params leaves out the words.
func (r *Measure) Params() []Param {
	return []Param{
		countParam(&r.Nearest, "nearest", "take old20 from the `K` nearest words", "20"),
		switchParam(&r.List, "list", "add the neighbors themselves"),
		jobsParam(&r.Jobs),
	}
}

// Validate has nothing to refuse.
func (*Measure) Validate(Naming) error { return nil }

// A MeasureTable answers Measure. Its rows are worked out as they are read.
type MeasureTable struct {
	Remarks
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
}

// Answer warns of the rows that are no words.
func (r *Measure) Answer(ctx context.Context, d *Dictionary) (*MeasureTable, error) {
	measurer, err := d.measurer()
	if err == nil {
		measurer, err = measurer.With(neighborhood.Options{Nearest: r.Nearest, Jobs: r.Jobs})
	}
	if err != nil {
		return nil, err
	}
	texts := append(d.splitWords(r.Words), r.Rows...)
	return &MeasureTable{d.checkRows(texts), func(yield func(MeasureRow, error) bool) {
		done := 0
		for measures, err := range measurer.All(ctx, texts) {
			row := r.row(measures)
			if _, noWord := errors.AsType[*index.WordError](err); noWord {
				row, err = MeasureRow{Word: Printable(texts[done])}, nil
			}
			if done++; r.Progress != nil && done%256 == 0 {
				r.Progress(done, len(texts))
			}
			if !yield(row, err) {
				return
			}
		}
	}}, nil
}

func (d *Dictionary) checkRows(texts []string) (remarks Remarks) {
	const mostNamed = 5
	bad := 0
	for i, text := range texts {
		if _, _, err := d.Index.Spell(text); err != nil {
			if bad++; bad <= mostNamed {
				remarks.warn(fmt.Sprintf("row %d has no measures: %v", i+1, err))
			}
		}
	}
	if bad > mostNamed {
		remarks.warn("in all, " + Plural(bad, "row") + " have no measures")
	}
	return remarks
}

func (r *Measure) row(m neighborhood.Measures) MeasureRow {
	listed := m.Rank > 0
	row := MeasureRow{
		Word: m.Word, Listed: listed, Rank: orNull(m.Rank, listed), N: &m.N, Added: &m.Added, Removed: &m.Removed,
		Density: new(len(m.Neighbors)), Transposed: &m.Transposed, Commoner: orNull(m.Commoner, listed), Clustering: &m.Clustering,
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
func (t *MeasureTable) WriteJSON(j *JSON) error {
	var failure error
	err := writeStream(j, func(yield func(MeasureRow) bool) {
		for row, err := range t.Rows {
			if failure = err; err != nil || !yield(row) {
				return
			}
		}
	})
	return cmp.Or(failure, err)
}
