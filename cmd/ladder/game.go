package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urfave/cli/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/wordladder/wordladder/cmd/internal/dictionary"
	"github.com/wordladder/wordladder/cmd/internal/pairs"
	"github.com/wordladder/wordladder/cmd/internal/site"
)

// This file has the flags that site and serve share.

// gameFlags returns a command's own flags, then those of the game, and then those of the dictionary.
func gameFlags(own ...cli.Flag) []cli.Flag {
	return dictionaryFlags(append(own,
		&cli.StringFlag{
			Name:      "schedule",
			Usage:     "take the daily puzzles from `FILE`: a date and two words a row",
			TakesFile: true,
		},
		&cli.StringFlag{Name: "title", Usage: "the game's name, as `TEXT`"},
		&cli.StringFlag{Name: "language", Value: "en", Usage: "speak the language `TAG`: " + site.Languages},
		&cli.StringFlag{Name: "strings", Usage: "override what the game says with the JSON `FILE`", TakesFile: true},
		&cli.StringSliceFlag{Name: "hide", Usage: "`WORDS` that players may use, but that are never shown"},
		listsFlag("hide-file", "never show the words in `LIST`", ""),
	)...)
}

// wordingOf returns what the flags make the game say.
func wordingOf(c *cli.Context) (site.Wording, error) {
	tag := "en"
	if isSet(c, "language") {
		tag = c.String("language")
	}
	wording, err := site.NewWording(tag)
	if errors.Is(err, site.ErrNoTranslation) {
		if len(given(c, "strings", "print-strings")) == 0 {
			const problem = "--language %s has no built-in translation, as %s has; " +
				"give your own with --strings, starting from: ladder site --print-strings"
			return wording, misuse(c, fmt.Sprintf(problem, tag, site.Languages))
		}
	} else if err != nil {
		return wording, misuse(c, "--language: "+err.Error())
	}
	if isSet(c, "strings") {
		if err := overrideStrings(&wording, c.String("strings")); err != nil {
			return wording, err
		}
	}
	if isSet(c, "title") {
		if strings.TrimSpace(c.String("title")) == "" {
			return wording, misuse(c, "--title needs some text")
		}
		wording.SetTitle(c.String("title"))
	}
	return wording, nil
}

func overrideStrings(wording *site.Wording, path string) error {
	const mostBytes = 1 << 20
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	data, err := io.ReadAll(transform.NewReader(io.LimitReader(file, mostBytes+1), unicode.BOMOverride(transform.Nop)))
	switch {
	case err != nil:
		return err
	case len(data) > mostBytes:
		return fmt.Errorf("%s: it is larger than the limit of 1 MiB", path)
	case !utf8.Valid(data):
		return fmt.Errorf("%s: it is not UTF-8; save it as that", path)
	}
	if err := wording.Override(data); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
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
