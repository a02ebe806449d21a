package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/search"
)

const badLine search.Reason = "bad-line"

func batchCommand(s *session) *cli.Command {
	return &cli.Command{
		Name:      "batch",
		Usage:     "solve many pairs, one a line",
		ArgsUsage: "[FILE]",
		Description: `Reads FROM TO pairs, separated by a space, a tab or a comma. Writes from, to, steps
and ladder, separated by tabs, in the same order; for no ladder, "-" and the reason.

Example:
  printf 'cold warm\nhead tail\n' | ladder batch`,
		Flags: gameFlags(append(ladderFlags(), jobsFlag())...),
		Before: func(c *cli.Context) error {
			if c.NArg() > 1 {
				return misuse(c, "batch reads one file of pairs; for a single pair, use solve")
			}
			return exclusive(c, ladderConflicts()...)
		},
		Action: s.withGame(anyWords, batch),
	}
}

func batch(c *cli.Context, g game) error {
	path := cmp.Or(c.Args().First(), "-")
	if path == "-" {
		stdin, err := g.session.takeStdin(`a pair a line, such as "cold warm"`)
		if err != nil {
			return err
		}
		return answerPairs(c, g, "stdin", stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return answerPairs(c, g, path, file)
}

func answerPairs(c *cli.Context, g game, name string, input io.Reader) error {
	find, write := g.finder(c), writeRow
	if c.Bool("steps") {
		write = writeSteps
	} else if c.Bool("json") {
		write = func(out *bytes.Buffer, r search.Result) { _ = writeJSON(out, toJSON(r)) } // a buffer cannot fail
	}
	var unlisted atomic.Int64
	allowed := g.index.Info().Spelling.Allow
	st := stream{name: name, jobs: c.Int("jobs"), linesPerBlock: fastBlock}
	if c.String("algorithm") == string(search.Naive) {
		st.linesPerBlock = 1
	}
	st.answer = func(ctx context.Context, out *bytes.Buffer, line string) error {
		var result search.Result
		from, to, err := splitPair(line, allowed)
		if err == nil {
			result, err = find(ctx, from, to)
		}
		if isBadLine(err) {
			result = search.Result{From: from, To: to, Reason: badLine}
		} else if err != nil {
			return err
		}
		if write(out, result); result.Unlisted {
			unlisted.Add(1)
		}
		return err
	}
	err := g.session.runStream(c.Context, input, st)
	if count := int(unlisted.Load()); count > 0 {
		g.session.warn("warning: " + plural(count, "pair") + " started from a word that is not in the dictionary")
	}
	return err
}

// splitPair leaves a word its quotation marks and commas, if those are allowed as letters.
func splitPair(line, allowed string) (from, to string, err error) {
	separators := " \t,"
	if strings.Contains(allowed, ",") && strings.ContainsAny(line, " \t") {
		separators = " \t"
	}
	var words [2]string
	count := 0
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return r <= ',' && strings.ContainsRune(separators, r) }) {
		if !strings.Contains(allowed, `"`) {
			word = strings.Trim(word, `"`)
		}
		if count < len(words) {
			words[count] = word
		}
		count++
	}
	if count != len(words) {
		err = badLineError(fmt.Sprintf("expected two words, found %.48q", line))
	}
	return words[0], words[1], err
}

func writeSteps(out *bytes.Buffer, r search.Result) {
	out.Write(append(strconv.AppendInt(out.AvailableBuffer(), int64(r.Steps), 10), '\n'))
}

func writeRow(out *bytes.Buffer, r search.Result) {
	if !r.Found() {
		fmt.Fprintf(out, "%s\t%s\t-\t%s\n", printable(r.From), printable(r.To), r.Reason)
		return
	}
	row := append(append(out.AvailableBuffer(), r.From...), '\t')
	row = append(append(row, r.To...), '\t')
	row = append(strconv.AppendInt(row, int64(r.Steps), 10), '\t')
	for _, word := range r.Ladder {
		row = append(append(row, word...), ' ')
	}
	row[len(row)-1] = '\n'
	out.Write(row)
}
