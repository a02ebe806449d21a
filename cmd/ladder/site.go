package main

import (
	"fmt"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/game"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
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
to add days: it keeps those that it has, and changes none up to tomorrow.

Examples:
  ladder site -o public --title 'Daily Ladder'
  ladder site --print-strings --language fr`,
		Flags: gameFlags(
			&cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: "write the game to `DIR`", TakesFile: true},
			switchFlag("force", "write among, or over, files that are not the site's own"),
			switchFlag("start-over", "replace the folder's game, published days and all"),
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
	folder := c.String("output")
	if folder == "" && !c.Bool("print-strings") {
		return misuse("site needs a folder to write to, as in: -o public")
	}
	d, err := s.openDictionary(c, loaded.Wide)
	if err != nil {
		return err
	}
	defer d.Index.Close()
	look, err := s.readLook(c, d)
	if err != nil {
		return err
	}
	if c.Bool("print-strings") {
		return printStrings(s.out, look.Wording)
	}
	gameOptions, err := s.readGame(c, d)
	if err != nil {
		return err
	}
	if d.Info.Words > largeDictionary {
		collectGarbage(eagerly)
	}
	report, err := site.Publish(c.Context, d, site.Options{
		Folder:    folder,
		Game:      gameOptions,
		Look:      look,
		Force:     c.Bool("force"),
		StartOver: c.Bool("start-over"),
	})
	if err != nil {
		return err
	}
	s.describeDepartures(report.Game.Departures)
	s.describeSite(folder, report)
	if c.Bool("json") {
		return answer.WriteValue(s.out, report)
	}
	return nil
}

func (s *session) describeDepartures(departures game.Departures) {
	for _, row := range departures.Rows {
		s.complain("warning: " + row)
	}
	describe := func(format string, dates []string) {
		if len(dates) > 0 {
			s.say(fmt.Sprintf(format, text.Plural(len(dates), "day")) + ": " + text.Span(dates))
		}
	}
	describe("kept the published puzzle of %s that players may have seen", departures.Kept)
	describe("left out %s now past, since a new puzzle there would break streaks", departures.LeftOut)
	describe("chose another answer for %s that players may have seen", departures.Answered)
	describe("chose another puzzle for %s after tomorrow, for a word that is hidden or gone", departures.Replaced)
}

func (s *session) describeSite(folder string, report site.Report) {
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
	if !report.Game.IsScheduled {
		s.say("the days that it chose are in " + filepath.Join(folder, site.SchedulePath) +
			"; keep a copy, to give as --schedule if you start from an empty folder")
	}
}
