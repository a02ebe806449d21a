package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/index"
)

func verifyCommand(s *session) *cli.Command {
	return &cli.Command{
		Name:  "verify",
		Usage: "check all of an index for damage",
		Description: `Other commands check only what they read. This reads everything, and checks that
the patterns agree with the words.

Example:
  ladder verify -i words.ladder`,
		Flags:  dictionaryFlags(jobsFlag()),
		Action: s.withDictionary(s.verify),
	}
}

// verifyJSON is what verify prints for --json.
type verifyJSON struct {
	OK       bool `json:"ok"`
	Words    int  `json:"words"`
	Patterns int  `json:"patterns"`
}

func (s *session) verify(c *cli.Context, d *loaded.Dictionary) error {
	progress := s.startProgress("verifying")
	err := d.Index.Verify(c.Context, index.Options{Jobs: c.Int("jobs"), Progress: progress})
	s.clearProgress()
	if err != nil {
		return err
	}
	info := d.Info
	if c.Bool("json") {
		return answer.WriteValue(s.out, verifyJSON{OK: true, Words: info.Words, Patterns: info.Patterns})
	}
	_, err = fmt.Fprintf(s.out, "ok: %s, %s\n", text.Plural(info.Words, "word"), text.Plural(info.Patterns, "pattern"))
	return err
}
