package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/pairs"
	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/search/puzzle"
)

func puzzleCommand(s *session) *cli.Command {
	request := new(answer.PuzzleRequest)
	return &cli.Command{
		Name:  "puzzle",
		Usage: "set puzzles of a given length and par",
		Description: `Par is the fewest steps over the whole dictionary. Without --top, puzzles use
common words for as long as those last, and show nothing crude or upsetting.
With no dictionary named, --daily uses the wide built-in English, as site does.

Examples:
  ladder puzzle
  ladder puzzle --length 5 --steps 6 -n 365 --seed 2027 --json
  ladder puzzle --daily 2027-01-04 --steps 3,4,4,5,5,6,7 -n 365
  ladder puzzle --steps 3-5 -n 8 --varied --html > worksheet.html
  ladder puzzle --clued --length 3-5 --answers | ladder worksheet > w.html`,
		Flags: flagsOf(request, append(wordingFlags("worksheet"),
			listsFlag("hide-file", "never show the words in `LIST`", ""),
			&cli.StringFlag{
				Name:      "pairs",
				Usage:     "grade the pairs in `FILE`, in place of choosing any",
				TakesFile: true,
			},
			listsFlag("used", "never set a pair that is in this earlier output `FILE`", ""),
			cluesFlag(),
			switchFlag("answers", "show the answers"),
			switchFlag("html", "write a worksheet to print"),
		)...),
		Before: takesWords(0),
		Action: func(c *cli.Context) error {
			if err := exclusive(c, "html", "json"); err != nil {
				return err
			}
			if isSet(c, "clues") && !c.Bool("clued") {
				return misuse("--clues goes with --clued")
			}
			if stray := given(c, "title", "strings"); len(stray) > 0 && !c.Bool("html") {
				return misuse(dashed(stray[0]) + " goes with --html")
			}
			if isSet(c, "pairs") {
				request.Pairs = []puzzle.Pair{} // it is read once the dictionary's letters are known
			}
			return runQuery(s, c, request, (*query).puzzle)
		},
	}
}

func (q *query) puzzle(request *answer.PuzzleRequest) error {
	if err := q.readPuzzleFiles(request); err != nil {
		return err
	}
	reply, err := q.printPuzzles(request)
	if err != nil {
		return err
	}
	if request.Seed == nil && !request.IsGrading() && reply.Found > 0 {
		q.sayChosenSeed(reply.Plan.Seed)
	}
	return q.noIfTooFew(request, reply)
}

func (q *query) readPuzzleFiles(request *answer.PuzzleRequest) error {
	var err error
	request.HideList, err = q.readSideLists(q.flags, q.dictionary.Info.Spelling, q.flags.StringSlice("hide-file"))
	if err != nil {
		return err
	}
	request.OwnClues, err = q.readClues()
	if err != nil {
		return err
	}
	for _, path := range q.flags.StringSlice("used") {
		used, err := q.readPairs(path)
		if err != nil {
			return err
		}
		for _, row := range used {
			request.Used = append(request.Used, row.Pair)
		}
	}
	if isSet(q.flags, "pairs") {
		return q.readPairsToGrade(request, q.flags.String("pairs"))
	}
	return nil
}

func (q *query) readPairsToGrade(request *answer.PuzzleRequest, path string) error {
	rows, err := q.readPairs(path)
	if err != nil {
		return err
	}
	if len(rows) == 0 {
		return fmt.Errorf("%s: it holds no pairs", path)
	}
	for _, row := range rows {
		request.Pairs = append(request.Pairs, row.Pair)
	}
	// A row of text has a column for the date only under --daily.
	if q.wantsJSON() || !request.Daily.IsZero() {
		if request.Dates, err = pairs.Dates(path, rows); err != nil {
			return err
		}
	}
	return pairs.Faults(path, rows)
}

func (q *query) readPairs(path string) ([]pairs.Row, error) {
	source, err := q.sourceOf(path, "a pair a line")
	if err != nil {
		return nil, err
	}
	rows, err := pairs.Read(q.ctx, source, q.dictionary)
	if err != nil {
		return nil, err
	}
	return rows, pairs.Faults(source.Name(), rows)
}

func (q *query) sayChosenSeed(seed uint64) {
	hint := ""
	if len(given(q.flags, "answers", "json", "html")) == 0 {
		hint = fmt.Sprintf("; to see the answers, add --seed %d --answers", seed)
	}
	q.say(fmt.Sprintf("seed %d%s", seed, hint))
}

// noIfTooFew returns the answer "no", with its reasons, if there are fewer puzzles than were asked for.
func (q *query) noIfTooFew(request *answer.PuzzleRequest, reply *answer.PuzzleReply) error {
	if reply.Shortfall == nil {
		return nil
	}
	plan := reply.Plan
	found := fmt.Sprintf("found %s of %s", text.Grouped(reply.Found), text.Plural(plan.Count, "puzzle"))
	if faults, _ := errors.AsType[puzzle.PairsError](reply.Shortfall); len(faults) > 1 {
		for _, fault := range faults {
			q.warn(fmt.Sprintf("pair %d, %v", fault.Number, fault))
		}
		return negativeAnswer(found)
	}
	namedEnd := cmp.Or(plan.To, plan.From)
	if namedEnd != "" || request.IsGrading() {
		return negativeAnswer(fmt.Sprintf("%s: %v%s", found, reply.Shortfall, q.wideRemedyFor(namedEnd)))
	}
	pars := make([]string, len(plan.Pars))
	for i, par := range plan.Pars {
		pars[i] = par.String()
	}
	letters := q.dictionary.Units(plan.Length)
	if plan.MaxLength > 0 {
		letters = q.dictionary.Info.Spelling.Units(answer.FormatRange(plan.Length, plan.MaxLength))
	}
	if request.Clued {
		letters = "clues, " + letters
	}
	return negativeAnswer(fmt.Sprintf("%s with %s and par %s: %v",
		found, letters, strings.Join(pars, ","), reply.Shortfall))
}

func (q *query) printPuzzles(request *answer.PuzzleRequest) (*answer.PuzzleReply, error) {
	if q.flags.Bool("html") {
		wording, err := q.sheetWording()
		if err != nil {
			return nil, err
		}
		reply, err := request.Answer(q.ctx, q.dictionary)
		if err != nil || reply.Found == 0 {
			return reply, err
		}
		return reply, puzzle.WriteWorksheetIn(q.out, reply.Puzzles, wording)
	}
	asJSON := q.wantsJSON()
	withAnswers := q.flags.Bool("answers")
	return request.Each(q.ctx, q.dictionary, func(p puzzle.Puzzle) error {
		switch {
		case asJSON:
			return answer.WritePuzzle(q.out, p)
		case q.outIsTerminal:
			_, err := fmt.Fprintln(q.out, puzzleSentence(p, withAnswers))
			return err
		default:
			return writeRow(q.out, pairs.Cells(p, withAnswers)...)
		}
	})
}

func puzzleSentence(p puzzle.Puzzle, withAnswer bool) string {
	sentence := fmt.Sprintf("%s → %s in %s", p.From, p.To, text.Plural(p.Steps, "step"))
	if p.Date != "" {
		sentence = p.Date + "  " + sentence
	}
	if withAnswer {
		sentence += ":  " + strings.Join(p.Ladder, " ")
	}
	return sentence
}
