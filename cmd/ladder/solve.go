package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/dictionaries/cells"
	"github.com/wordladder/wordladder/search"
)

func solveCommand(s *session) *cli.Command {
	request := new(answer.SolveRequest)
	return &cli.Command{
		Name:      "solve",
		Usage:     "find a shortest ladder between two words",
		ArgsUsage: "FROM TO",
		Description: `Of several shortest ladders it gives the one with the commonest words.

Examples:
  ladder solve cold warm
  ladder solve winter summer --familiar
  ladder solve cat coast --moves edit --all`,
		Flags: flagsOf(request),
		Action: func(c *cli.Context) error {
			if err := wantWords(c, 2); err != nil {
				return err
			}
			for _, format := range []string{"steps", "dot"} {
				if err := exclusive(c, format, "json"); err != nil {
					return err
				}
			}
			request.From = c.Args().Get(0)
			request.To = c.Args().Get(1)
			return runQuery(s, c, request, (*query).solve)
		},
	}
}

func (q *query) solve(request *answer.SolveRequest) error {
	reply, err := request.Answer(q.ctx, q.dictionary)
	if err != nil {
		return err
	}
	q.warnOfStart(reply.Result)
	q.noteSharedForm(reply.Result)
	err = q.write(reply, func() error {
		if err := q.printSolution(request, reply); err != nil {
			return err
		}
		return q.printLevels(reply.Levels)
	})
	if err != nil {
		return err
	}
	return q.noIfNoLadder(reply.Result)
}

func (q *query) printSolution(request *answer.SolveRequest, reply *answer.SolveReply) error {
	switch {
	case request.Dot:
		return reply.Ladders.WriteDOT(q.out)
	case request.Count:
		_, err := fmt.Fprintln(q.out, reply.Ladders.Count())
		return err
	case request.Steps:
		_, err := fmt.Fprintln(q.out, reply.Result.Steps)
		return err
	case !reply.Result.Found():
		return nil
	case q.outIsTerminal && !request.All:
		q.drawLadder(reply.Result.Ladder, q.dictionary.LettersOfEach(reply.Result.Ladder))
		return q.offerFamiliar(request, reply.Result.Ladder)
	}
	for result := range reply.Each() {
		if _, err := fmt.Fprintln(q.out, strings.Join(result.Ladder, " ")); err != nil {
			return err
		}
	}
	return nil
}

// offerFamiliar names a ladder's rarest word, if that is in the rarer half and --familiar would do without it.
func (q *query) offerFamiliar(request *answer.SolveRequest, ladder []string) error {
	if request.Familiar {
		return nil
	}
	rarest := ""
	worstRank := max(q.dictionary.Info.WorstRank/2, 1)
	for i := 1; i < len(ladder)-1; i++ {
		word, _ := q.dictionary.Index.Lookup(ladder[i]) // the search has just read it
		if word.Rank > worstRank {
			rarest = word.Word
			worstRank = word.Rank
		}
	}
	if rarest == "" {
		return nil
	}
	avoids, err := request.FamiliarAvoids(q.ctx, q.dictionary, rarest)
	if avoids {
		q.say(fmt.Sprintf("%q is a rare word; --familiar keeps to commoner ones", rarest))
	}
	return err
}

func (s *session) printLevels(levels []search.Level) error {
	if len(levels) == 0 {
		return nil
	}
	rows := [][]string{{"side", "depth", "reached", "visited", "words"}}
	for _, l := range levels {
		words := strings.Join(l.Sample, " ")
		if l.Reached > len(l.Sample) {
			words += " …"
		}
		rows = append(rows, []string{
			string(l.Side), strconv.Itoa(l.Depth), strconv.Itoa(l.Reached), strconv.Itoa(l.Visited), words,
		})
	}
	if s.outIsTerminal {
		fmt.Fprintln(s.out)
		return s.drawTable(rows)
	}
	for _, row := range rows {
		guarded := make([]cells.Cell, len(row))
		for i, cell := range row {
			guarded[i] = cells.Text(cell)
		}
		if err := writeRow(s.out, guarded...); err != nil {
			return err
		}
	}
	return nil
}
