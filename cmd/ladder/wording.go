package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urfave/cli/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/search/translation"
)

// This file has the flags that say how a game or a worksheet is worded.

// languages are those that have a built-in translation.
const languages = "en, de, es, fr or ko"

// wordingFlags returns the flags for a thing such as "game".
func wordingFlags(thing string) []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "title", Usage: "the " + thing + "'s name, as `TEXT`"},
		&cli.StringFlag{Name: "language", Value: "en", Usage: "speak the language `TAG`: " + languages},
		&cli.StringFlag{
			Name:      "strings",
			Usage:     "override what the " + thing + " says with the JSON `FILE`",
			TakesFile: true,
		},
	}
}

func printStringsFlag(thing string) cli.Flag {
	return switchFlag("print-strings", "print all that the "+thing+" says, as a file for --strings")
}

func printStrings(out io.Writer, wording translation.Wording) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(wording.Strings)
}

// wordingOf returns what the flags make a game or a worksheet say, given the way to load its translations.
func (s *session) wordingOf(
	c *cli.Context, rules spelling.Rules, load func(string, spelling.Rules) (translation.Wording, error),
) (translation.Wording, error) {
	wording, err := load(c.String("language"), rules)
	isUntranslated := errors.Is(err, translation.ErrNoTranslation)
	switch {
	case isUntranslated:
		if len(given(c, "strings", "print-strings")) == 0 {
			return wording, noTranslation(c)
		}
	case err != nil:
		return wording, misuse("--language: " + err.Error())
	}
	if err := s.overrideStrings(c, wording, isUntranslated); err != nil || !isSet(c, "title") {
		return wording, err
	}
	if strings.TrimSpace(c.String("title")) == "" {
		return wording, misuse("--title needs some text")
	}
	wording.Set("title", c.String("title"))
	return wording, nil
}

func noTranslation(c *cli.Context) error {
	printer := "site"
	if c.Command.Name == "worksheet" || c.Command.Name == "puzzle" {
		printer = "worksheet"
	}
	const problem = "--language %s has no built-in translation, as %s has; " +
		"give your own with --strings, starting from: ladder %s --print-strings"
	return misuse(fmt.Sprintf(problem, c.String("language"), languages, printer))
}

// overrideStrings applies the file that --strings names, if there is one.
func (s *session) overrideStrings(c *cli.Context, wording translation.Wording, isUntranslated bool) error {
	if !isSet(c, "strings") {
		return nil
	}
	path := c.String("strings")
	data, err := readSmallText(path)
	if err != nil {
		return err
	}
	if err := wording.Override(data); err != nil {
		return fmt.Errorf("%s: %w; --print-strings gives a file to start from", path, err)
	}
	var own map[string]json.RawMessage
	_ = json.Unmarshal(data, &own) // it has just been read as this
	lacking := slices.DeleteFunc(slices.Sorted(maps.Keys(wording.Strings)), func(key string) bool {
		return own[key] != nil || key == "title" && isSet(c, "title")
	})
	if isUntranslated && len(lacking) > 0 {
		const mostNamed = 12
		s.complain(fmt.Sprintf("warning: %s lacks %s, left in English: %s; add --print-strings to see them all",
			path, text.Plural(len(lacking), "string"), someOf(lacking, mostNamed)))
	}
	return nil
}

// readSmallText returns a file as UTF-8.
func readSmallText(path string) ([]byte, error) {
	const mostBytes = 1 << 20
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), mostBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(data) > mostBytes:
		return nil, fmt.Errorf("%s: it is larger than the limit of 1 MiB", path)
	case !utf8.Valid(data):
		return nil, fmt.Errorf("%s: it is not UTF-8; save it as that", path)
	}
	return data, nil
}
