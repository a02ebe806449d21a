package main

import (
	"context"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
)

// A query is one run of a command that asks something of a dictionary.
type query struct {
	*session
	ctx        context.Context
	flags      *cli.Context
	dictionary *loaded.Dictionary
}

// runQuery sets a request from the flags, opens the dictionary, and calls action with the two.
// The words that are the command's arguments must be in the request already.
func runQuery[R answer.Request](s *session, c *cli.Context, request R, action func(*query, R) error) error {
	if err := bind(c, request); err != nil {
		return err
	}
	postponeCollection()
	edition := loaded.Standard
	if isSet(c, "daily") { // its puzzles are for the game, which must find the same pars
		edition = loaded.Wide
	}
	d, err := s.openDictionary(c, edition)
	if err != nil {
		return err
	}
	defer d.Index.Close()

	q := &query{session: s, ctx: c.Context, flags: c, dictionary: d}
	if err := q.readAvoided(request); err != nil {
		return err
	}
	if c.Command.Name != "match" { // whose wildcards are no phonemes
		s.warnOfUnknownPhonemes(d.Index, c.Args().Slice())
	}
	q.warnIfUnranked("top", "leaves nothing out")
	q.warnIfUnranked("familiar", "gives a shortest ladder")
	return action(q, request)
}

// readAvoided adds the words of --avoid-file to a request that takes it.
func (q *query) readAvoided(request answer.Request) error {
	filters, avoids := request.(avoider)
	if !avoids {
		return nil
	}
	words, err := q.readSideLists(q.flags, q.dictionary.Info.Spelling, q.flags.StringSlice("avoid-file"))
	filters.AvoidAlso(words)
	return err
}

func (q *query) wantsJSON() bool { return q.flags.Bool("json") }

// write prints a reply: as JSON if that was asked for, and otherwise by printText.
func (q *query) write(reply answer.Reply, printText func() error) error {
	if q.wantsJSON() {
		return reply.WriteJSON(answer.JSON{Writer: q.out})
	}
	return printText()
}

// print is write for text that is whole already. finish reports a failure.
func (q *query) print(reply answer.Reply, printText func()) error {
	return q.write(reply, func() error {
		printText()
		return nil
	})
}
