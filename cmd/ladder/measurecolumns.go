package main

import (
	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/dictionaries/cells"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// measureHeadings returns the headings of measure's table, which depend on the index and on what was asked for.
func measureHeadings(request *answer.MeasureRequest, rules spelling.Rules) []cells.Cell {
	headings := []cells.Cell{
		"word", "listed", "rank", "n", "added", "removed", "density", "transposed", "commoner", "clustering",
	}
	if rules.Sounds {
		headings = append(headings, "pld20")
	} else {
		headings = append(headings, "old20")
	}
	if request.List {
		headings = append(headings, "neighbors")
	}
	if rules.HasForms() {
		headings = append(headings, "letters")
	}
	if rules.Sounds {
		headings = append(headings, "homophones", "phonographic")
	}
	if request.Frequencies != nil {
		headings = append(headings, "zipf", "neighbor_zipf", "weighted_density")
	}
	return headings
}

// measureCell returns a row's cell under one of those headings.
func measureCell(r *answer.MeasureRow, heading cells.Cell) cells.Cell {
	return measureCells[heading](r)
}

var measureCells = map[cells.Cell]func(r *answer.MeasureRow) cells.Cell{
	"word":             func(r *answer.MeasureRow) cells.Cell { return typedCell(r.Word) },
	"listed":           func(r *answer.MeasureRow) cells.Cell { return truthCell(r.Listed) },
	"rank":             func(r *answer.MeasureRow) cells.Cell { return countCell(r.Rank) },
	"n":                func(r *answer.MeasureRow) cells.Cell { return countCell(r.N) },
	"added":            func(r *answer.MeasureRow) cells.Cell { return countCell(r.Added) },
	"removed":          func(r *answer.MeasureRow) cells.Cell { return countCell(r.Removed) },
	"density":          func(r *answer.MeasureRow) cells.Cell { return countCell(r.Density) },
	"transposed":       func(r *answer.MeasureRow) cells.Cell { return countCell(r.Transposed) },
	"commoner":         func(r *answer.MeasureRow) cells.Cell { return countCell(r.Commoner) },
	"clustering":       func(r *answer.MeasureRow) cells.Cell { return decimalCell(r.Clustering) },
	"old20":            func(r *answer.MeasureRow) cells.Cell { return decimalCell(r.OLD20) },
	"pld20":            func(r *answer.MeasureRow) cells.Cell { return decimalCell(r.PLD20) },
	"neighbors":        func(r *answer.MeasureRow) cells.Cell { return wordsCell(r.Neighbors) },
	"letters":          func(r *answer.MeasureRow) cells.Cell { return wordsCell(r.Letters) },
	"homophones":       func(r *answer.MeasureRow) cells.Cell { return countCell(r.Homophones) },
	"phonographic":     func(r *answer.MeasureRow) cells.Cell { return countCell(r.Phonographic) },
	"zipf":             func(r *answer.MeasureRow) cells.Cell { return decimalCell(r.Zipf) },
	"neighbor_zipf":    func(r *answer.MeasureRow) cells.Cell { return decimalCell(r.NeighborZipf) },
	"weighted_density": func(r *answer.MeasureRow) cells.Cell { return decimalCell(r.WeightedDensity) },
}
