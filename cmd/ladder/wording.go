package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/urfave/cli/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/wordladder/wordladder/cmd/internal/site"
)

// This file has the flags that say how a game or a worksheet is worded.

// wordingFlags returns the flags for a thing such as "game".
func wordingFlags(thing string) []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "title", Usage: "the " + thing + "'s name, as `TEXT`"},
		&cli.StringFlag{Name: "language", Value: "en", Usage: "speak the language `TAG`: " + site.Languages},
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

func printStrings[Strings any](out io.Writer, wording Strings) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(wording)
}

func languageOf(c *cli.Context) string {
	if !isSet(c, "language") {
		return "en"
	}
	return c.String("language")
}

// judgeLanguage takes the error from choosing a language. To lack a translation is no fault if strings make up for it.
func judgeLanguage(c *cli.Context, err, errNoTranslation error) error {
	switch {
	case err == nil:
		return nil
	case !errors.Is(err, errNoTranslation):
		return misuse(c, "--language: "+err.Error())
	case len(given(c, "strings", "print-strings")) > 0:
		return nil
	}
	printer := c.Command.Name
	if printer == "serve" {
		printer = "site"
	}
	const problem = "--language %s has no built-in translation, as %s has; " +
		"give your own with --strings, starting from: ladder %s --print-strings"
	return misuse(c, fmt.Sprintf(problem, languageOf(c), site.Languages, printer))
}

// titleOf returns the title that was given, or "".
func titleOf(c *cli.Context) (string, error) {
	if isSet(c, "title") && strings.TrimSpace(c.String("title")) == "" {
		return "", misuse(c, "--title needs some text")
	}
	return c.String("title"), nil
}

// overrideStrings gives override the text of the file that --strings names, if there is one.
func overrideStrings(c *cli.Context, override func(data []byte) error) error {
	const mostBytes = 1 << 20
	if !isSet(c, "strings") {
		return nil
	}
	path := c.String("strings")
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
	if err := override(data); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
