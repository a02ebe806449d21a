package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"sync/atomic"

	"github.com/wordladder/wordladder/dictionaries/cells"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/lines"
	"github.com/wordladder/wordladder/cmd/internal/text"
)

func batchCommand(s *session) *cli.Command {
	request := new(answer.BatchRequest)
	return &cli.Command{
		Name:      "batch",
		Usage:     "solve many pairs, one a line",
		ArgsUsage: "[FILE]",
		Description: `Reads FROM TO pairs, as a person or a spreadsheet writes them, or the rows that puzzle
prints. Writes from, to, steps and ladder, separated by tabs, in the same order;
for no ladder, "-" and the reason.

Example:
  printf 'cold warm\nhead tail\n' | ladder batch`,
		Flags: flagsOf(request),
		Action: func(c *cli.Context) error {
			if c.NArg() > 1 {
				return misuse("batch reads one file of pairs; for a single pair, use solve")
			}
			if err := exclusive(c, "steps", "json"); err != nil {
				return err
			}
			return runQuery(s, c, request, (*query).batch)
		},
	}
}

func (q *query) batch(request *answer.BatchRequest) error {
	writeReply := writeBatchRow
	if q.wantsJSON() {
		writeReply = answer.WriteBatchJSON
	} else if request.Steps {
		writeReply = writeBatchSteps
	}
	var unlisted atomic.Int64
	stream, err := request.Stream(q.dictionary, func(out *bufio.Writer, reply answer.BatchReply) {
		writeReply(out, reply)
		if reply.Result.Unlisted {
			unlisted.Add(1)
		}
	})
	if err != nil {
		return err
	}
	input, name, err := q.openInput(cmp.Or(q.flags.Args().First(), "-"), `a pair a line, such as "cold warm"`)
	if err != nil {
		return err
	}
	defer input.Close()

	err = q.runLines(name, input, stream)
	if count := int(unlisted.Load()); count > 0 {
		q.warn(text.Plural(count, "pair") + " started from a word that is not in the dictionary")
	}
	return err
}

func writeBatchSteps(out *bufio.Writer, reply answer.BatchReply) {
	_ = writeRow(out, cells.Int(reply.Result.Steps)) // a buffer cannot fail
}

func writeBatchRow(out *bufio.Writer, reply answer.BatchReply) {
	result := reply.Result
	row := make([]cells.Cell, 0, 5)
	if result.Found() {
		row = append(row, cells.Text(result.From), cells.Text(result.To))
		row = append(row, cells.Int(result.Steps), wordsCell(result.Ladder))
	} else {
		row = append(row, typedCell(result.From), typedCell(result.To))
		row = append(row, noAnswer, cells.Cell(result.Reason))
	}
	if reply.Ladders != "" {
		row = append(row, cells.Cell(reply.Ladders))
	}
	_ = writeRow(out, row...) // a buffer cannot fail
}

// runLines prints the answer to each line of an input as soon as it is known. Any bad line is an error at the end.
func (q *query) runLines(name string, input io.Reader, stream lines.Stream) error {
	stream.MayBlock = true
	stream.Write = func(answers lines.Answers) error {
		_, _ = q.out.Write(answers.Text) // Flush reports the failure
		for _, complaint := range answers.Complaints {
			q.complain(name + ":" + complaint)
		}
		return q.out.Flush()
	}
	badLines, err := stream.Run(q.ctx, input)
	if err == nil && badLines > 0 {
		return fmt.Errorf("%s: %s", name, text.Plural(badLines, "bad line"))
	}
	return err
}
