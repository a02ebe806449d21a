package main

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
)

// flagName is the command's [answer.Naming].
func flagName(name, value string) string { return strings.TrimSpace(dashed(name) + " " + value) }

// flagsOf returns a flag for each of a request's parameters, and then the given ones.
func flagsOf(request answer.Request, others ...cli.Flag) (flags []cli.Flag) {
	for _, p := range request.Params() {
		switch aliases := strings.Fields(p.Alias); p.Kind {
		case answer.Switch:
			flags = append(flags, switchFlag(p.Name, p.Usage))
		case answer.Words:
			flags = append(flags, &cli.StringSliceFlag{Name: p.Name, Usage: p.Usage})
		default:
			flags = append(flags, &cli.StringFlag{Name: p.Name, Aliases: aliases, Usage: p.Usage, DefaultText: p.Default})
		}
	}
	if _, filters := request.(avoider); filters {
		flags = append(flags, listsFlag("avoid-file", "never land on the words in `LIST`", ""))
	}
	return dictionaryFlags(append(flags, others...)...)
}

// An avoider is a request that takes --avoid-file.
type avoider interface{ Avoiding() *[]string }

// fill sets a request's parameters from the flags, and validates it.
func fill(c *cli.Context, request answer.Request) error {
	for _, p := range request.Params() {
		var values []string
		switch {
		case !isSet(c, p.Name):
		case p.Kind == answer.Switch:
			values = []string{strconv.FormatBool(c.Bool(p.Name))}
		case p.Kind == answer.Words:
			values = c.StringSlice(p.Name)
		default:
			values = []string{c.String(p.Name)}
		}
		for _, value := range values {
			if err := p.Set(value); err != nil {
				return misuse(c, dashed(p.Name)+" "+err.Error())
			}
		}
	}
	return asMisuse(c, request.Validate(flagName))
}

func asMisuse(c *cli.Context, err error) error {
	if _, invalid := errors.AsType[answer.InvalidError](err); invalid {
		return misuse(c, err.Error())
	}
	return err
}

// withRequest fills a request, whose words are set already, and opens the dictionary for it.
func (s *session) withRequest(c *cli.Context, request answer.Request, action func(*answer.Dictionary) error) error {
	if err := fill(c, request); err != nil {
		return err
	}
	d, err := s.openDictionary(c)
	if err != nil {
		return err
	}
	defer d.Index.Close()
	if filters, ok := request.(avoider); ok {
		if *filters.Avoiding(), err = s.readSideLists(c, d.Index.Info().Spelling, c.StringSlice("avoid-file")); err != nil {
			return err
		}
	}
	return asMisuse(c, action(d))
}

// ask answers a question, in JSON or else by show.
func ask[R answer.Reply](s *session, c *cli.Context, question answer.Question[R], show func(R) error) error {
	return s.withRequest(c, question, func(d *answer.Dictionary) error { return tell(s, c, d, question, show) })
}

// tell is ask for a dictionary that is open.
func tell[R answer.Reply](s *session, c *cli.Context, d *answer.Dictionary, question answer.Question[R], show func(R) error) error {
	reply, err := question.Answer(c.Context, d)
	if s.clearProgress(); err != nil {
		return err
	}
	return s.deliver(c, reply, func() error { return show(reply) })
}

// deliver prints a reply with its warnings, and returns the answer "no" if it is that.
func (s *session) deliver(c *cli.Context, reply answer.Reply, show func() error) (err error) {
	s.printWarnings(reply.Remark())
	if c.Bool("json") {
		err = reply.WriteJSON(&answer.JSON{Writer: s.out})
	} else {
		err = show()
	}
	return cmp.Or(err, verdictOf(reply.Remark()))
}

func (s *session) printWarnings(remarks answer.Remarks) {
	for _, warning := range remarks.Warnings {
		s.warn("warning: " + warning)
	}
}

func verdictOf(remarks answer.Remarks) error {
	if remarks.IsNo {
		return negativeAnswer(remarks.Why)
	}
	return nil
}
