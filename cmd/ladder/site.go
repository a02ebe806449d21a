package main

import (
	"fmt"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/dictionary"
	"github.com/wordladder/wordladder/cmd/internal/site"
	"github.com/wordladder/wordladder/cmd/internal/text"
)

func siteCommand(s *session) *cli.Command {
	return &cli.Command{
		Name:      "site",
		Usage:     "publish a daily game as static files, for any web host",
		ArgsUsage: "-o DIR",
		Description: `With no dictionary named it uses the wide built-in English, and with no schedule
the server's own puzzles for this year and next. Run it again on the same folder
to add days: those that are past stay as they were.

Examples:
  ladder site -o public --title 'Daily Ladder'
  ladder site --print-strings --language fr`,
		Flags: gameFlags(
			&cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: "write the game to `DIR`", TakesFile: true},
			switchFlag("force", "write to DIR even if it holds other files and no site"),
			printStringsFlag("game"),
		),
		Before: takesWords(0),
		Action: s.publish,
	}
}

func (s *session) publish(c *cli.Context) error {
	if err := exclusive(c, "print-strings", "output"); err != nil {
		return err
	}
	wording, err := wordingOf(c)
	if err != nil {
		return err
	}
	if c.Bool("print-strings") {
		return printStrings(s.out, wording.Strings)
	}
	folder := c.String("output")
	if folder == "" {
		return misuse(c, "site needs a folder to write to, as in: -o public")
	}
	d, err := s.openDictionary(c, dictionary.Wide)
	if err != nil {
		return err
	}
	defer d.Index.Close()
	game, err := s.readGame(c, d)
	if err != nil {
		return err
	}
	if err := d.SetGame(c.Context, game); err != nil {
		return err
	}
	options := site.Options{Folder: folder, Wording: wording, Force: c.Bool("force"), Now: time.Now()}
	report, err := site.Publish(c.Context, d, options)
	if err != nil {
		return err
	}
	s.describeSite(folder, report)
	if c.Bool("json") {
		return answer.WriteValue(s.out, report)
	}
	return nil
}

func (s *session) describeSite(folder string, report site.Report) {
	const mostNamed = 3
	if len(report.Kept) > 0 {
		s.say(fmt.Sprintf("kept the published puzzle of %s that players may have seen: %s",
			text.Plural(len(report.Kept), "day"), someOf(report.Kept, mostNamed)))
	}
	if report.Days == 0 {
		s.complain("warning: this dictionary has too few ladders for daily puzzles; set some with --schedule")
		s.say(folder + ": published a game for practice only")
		return
	}
	if !report.HasToday {
		s.complain("warning: there is no puzzle for today")
	}
	s.say(fmt.Sprintf("%s: published %s, from %s to %s",
		folder, text.Plural(report.Days, "daily puzzle"), report.First, report.Last))
}
