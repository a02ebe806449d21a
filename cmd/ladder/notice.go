package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/dictionaries/english"
)

func noticeCommand(s *session) *cli.Command {
	return &cli.Command{
		Name:  "notice",
		Usage: "print the copyright and licence of the built-in English",
		Description: `Example:
  ladder notice`,
		Before: takesWords(0),
		Action: func(*cli.Context) error {
			_, err := fmt.Fprint(s.out, english.Notice())
			return err
		},
	}
}
