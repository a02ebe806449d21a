package dictionaries

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/internal/shape"
)

// measure reads the numbers beside the kept entries of the current list.
func (c *collector) measure(layout shape.Layout, numbers []string) error {
	source := c.current()
	if layout.Measure == shape.ByUnnamedCount && shape.CountsRows(numbers) {
		source.note("its numbers count the rows, so they were not taken as commonness")
		return nil
	}
	values, err := shape.Numbers(numbers, cmp.Or(shape.Decimal(c.options.Decimal), layout.Decimal), layout.Separator)
	if err != nil {
		return err
	}
	if layout.Measure == shape.ByUnnamedCount && shape.CouldBeRanks(numbers) {
		source.note(`its numbers were taken as counts, higher being commoner; if they are ranks, head their column "rank"`)
	}
	if layout.Measure == shape.ByRank && slices.Contains(values, 0) {
		source.note("its ranks start from 0, so 1 was added to each")
		for i := range values {
			values[i]++
		}
	}
	source.values, source.holdsRanks = values, layout.Measure == shape.ByRank
	unusable := func(value float64) bool {
		return math.IsNaN(value) || source.holdsRanks && (value < 1 || value > math.MaxInt32 || value != math.Trunc(value))
	}
	first := slices.IndexFunc(values, unusable)
	if first < 0 {
		return nil
	}
	line := int(c.lines[int(source.first)+first])
	if c.options.Strict || source.holdsRanks && !math.IsNaN(values[first]) {
		kind := "count"
		if source.holdsRanks {
			kind = "rank, which is a whole number, and not negative"
		}
		return &shape.LineError{Line: line, Err: fmt.Errorf("%s is not a %s; --count-column none ignores the column", shape.Quote(numbers[first]), kind)}
	}
	missing := 0
	for i, value := range values {
		if unusable(value) {
			values[i] = math.NaN()
			missing++
		}
	}
	source.note(fmt.Sprintf("entries with no usable number rank last: %d, the first %s on line %d", missing, shape.Quote(numbers[first]), line))
	return nil
}
