// Package roles says which column of a table has what its caller wants, such as the words or their counts.
//
// A role goes to the column that the user named, or else to a known heading, or else to the only
// column that fits. Otherwise the table is refused, with the option that would decide.
package roles

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
	"github.com/wordladder/wordladder/dictionaries/internal/records"
)

// None is the position of a role that no column has.
const None = -1

// A Role is something that a column may hold.
type Role struct {
	// Name is for messages, such as "words".
	Name string
	// Option names a column, and Named is what the user gave it: a heading, a number from 1, or nothing.
	Option advice.Option
	Named  string
	// Rate returns how well a column's heading suits the role, or 0.
	Rate func(Column) int
	// Fits has tests of a column with no such heading. It must pass the first.
	// Each of the others rules out the columns that fail it, unless all do.
	Fits []func(Column) bool
}

// A Column is a sample of one.
type Column struct {
	Position int
	// Heading is empty if there is none. IsHeaded is then still set if the table has a header.
	Heading  string
	IsHeaded bool
	// Cells are trimmed, and none is empty.
	Cells []string
}

// Label returns the column as a message shows it.
func (c Column) Label() string {
	if c.Heading == "" {
		return "column " + strconv.Itoa(c.Position+1)
	}
	return records.Quote(c.Heading)
}

// Assign returns the column of a role, whose Position may be None. No later role can have that column.
func (t *Table) Assign(role Role) (Column, error) {
	candidates, err := t.candidatesFor(role)
	switch {
	case err != nil || len(candidates) == 0:
		return Column{Position: None}, err
	case len(candidates) > 1:
		problem := fmt.Errorf("columns %d and %d both look like %s", candidates[0].Position+1,
			candidates[1].Position+1, role.Name)
		return Column{Position: None}, advice.Refuse(0, problem, "choose one with %v", role.Option)
	}
	t.taken = append(t.taken, candidates[0].Position)
	return candidates[0], nil
}

// Free returns the columns that have no role.
func (t *Table) Free() []Column {
	return slices.DeleteFunc(slices.Clone(t.columns), func(c Column) bool {
		return slices.Contains(t.taken, c.Position)
	})
}

func (t *Table) candidatesFor(role Role) ([]Column, error) {
	if role.Named != "" {
		column, err := t.named(role)
		return []Column{column}, err
	}
	if headed := bestHeaded(t.Free(), role); len(headed) > 0 || len(role.Fits) == 0 {
		return headed, nil
	}
	candidates := passing(t.Free(), role.Fits[0])
	for _, fits := range role.Fits[1:] {
		if fitter := passing(candidates, fits); len(fitter) > 0 {
			candidates = fitter
		}
	}
	return candidates, nil
}

func passing(columns []Column, test func(Column) bool) []Column {
	return slices.DeleteFunc(slices.Clone(columns), func(c Column) bool { return !test(c) })
}

// bestHeaded returns the first column with the best heading, and any other that has the very same.
func bestHeaded(columns []Column, role Role) []Column {
	var best []Column
	for _, column := range columns {
		switch rating := role.Rate(column); {
		case rating == 0:
		case best == nil || rating > role.Rate(best[0]):
			best = []Column{column}
		case strings.EqualFold(column.Heading, best[0].Heading):
			best = append(best, column)
		}
	}
	return best
}

func (t *Table) named(role Role) (Column, error) {
	position := slices.IndexFunc(t.columns, func(c Column) bool { return records.IsNamed(c.Heading, role.Named) })
	if number, err := strconv.Atoi(role.Named); err == nil {
		position = number - 1
	}
	given := role.Option.Set(role.Named)
	switch {
	case position < 0 || position >= len(t.columns):
		var labels []string
		for _, column := range t.columns[:min(len(t.columns), 12)] {
			labels = append(labels, column.Label())
		}
		return Column{}, advice.Errorf("%v: there is no such column; it has %s", given, strings.Join(labels, ", "))
	case slices.Contains(t.taken, position):
		return Column{}, advice.Errorf("%v: that column holds something else; choose another", given)
	}
	return t.columns[position], nil
}
