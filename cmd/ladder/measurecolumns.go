package main

import (
	"slices"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/dictionaries/cells"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A measureColumn is one of the table of measures.
type measureColumn struct {
	heading cells.Cell
	applies bool
	cell    func(*answer.MeasureRow) cells.Cell
}

// measureColumns returns those that the index and the request call for.
func measureColumns(request *answer.MeasureRequest, rules spelling.Rules) []measureColumn {
	type row = *answer.MeasureRow
	hasCounts := request.Frequencies != nil
	columns := []measureColumn{
		{"word", true, func(r row) cells.Cell { return typedCell(r.Word) }},
		{"listed", true, func(r row) cells.Cell { return truthCell(r.Listed) }},
		{"rank", true, func(r row) cells.Cell { return countCell(r.Rank) }},
		{"n", true, func(r row) cells.Cell { return countCell(r.N) }},
		{"added", true, func(r row) cells.Cell { return countCell(r.Added) }},
		{"removed", true, func(r row) cells.Cell { return countCell(r.Removed) }},
		{"density", true, func(r row) cells.Cell { return countCell(r.Density) }},
		{"transposed", true, func(r row) cells.Cell { return countCell(r.Transposed) }},
		{"commoner", true, func(r row) cells.Cell { return countCell(r.Commoner) }},
		{"clustering", true, func(r row) cells.Cell { return decimalCell(r.Clustering) }},
		{"old20", !rules.Sounds, func(r row) cells.Cell { return decimalCell(r.OLD20) }},
		{"pld20", rules.Sounds, func(r row) cells.Cell { return decimalCell(r.PLD20) }},
		{"neighbors", request.List, func(r row) cells.Cell { return wordsCell(r.Neighbors) }},
		{"letters", rules.HasForms(), func(r row) cells.Cell { return wordsCell(r.Letters) }},
		{"homophones", rules.Sounds, func(r row) cells.Cell { return countCell(r.Homophones) }},
		{"phonographic", rules.Sounds, func(r row) cells.Cell { return countCell(r.Phonographic) }},
		{"zipf", hasCounts, func(r row) cells.Cell { return decimalCell(r.Zipf) }},
		{"neighbor_zipf", hasCounts, func(r row) cells.Cell { return decimalCell(r.NeighborZipf) }},
		{"weighted_density", hasCounts, func(r row) cells.Cell { return decimalCell(r.WeightedDensity) }},
	}
	return slices.DeleteFunc(columns, func(c measureColumn) bool { return !c.applies })
}
