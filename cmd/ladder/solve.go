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
  ladder solve cat coast --moves edit --all
  ladder solve cold warm --via colt
  ladder solve cold warm --exactly 6 --one-order`,
		Flags:  flagsOf(request),
		Before: takesWords(2),
		Action: func(c *cli.Context) error {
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
	if request.IsShaped() {
		q.warnOfTypedStart(request.From)
	} else {
		q.warnOfStart(reply.Result)
		q.noteSharedForm(reply.Result)
	}
	err = q.write(reply, func() error {
		err := q.printSolution(request, reply)
		q.printLevels(reply.Levels)
		return err
	})
	if err != nil {
		return err
	}
	if request.IsShaped() && !reply.Result.Found() {
		return negativeAnswer(q.whyNoShapedLadder(request, reply))
	}
	return q.noIfNoLadder(reply.Result)
}

func (q *query) whyNoShapedLadder(request *answer.SolveRequest, reply *answer.SolveReply) string {
	result := reply.Result
	switch result.Reason {
	case search.GaveUp:
		if request.Count {
			return fmt.Sprintf("gave up: the search reached its limit of work, having counted %s", reply.Count)
		}
		return "gave up: the search reached its limit of work, so a ladder that it did not find may still exist"
	case search.NoSuchLadder:
		flags := q.flagsGiven(" and ", "via", "exactly", "one-order", "top", "avoid", "avoid-file", "clean")
		return fmt.Sprintf("no such ladder: none from %q to %q meets %s without repeating a word",
			result.From, result.To, flags)
	}
	// The word at fault may be one to pass through, and not the target.
	for _, word := range reply.Via {
		via, _ := q.dictionary.Index.Lookup(word) // what is no word is not listed
		isUnknown := result.Reason == search.UnknownWord && !via.Listed
		hasOtherLength := result.Reason == search.DifferentLengths && via.Length != q.dictionary.LengthOf(result.From)
		if isUnknown || hasOtherLength {
			result.To = via.Word
			break
		}
	}
	return "no ladder: " + q.whyNoLadder(result)
}

func (q *query) printSolution(request *answer.SolveRequest, reply *answer.SolveReply) error {
	switch {
	case request.Dot:
		return reply.Ladders.WriteDOT(q.out)
	case reply.HasCount():
		_, err := fmt.Fprintln(q.out, reply.Count)
		return err
	case request.Steps:
		_, err := fmt.Fprintln(q.out, reply.Result.Steps)
		return err
	case q.outIsTerminal && !request.All && reply.Result.Found():
		q.drawLadder(reply.Result.Ladder, q.dictionary.LettersOfEach(reply.Result.Ladder))
		return q.offerFamiliar(request, reply.Result.Ladder)
	}
	return reply.Each(func(result search.Result) error {
		if !result.Found() {
			return nil
		}
		_, err := fmt.Fprintln(q.out, strings.Join(result.Ladder, " "))
		return err
	})
}

// offerFamiliar names a ladder's rarest word, if that is in the rarer half and --familiar would do without it.
func (q *query) offerFamiliar(request *answer.SolveRequest, ladder []string) error {
	if request.Familiar || request.IsShaped() {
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

func (s *session) printLevels(levels []search.Level) {
	if len(levels) == 0 {
		return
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
		s.drawTable(rows)
		return
	}
	for _, row := range rows {
		guarded := make([]cells.Cell, len(row))
		for i, cell := range row {
			guarded[i] = cells.Text(cell)
		}
		s.printRow(guarded...)
	}
}
