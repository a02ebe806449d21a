package answer

import (
	"context"
	"iter"
	"math"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/neighborhood"
)

// A MeasureRequest asks for the neighbourhood measures of some words.
type MeasureRequest struct {
	noConflicts
	// Words are split at commas, and Rows are taken as they are.
	Words, Rows    []string
	Nearest, Jobs  int
	List, Distinct bool
	// Frequencies comes from a file, so no parameter sets it.
	Frequencies *dictionaries.Frequencies
}

// Params implements [Request].
func (r *MeasureRequest) Params() []param.Param {
	return []param.Param{
		param.Count(&r.Nearest, "nearest", "take old20 from the `K` nearest words", "20"),
		param.Switch(&r.List, "list", "add the neighbors themselves"),
		param.Switch(&r.Distinct, "distinct", "count each form once, and not each of its spellings"),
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
	*SpellingMeasures
	Neighbors []string `json:"neighbors,omitzero"`
	Letters   []string `json:"letters,omitzero"`
	*SoundMeasures
	*FrequencyMeasures
	// Fault says why a row has no measures, if it has none.
	Fault error `json:"-"`
}

// SpellingMeasures are in a row unless the index is of sounds.
type SpellingMeasures struct {
	OLD20 *float64 `json:"old20"`
}

// SoundMeasures are in a row if it is.
type SoundMeasures struct {
	PLD20        *float64 `json:"pld20"`
	Homophones   *int     `json:"homophones"`
	Phonographic *int     `json:"phonographic"`
}

// FrequencyMeasures are in a row if the request has frequencies.
type FrequencyMeasures struct {
	Zipf            *float64 `json:"zipf"`
	NeighborZipf    *float64 `json:"neighbor_zipf"`
	WeightedDensity *float64 `json:"weighted_density"`
}

// Answer answers the request.
func (r *MeasureRequest) Answer(ctx context.Context, d *loaded.Dictionary) (*MeasureReply, error) {
	measurer, err := d.Measurer()
	if err != nil {
		return nil, err
	}
	measurer, err = measurer.With(neighborhood.Options{
		Nearest:     r.Nearest,
		Jobs:        r.Jobs,
		Distinct:    r.Distinct,
		Frequencies: r.Frequencies,
	})
	if err != nil {
		return nil, err
	}
	texts := append(d.SplitWords(r.Words), r.Rows...)
	rows := func(yield func(MeasureRow, error) bool) {
		done := 0
		for measures, err := range measurer.All(ctx, texts) {
			row := r.blankRow(d)
			if index.IsNoWord(err) {
				row.Word = text.Printable(texts[done])
				row.Fault = err
				err = nil
			} else {
				row.fill(measures, r.List)
			}
			done++
			if !yield(row, err) {
				return
			}
		}
	}
	return &MeasureReply{Rows: rows}, nil
}

// blankRow returns a row with the columns that the request and the index call for.
func (r *MeasureRequest) blankRow(d *loaded.Dictionary) MeasureRow {
	var row MeasureRow
	if d.Info.Spelling.Sounds {
		row.SoundMeasures = new(SoundMeasures)
	} else {
		row.SpellingMeasures = new(SpellingMeasures)
	}
	if r.Frequencies != nil {
		row.FrequencyMeasures = new(FrequencyMeasures)
	}
	return row
}

func (row *MeasureRow) fill(m neighborhood.Measures, withNeighbors bool) {
	row.Word = m.Word
	row.Listed = m.Rank > 0
	row.Rank = orNull(m.Rank, row.Listed)
	row.N = &m.N
	row.Added = &m.Added
	row.Removed = &m.Removed
	row.Density = new(len(m.Neighbors))
	row.Transposed = &m.Transposed
	row.Commoner = orNull(m.Commoner, row.Listed)
	row.Clustering = &m.Clustering
	row.Letters = m.Letters
	if withNeighbors {
		row.Neighbors = m.Neighbors
	}
	if row.SoundMeasures == nil {
		row.OLD20 = unlessNaN(m.OLD20)
	} else {
		row.PLD20 = unlessNaN(m.OLD20)
		row.Homophones = &m.Homophones
		row.Phonographic = orNull(m.Phonographic, !spelling.IsPronunciation(m.Word))
	}
	if row.FrequencyMeasures != nil {
		row.Zipf = unlessNaN(m.Zipf)
		row.NeighborZipf = unlessNaN(m.NeighborZipf)
		row.WeightedDensity = &m.WeightedDensity
	}
}

func unlessNaN(number float64) *float64 {
	if math.IsNaN(number) {
		return nil
	}
	return &number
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
