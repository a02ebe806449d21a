package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/lines"
	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/dictionaries/cells"
	"github.com/wordladder/wordladder/search"
)

func neighborsCommand(s *session) *cli.Command {
	request := new(answer.NeighborsRequest)
	return &cli.Command{
		Name:      "neighbors",
		Aliases:   []string{"neighbours"},
		Usage:     "list or count the words one step away",
		ArgsUsage: "WORD",
		Description: `With --count it takes any number of words, or one a line from standard input, and
counts those made by changing, adding and removing a letter. Anagram moves add a column.

Examples:
  ladder neighbors cold --toward warm
  ladder neighbors cold --by-pattern
  ladder neighbors --count cat dog blick`,
		Flags: flagsOf(request),
		Action: func(c *cli.Context) error {
			request.Words = c.Args().Slice()
			if c.Bool("count") {
				return runQuery(s, c, request, (*query).countNeighbors)
			}
			return runQuery(s, c, request, (*query).neighbors)
		},
	}
}

func (q *query) neighbors(request *answer.NeighborsRequest) error {
	reply, err := request.Answer(q.ctx, q.dictionary)
	if err != nil {
		return err
	}
	if request.Toward != nil {
		q.warnOfStart(reply.Hints.Result)
		if err := q.print(reply, func() { q.printDistances(reply.Hints.Neighbors) }); err != nil {
			return err
		}
		return q.noIfNoLadder(reply.Hints.Result)
	}
	word := request.Words[0]
	q.warnOfTypedStart(word)
	printReply := func() error { return q.printWords(slices.Values(reply.Words)) }
	if request.ByPattern {
		printReply = func() error {
			q.printPatterns(reply.Patterns)
			return nil
		}
	}
	if err := q.write(reply, printReply); err != nil {
		return err
	}
	if err := q.noIfNoSound(word); err != nil {
		return err
	}
	hasAny := len(reply.Words) > 0 || slices.ContainsFunc(reply.Patterns, func(p search.Pattern) bool {
		return len(p.Words) > 0
	})
	return q.noIfNoWords(hasAny, fmt.Sprintf("%q has no neighbors", word))
}

func (s *session) printPatterns(patterns []search.Pattern) {
	for _, pattern := range patterns {
		s.printRow(cells.Text(pattern.Pattern), wordsCell(pattern.Words))
	}
}

// countNeighbors takes its words one a line, so that there may be any number of them.
func (q *query) countNeighbors(request *answer.NeighborsRequest) error {
	solver, err := request.Solver(q.dictionary)
	if err != nil {
		return err
	}
	name := "arguments"
	var input io.Reader = strings.NewReader(strings.Join(request.Words, "\n"))
	if len(request.Words) == 0 {
		input, name, err = q.openInput("-", "a word a line")
		if err != nil {
			return err
		}
	}
	writeCount := writeCountJSON
	if !q.wantsJSON() {
		header := []cells.Cell{"word", "changed", "added", "removed"}
		if request.Moves.Rearranges() {
			header = append(header, "rearranged")
		}
		writeCount = func(out *bufio.Writer, count search.NeighborCount, isWord bool) {
			writeCountRow(out, count, isWord, len(header))
		}
		q.printRow(header...)
	}
	return q.runLines(name, input, lines.Stream{
		Answer: func(_ context.Context, out *bufio.Writer, word string) error {
			count, err := solver.CountNeighbors(word)
			if err != nil {
				count.Word = text.Printable(word)
			}
			writeCount(out, count, err == nil)
			return err
		},
	})
}

// writeCountRow ignores errors, since a buffer cannot fail.
func writeCountRow(out *bufio.Writer, count search.NeighborCount, isWord bool, columns int) {
	row := []cells.Cell{cells.Text(count.Word)}
	if isWord {
		row = append(row, cells.Int(count.Changed), cells.Int(count.Added), cells.Int(count.Removed))
	}
	if count.Rearranged != nil {
		row = append(row, cells.Int(*count.Rearranged))
	}
	for len(row) < columns {
		row = append(row, noAnswer)
	}
	_ = writeRow(out, row...)
}

// writeCountJSON ignores errors, since a buffer cannot fail.
func writeCountJSON(out *bufio.Writer, count search.NeighborCount, isWord bool) {
	if isWord {
		_ = answer.WriteValue(out, count)
	} else {
		_ = answer.WriteValue(out, map[string]string{"word": count.Word, "reason": string(answer.BadLine)})
	}
}
