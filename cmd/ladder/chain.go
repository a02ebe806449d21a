package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/text"
)

func chainCommand(s *session) *cli.Command {
	request := new(answer.ChainRequest)
	return &cli.Command{
		Name:  "chain",
		Usage: "make word chains, for phonics and spelling",
		Description: `A chain repeats no word, and need not be shortest. Its words are those that
have a clue, or else the commonest. It prints one a line, for worksheet.

Examples:
  ladder chain --frame CVC -n 3 | ladder worksheet > sheet.html
  ladder chain --letters satpin --length 3 --steps 6`,
		Flags: flagsOf(request,
			listsFlag("include", "use all the words of the spelling `LIST`", ""),
			listsFlag("hide-file", "never choose the words in `LIST`", ""),
			cluesFlag(),
		),
		Before: takesWords(0),
		Action: func(c *cli.Context) error { return runQuery(s, c, request, (*query).chain) },
	}
}

func (q *query) chain(request *answer.ChainRequest) (err error) {
	rules := q.dictionary.Info.Spelling
	if request.HideList, err = q.readSideLists(q.flags, rules, q.flags.StringSlice("hide-file")); err != nil {
		return err
	}
	if request.IncludeList, err = q.readSideLists(q.flags, rules, q.flags.StringSlice("include")); err != nil {
		return err
	}
	if isSet(q.flags, "include") && request.IncludeList == nil {
		return misuse("--include needs a list with some words")
	}
	if request.OwnClues, err = q.readClues(); err != nil {
		return err
	}
	reply, err := request.Answer(q.ctx, q.dictionary)
	if err != nil {
		return err
	}
	err = q.print(reply, func() {
		for _, chain := range reply.Chains {
			q.printRow(wordsCell(chain))
		}
	})
	q.describeChains(request, reply)
	if err == nil && reply.Shortfall != nil {
		return negativeAnswer(fmt.Sprintf("found %s: %v", text.Plural(len(reply.Chains), "chain"), reply.Shortfall))
	}
	return err
}

func (q *query) describeChains(request *answer.ChainRequest, reply *answer.ChainReply) {
	var unlisted, unplaced []string
	for _, word := range reply.Unplaced {
		if q.dictionary.IsListed(word) {
			unplaced = append(unplaced, word)
		} else {
			unlisted = append(unlisted, word)
		}
	}
	if unlisted != nil {
		q.warn("not in the dictionary: " + strings.Join(unlisted, ", "))
	}
	if unplaced != nil {
		q.warn("in no chain: " + strings.Join(unplaced, ", "))
	}
	if request.Seed == nil && len(reply.Chains) > 0 {
		q.say(fmt.Sprintf("seed %d", reply.Seed))
	}
}
