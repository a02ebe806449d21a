package main

import (
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/dictionary"
	"github.com/wordladder/wordladder/cmd/internal/pairs"
	"github.com/wordladder/wordladder/cmd/internal/site"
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
	}
	return dictionaryFlags(slices.Concat(append(own, schedule), wordingFlags("game"), hiding)...)
}

// wordingOf returns what the flags make the game say.
func wordingOf(c *cli.Context) (site.Wording, error) {
	wording, err := site.NewWording(languageOf(c))
	if err := judgeLanguage(c, err, site.ErrNoTranslation); err != nil {
		return wording, err
	}
	if err := overrideStrings(c, wording.Override); err != nil {
		return wording, err
	}
	title, err := titleOf(c)
	if title != "" {
		wording.SetTitle(title)
	}
	return wording, err
}

// readGame reads the schedule and the words to hide, by the rules of a dictionary.
func (s *session) readGame(c *cli.Context, d *dictionary.Dictionary) (dictionary.Game, error) {
	var game dictionary.Game
	named, err := d.WordsOf("hide", c.StringSlice("hide"))
	if err != nil {
		return game, err
	}
	listed, err := s.readSideLists(c, d.Info.Spelling, c.StringSlice("hide-file"))
	if err != nil {
		return game, err
	}
	game.Hide = slices.Concat(named, listed)
	if !isSet(c, "schedule") {
		return game, nil
	}
	game.ScheduleName = c.String("schedule")
	source, err := s.sourceOf(game.ScheduleName, "a date and two words a line")
	if err != nil {
		return game, err
	}
	game.Schedule, err = pairs.Read(c.Context, source, game.ScheduleName, &d.Info.Spelling)
	if err == nil && len(game.Schedule) == 0 {
		err = fmt.Errorf("%s: it holds no puzzles", game.ScheduleName)
	}
	return game, err
}
