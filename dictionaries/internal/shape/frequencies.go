package shape

import (
	"slices"
	"strings"
)

func isZipfHeading(heading string) bool {
	return strings.Contains(strings.ToLower(heading), "zipf") && !mentions(heading, "rank")
}

// frequencyColumn returns the column that [Options.Frequencies] prefers, and what its numbers are.
// That is one of Zipf values, or else one of plain counts. It is -1 if the header has neither.
func frequencyColumn(header []string, wordColumn int) (int, NumberKind) {
	if column := slices.IndexFunc(header, isZipfHeading); column >= 0 && column != wordColumn {
		return column, Zipf
	}
	plain := slices.Clone(header)
	for column := range plain {
		if column != wordColumn && numberKindUnder(header, column) != Count {
			plain[column] = ""
		}
	}
	return bestCountHeading(plain, wordColumn), Count
}
