package main

import (
	"fmt"
	"iter"
	"maps"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/cells"
)

func measureCommand(s *session) *cli.Command {
	request := new(answer.MeasureRequest)
	return &cli.Command{
		Name:      "measure",
		Usage:     "tabulate Coltheart's N, OLD20 and other neighborhood measures",
		ArgsUsage: "[WORD...]",
		Description: `It writes a row for each word, listed or not, in order. With no words it reads
standard input. --input-format, --encoding, --column, --skip-lines, --extract and
--strict are for the list of --from if there is one.

Example:
  ladder measure cat trial blick --list`,
		Flags: flagsOf(request,
			&cli.StringFlag{Name: "from", Usage: "take the words from `LIST`, row by row", TakesFile: true},
			&cli.StringFlag{
				Name:      "counts",
				Usage:     "add measures of frequency, from the counts in `LIST`",
				TakesFile: true,
			},
			switchFlag("csv", "separate the columns by commas, not tabs")),
		Action: func(c *cli.Context) error {
			if err := exclusive(c, "csv", "json"); err != nil {
				return err
			}
			if c.NArg() > 0 && isSet(c, "from") {
				return misuse("measure takes words or --from, not both")
			}
			request.Rows = c.Args().Slice()
			rowsAreFromStdin := c.NArg() == 0 && !isSet(c, "from")
			s.layoutIsForRows = isSet(c, "from") || (rowsAreFromStdin && !isSet(c, "words"))
			return runQuery(s, c, request, (*query).measure)
		},
	}
}

func (q *query) measure(request *answer.MeasureRequest) error {
	if len(request.Rows) == 0 {
		rows, err := q.readRows()
		if err != nil {
			return err
		}
		request.Rows = rows
		q.warnOfUnknownPhonemes(q.dictionary.Index, rows)
	}
	if isSet(q.flags, "counts") {
		frequencies, err := q.readFrequencies()
		if err != nil {
			return err
		}
		request.Frequencies = frequencies
	}
	reply, err := request.Answer(q.ctx, q.dictionary)
	if err != nil {
		return err
	}
	reply.Rows = q.narrated(reply.Rows, len(request.Rows))
	columns := measureColumns(request, q.dictionary.Info.Spelling)
	return q.write(reply, func() error { return q.printMeasures(reply, columns, q.flags.Bool("csv")) })
}

// readRows returns the words to measure, from --from or standard input.
func (q *query) readRows() ([]string, error) {
	path := "-"
	if isSet(q.flags, "from") {
		path = q.flags.String("from")
	}
	source, err := q.sourceOf(path, "a word a line")
	if err != nil {
		return nil, err
	}
	options := dictionaries.Options{Spelling: q.dictionary.Info.Spelling, Reword: flagOfOption, Jobs: jobsOf(q.flags)}
	if q.layoutIsForRows {
		setLayout(q.flags, &options)
	}
	rows, report, err := dictionaries.Entries(q.ctx, options, source)
	if err != nil {
		return nil, err
	}
	// For a table this says which column was taken.
	q.say(fmt.Sprintf("%s: %s; %s", report.Name, report.Layout, text.Plural(len(rows), "row")))
	for _, note := range report.Notes {
		q.say(report.Name + ": " + note)
	}
	for _, reason := range slices.Sorted(maps.Keys(report.Skipped)) {
		tally := report.Skipped[reason]
		example := tally.Examples[0].Quoted
		q.say(fmt.Sprintf("%s: %d skipped as %s, such as %s", report.Name, tally.Count, reason, example))
	}
	return rows, nil
}

// narrated returns the same rows. As they are read it draws their progress, and at the end warns of the faulty ones.
func (q *query) narrated(rows iter.Seq2[answer.MeasureRow, error], total int) iter.Seq2[answer.MeasureRow, error] {
	const (
		mostNamed     = 5
		rowsPerRedraw = 256
	)
	return func(yield func(answer.MeasureRow, error) bool) {
		defer q.clearProgress()
		var faults []string
		done := 0
		for row, err := range rows {
			done++
			if row.Fault != nil {
				faults = append(faults, fmt.Sprintf("row %d has no measures: %v", done, row.Fault))
			}
			if done%rowsPerRedraw == 0 && !q.outIsTerminal { // on a terminal the rows themselves show it
				q.drawProgress("measuring", done, total)
			}
			if !yield(row, err) {
				return
			}
		}
		q.clearProgress()
		for _, fault := range faults[:min(len(faults), mostNamed)] {
			q.warn(fault)
		}
		if len(faults) > mostNamed {
			q.warn("in all, " + text.Plural(len(faults), "row") + " have no measures")
		}
	}
}

func (s *session) printMeasures(reply *answer.MeasureReply, columns []measureColumn, withCommas bool) error {
	headings := make([]cells.Cell, len(columns))
	for i, column := range columns {
		headings[i] = column.heading
	}
	separator := '\t'
	if withCommas {
		separator = ','
	}
	write := func(row []cells.Cell) error { return cells.WriteRow(s.out, separator, row...) }
	if s.outIsTerminal && !withCommas {
		write = func(row []cells.Cell) error { return s.drawMeasures(headings, row) }
	}
	if err := write(headings); err != nil {
		return err
	}
	row := make([]cells.Cell, len(headings))
	for measures, err := range reply.Rows {
		if err != nil {
			return err
		}
		for i, column := range columns {
			row[i] = column.cell(&measures)
		}
		if err := write(row); err != nil {
			return err
		}
	}
	return nil
}

// drawMeasures pads a row's cells to fixed widths, so that it need not wait for the others.
func (s *session) drawMeasures(headings, row []cells.Cell) error {
	fmt.Fprintf(s.out, "%-12s", row[0])
	for i := 1; i < len(row); i++ {
		fmt.Fprintf(s.out, " %*s", max(len(headings[i]), 4), row[i])
	}
	_, err := fmt.Fprintln(s.out)
	return err
}

// readFrequencies reads the list of --counts.
func (q *query) readFrequencies() (*dictionaries.Frequencies, error) {
	source, err := q.sourceOf(q.flags.String("counts"), "a word and its count a line")
	if err != nil {
		return nil, err
	}
	options := dictionaries.Options{Spelling: q.dictionary.Info.Spelling, Reword: flagOfOption}
	options.Spelling.SkipCapitalized = false
	frequencies, report, err := dictionaries.ReadFrequencies(q.ctx, options, source)
	if err != nil {
		const remedy = "the list of --counts takes no flags, so save it as UTF-8, with a word and a count a line"
		return nil, dictionaries.WithRemedy(err, remedy)
	}
	q.printReport(report)
	return frequencies, nil
}
