package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"strconv"
	"sync/atomic"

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
		Description: `Reads FROM TO pairs, separated by a space, a tab or a comma, or the rows that puzzle
prints. Writes from, to, steps and ladder, separated by tabs, in the same order;
for no ladder, "-" and the reason.

Example:
  printf 'cold warm\nhead tail\n' | ladder batch`,
		Flags: flagsOf(request),
		Action: func(c *cli.Context) error {
			if c.NArg() > 1 {
				return misuse(c, "batch reads one file of pairs; for a single pair, use solve")
			}
			if err := exclusive(c, "steps", "json"); err != nil {
				return err
			}
			return runQuery(s, c, request, (*query).batch)
		},
	}
}

func (q *query) batch(request *answer.BatchRequest) error {
	answerLine, err := request.Answerer(q.dictionary)
	if err != nil {
		return err
	}
	input, name, err := q.openInput(cmp.Or(q.flags.Args().First(), "-"), `a pair a line, such as "cold warm"`)
	if err != nil {
		return err
	}
	defer input.Close()

	writeReply := writeBatchRow
	if q.wantsJSON() {
		writeReply = writeBatchJSON
	} else if request.Steps {
		writeReply = writeBatchSteps
	}
	var unlisted atomic.Int64
	err = q.runLines(name, input, lines.Stream{
		Jobs: request.Jobs,
		Slow: request.IsSlow(),
		Answer: func(ctx context.Context, out *bytes.Buffer, line string) error {
			reply, err := answerLine(ctx, line)
			writeReply(out, reply)
			if reply.Result.Unlisted {
				unlisted.Add(1)
			}
			return err
		},
	})
	if count := int(unlisted.Load()); count > 0 {
		q.warn(text.Plural(count, "pair") + " started from a word that is not in the dictionary")
	}
	return err
}

func writeBatchJSON(out *bytes.Buffer, reply answer.BatchReply) {
	_ = reply.WriteJSON(answer.JSON{Writer: out}) // a buffer cannot fail
}

func writeBatchSteps(out *bytes.Buffer, reply answer.BatchReply) {
	out.WriteString(strconv.Itoa(reply.Result.Steps))
	out.WriteByte('\n')
}

func writeBatchRow(out *bytes.Buffer, reply answer.BatchReply) {
	result := reply.Result
	if result.Found() {
		for _, cell := range []string{result.From, result.To, strconv.Itoa(result.Steps)} {
			out.WriteString(cell)
			out.WriteByte('\t')
		}
		for i, word := range result.Ladder {
			if i > 0 {
				out.WriteByte(' ')
			}
			out.WriteString(word)
		}
	} else {
		fmt.Fprintf(out, "%s\t%s\t-\t%s", text.Printable(result.From), text.Printable(result.To), result.Reason)
	}
	if reply.Ladders != "" {
		out.WriteByte('\t')
		out.WriteString(reply.Ladders)
	}
	out.WriteByte('\n')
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
