package main

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/game"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/pairs"
	"github.com/wordladder/wordladder/cmd/internal/site"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// This file has the flags that site and serve share.

// gameFlags returns a command's own flags, then those of the game, and then those of the dictionary.
func gameFlags(own ...cli.Flag) []cli.Flag {
	schedule := &cli.StringFlag{
		Name:      "schedule",
		Usage:     "take the daily puzzles from `FILE`: a date and two words a row",
		TakesFile: true,
	}
	hiding := []cli.Flag{
		&cli.StringSliceFlag{Name: "hide", Usage: "`WORDS` that players may use, but that are never shown"},
		listsFlag("hide-file", "never show the words in `LIST`", ""),
		switchFlag("show-crude", "do not hide crude and upsetting words"),
	}
	look := append(wordingFlags("game"),
		&cli.StringFlag{Name: "style", Usage: "load the style sheet `FILE` after the game's own", TakesFile: true},
		&cli.StringFlag{
			Name:        "meanings",
			Usage:       "link each word of a finished ladder to this `URL`, with {word} in it; or none",
			DefaultText: "Wiktionary",
		},
	)
	return dictionaryFlags(slices.Concat(append(own, schedule), look, hiding)...)
}

// readLook returns how the flags present a game.
func (s *session) readLook(c *cli.Context, d *loaded.Dictionary) (look site.Look, err error) {
	if look.Wording, err = s.wordingOf(c, d.Info.Spelling, site.NewWording); err != nil {
		return look, err
	}
	if isSet(c, "style") {
		if look.Style, err = readSmallText(c.String("style")); err != nil {
			return look, err
		}
	}
	switch meanings := c.String("meanings"); {
	case !isSet(c, "meanings"):
		look.Meanings = "https://" + cmp.Or(spelling.LanguageOf(look.Language), "en") + ".wiktionary.org/wiki/{word}"
	case regexp.MustCompile(`^https?://[^/{]+/.*\{word\}`).MatchString(meanings):
		look.Meanings = meanings
	case meanings != "none":
		return look, misuse("--meanings takes an address such as https://example.org/define/{word}, or none")
	}
	return look, nil
}

// todayVariable replaces the clock with a date, to rehearse a publish.
const todayVariable = "LADDER_TODAY"

// clock returns nil for the real one.
func clock() (func() time.Time, error) {
	if os.Getenv(todayVariable) == "" {
		return nil, nil
	}
	today, err := time.Parse(time.DateOnly, os.Getenv(todayVariable))
	if err != nil {
		return nil, fmt.Errorf("%s is not a date such as 2027-01-04", todayVariable)
	}
	return func() time.Time { return today }, nil
}

// readGame reads the schedule by the rules of a dictionary, and gives that the words to hide.
func (s *session) readGame(c *cli.Context, d *loaded.Dictionary) (game.Options, error) {
	var options game.Options
	named, err := d.WordsOf("hide", c.StringSlice("hide"))
	if err != nil {
		return options, err
	}
	listed, err := s.readSideLists(c, d.Info.Spelling, c.StringSlice("hide-file"))
	if err != nil {
		return options, err
	}
	d.Hide = slices.Concat(named, listed)
	if options.Now, err = clock(); err != nil || !isSet(c, "schedule") {
		return options, err
	}
	options.ScheduleName = c.String("schedule")
	source, err := s.sourceOf(options.ScheduleName, "a date and two words a line")
	if err != nil {
		return options, err
	}
	options.Schedule, err = pairs.Read(c.Context, source, d)
	if err == nil && len(options.Schedule) == 0 {
		err = fmt.Errorf("%s: it holds no puzzles", options.ScheduleName)
	}
	return options, err
}
