package main

import (
	"cmp"
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/search"
)

func checkCommand(s *session) *cli.Command {
	request := new(answer.CheckRequest)
	return &cli.Command{
		Name:      "check",
		Usage:     "judge a player's ladder, and compare it with par",
		ArgsUsage: "WORD...",
		Description: `With --from and --to it judges against that puzzle, and exits 1 if the ladder is unfinished.

With --batch it marks a FILE of JSON lines, each with from, to and answer. Each line comes
back with legal, finished, steps, par, unknown and bad_steps. Wrong answers exit 0.

Examples:
  ladder check cold cord card ward warm
  ladder check --from cold --to warm cold cord card ward warm
  echo '{"from":"cat","to":"dot","answer":"cat dat"}' | ladder check --batch`,
		Flags: flagsOf(request, switchFlag("batch", "mark many answers, from a file or standard input"), jobsFlag()),
		Action: func(c *cli.Context) error {
			if c.Bool("batch") {
				return runMarking(s, c)
			}
			if isSet(c, "jobs") {
				return misuse("--jobs goes with --batch")
			}
			request.Ladder = c.Args().Slice()
			return runQuery(s, c, request, (*query).check)
		},
	}
}

func runMarking(s *session, c *cli.Context) error {
	if c.NArg() > 1 {
		return misuse("check --batch reads one file of answers")
	}
	if len(given(c, "from", "to")) > 0 {
		return misuse("--batch takes from and to from each line, so it cannot go with --from or --to")
	}
	return runQuery(s, c, new(answer.MarkRequest), (*query).mark)
}

func (q *query) mark(request *answer.MarkRequest) error {
	stream, err := request.Stream(q.dictionary)
	if err != nil {
		return err
	}
	input, name, err := q.openInput(cmp.Or(q.flags.Args().First(), "-"), "JSON lines with from, to and answer")
	if err != nil {
		return err
	}
	defer input.Close()
	return q.runLines(name, input, stream)
}

func (q *query) check(request *answer.CheckRequest) error {
	reply, err := request.Answer(q.ctx, q.dictionary)
	if err != nil {
		return err
	}
	q.warnOfTypedStart(cmp.Or(request.From, reply.Words[0]))
	if reply.Reason == search.UnknownWord {
		word := reply.Words[reply.Step]
		if remedy := q.wideRemedyFor(word); remedy != "" {
			q.warn(fmt.Sprintf("%q is not in the standard English%s", word, remedy))
		}
	}
	err = q.print(reply, func() { fmt.Fprintln(q.out, describeVerdict(reply)) })
	switch {
	case err != nil:
		return err
	case !reply.Legal:
		return negativeAnswer("")
	case reply.Puzzle.Reason != "":
		return q.noIfNoLadder(reply.Puzzle)
	case reply.HasPuzzle && !reply.Finished:
		return negativeAnswer("")
	default:
		return nil
	}
}

func describeVerdict(r *answer.CheckReply) string {
	steps := text.Plural(r.Steps, "step")
	switch {
	case !r.Legal && r.Step == 0:
		return "illegal: it " + r.Explanation
	case !r.Legal:
		return fmt.Sprintf("illegal: step %d %s", r.Step, r.Explanation)
	case r.HasPuzzle && r.Left == search.Unreachable:
		return fmt.Sprintf("unfinished: %s, and no way on to %q", steps, r.Puzzle.To)
	case r.HasPuzzle && !r.Finished:
		return fmt.Sprintf("unfinished: %s, %d left, par %d", steps, r.Left, r.Par)
	case r.Steps == r.Par:
		return fmt.Sprintf("legal: %s, at par", steps)
	default:
		return fmt.Sprintf("legal: %s, %d over par %d", steps, r.Steps-r.Par, r.Par)
	}
}
