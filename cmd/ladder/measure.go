package main

import (
	"encoding/csv"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

func measureCommand(s *session) *cli.Command {
	request := new(answer.Measure)
	return &cli.Command{
		Name:      "measure",
		Usage:     "tabulate Coltheart's N, OLD20 and other neighborhood measures",
		ArgsUsage: "[WORD...]",
		Description: `It writes a row for each word, listed or not, in order. With no words it reads
standard input. --input-format, --encoding, --column, --extract and --strict are
for the list of --from if there is one.

Example:
  ladder measure cat trial blick --list`,
		Flags: flagsOf(request,
			&cli.StringFlag{Name: "from", Usage: "take the words from `LIST`, row by row", TakesFile: true},
			switchFlag("csv", "separate the columns by commas, not tabs")),
		Action: func(c *cli.Context) error { return s.measure(c, request) },
	}
}

func (s *session) measure(c *cli.Context, request *answer.Measure) error {
	if err := exclusive(c, []string{"csv", "json"}); err != nil {
		return err
	}
	if request.Rows = c.Args().Slice(); c.NArg() > 0 && isSet(c, "from") {
		return misuse(c, "measure takes words or --from, not both")
	}
	s.shapeIsForRows = isSet(c, "from") || c.NArg() == 0 && !isSet(c, "words")
	request.Progress = func(done, total int) {
		if !s.outIsTerminal { // where the rows themselves show it
			s.drawProgress("measuring", done, total)
		}
	}
	defer s.clearProgress()
	return s.withRequest(c, request, func(d *answer.Dictionary) (err error) {
		if c.NArg() == 0 {
			if request.Rows, err = s.readRows(c, d.Index.Info().Spelling); err != nil {
				return err
			}
		}
		table, err := request.Answer(c.Context, d)
		if err != nil {
			return err
		}
		return s.deliver(c, table, func() error { return s.printMeasures(table, c.Bool("csv"), request.List) })
	})
}

func (s *session) readRows(c *cli.Context, rules spelling.Rules) ([]string, error) {
	path := "-"
	if isSet(c, "from") {
		path = c.String("from")
	}
	source, err := s.source(path)
	if err != nil {
		return nil, err
	}
	options := dictionaries.Options{Spelling: rules, Jobs: jobsOf(c)}
	if s.shapeIsForRows {
		setShape(c, &options)
	}
	rows, report, err := dictionaries.Entries(c.Context, options, source)
	if err == nil { // for a table this says which column was taken
		s.say(fmt.Sprintf("%s: %s; %s", report.Name, report.Shape, answer.Plural(len(rows), "row")))
	}
	for _, note := range report.Notes {
		s.say(report.Name + ": " + note)
	}
	for _, reason := range slices.Sorted(maps.Keys(report.Skipped)) {
		tally := report.Skipped[reason]
		s.say(fmt.Sprintf("%s: %d skipped as %s, such as %s", report.Name, tally.Count, reason, tally.Examples[0].Quoted))
	}
	return rows, err
}

func (s *session) printMeasures(table *answer.MeasureTable, withCommas, withNeighbors bool) error {
	out := csv.NewWriter(s.out)
	defer out.Flush() // s.out keeps a failure
	if !withCommas {
		out.Comma = '\t'
	}
	write := func(cells ...string) error {
		if !withNeighbors {
			cells = cells[:len(cells)-1]
		}
		if s.outIsTerminal && !withCommas {
			return s.drawMeasures(cells)
		}
		return out.Write(cells)
	}
	if err := write(measureColumns()...); err != nil {
		return err
	}
	for r, err := range table.Rows {
		if err == nil {
			err = write(textCell(r.Word), truthCell(r.Listed), countCell(r.Rank), countCell(r.N), countCell(r.Added), countCell(r.Removed), countCell(r.Density),
				countCell(r.Transposed), countCell(r.Commoner), decimalCell(r.Clustering), decimalCell(r.OLD20), textCell(strings.Join(r.Neighbors, " ")))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func measureColumns() []string {
	return strings.Fields("word listed rank n added removed density transposed commoner clustering old20 neighbors")
}

// drawMeasures pads a row's cells to fixed widths, so that it need not wait for the others.
func (s *session) drawMeasures(cells []string) error {
	fmt.Fprintf(s.out, "%-12s", cells[0])
	for i, name := range measureColumns()[1:len(cells)] {
		fmt.Fprintf(s.out, " %*s", max(len(name), 4), cells[i+1])
	}
	_, err := fmt.Fprintln(s.out)
	return err
}
