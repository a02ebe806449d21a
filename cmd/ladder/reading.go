package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// shapeFlags say how to find the entries of a list.
func shapeFlags(category string) []cli.Flag {
	text := func(name, usage string) cli.Flag {
		return &cli.StringFlag{Name: name, Usage: usage, Category: category}
	}
	return []cli.Flag{
		text("input-format", "the `FORMAT`: lines, words, definitions, counts, csv, tsv, json, jsonl, hunspell or cmudict"),
		text("encoding", "the encoding's `NAME`, such as euc-kr"),
		text("column", "the `COLUMN` of words: a heading, a JSON key, or a number from 1"),
		text("extract", "read each line by a `REGEX`, with the groups word, and count or rank"),
		&cli.BoolFlag{Name: "affixes", Usage: "expand a Hunspell .dic to all its forms, by the .aff beside it", Category: category, DisableDefaultText: true},
		listsFlag("exclude", "leave out the words in `LIST`", category),
		&cli.BoolFlag{Name: "strict", Usage: "fail instead of skipping an entry", Category: category, DisableDefaultText: true},
	}
}

// readingFlags add what an index fixes when it is built: spelling and commonness.
func readingFlags(category string) []cli.Flag {
	return append(shapeFlags(category),
		&cli.StringFlag{Name: "count-column", Usage: "the `COLUMN` of counts, or none", Category: category},
		&cli.StringFlag{Name: "decimal", Usage: "the decimal `MARK` in counts: point or comma", Category: category},
		&cli.BoolFlag{Name: "ranked", Usage: "the list is in order of commonness", Category: category, DisableDefaultText: true},
		&cli.StringFlag{Name: "rank-by", Usage: "take commonness from this `LIST`, which adds no word", Category: category, TakesFile: true},
		&cli.StringFlag{Name: "repeats", Usage: "`HOW` a repeated word's counts combine: sum or best", Category: category},
		&cli.StringFlag{Name: "lang", Usage: "lower-case by the rules of language `TAG`, such as tr", Category: category},
		&cli.BoolFlag{Name: "strip-accents", Usage: "read é as e", Category: category, DisableDefaultText: true},
		&cli.StringFlag{Name: "keep-letters", Usage: "`LETTERS` that keep their accents, such as ñ", Category: category},
		&cli.StringFlag{Name: "allow", Usage: "further `CHARS` that count as letters", Category: category},
		&cli.BoolFlag{Name: "skip-capitalized", Usage: "leave out entries that start with a capital", Category: category, DisableDefaultText: true},
	)
}

func spellingRules(c *cli.Context) spelling.Rules {
	return spelling.Rules{
		Lang:            c.String("lang"),
		StripAccents:    c.Bool("strip-accents"),
		KeepLetters:     c.String("keep-letters"),
		Allow:           c.String("allow"),
		SkipCapitalized: c.Bool("skip-capitalized"),
	}
}

func (s *session) readLists(c *cli.Context, rules spelling.Rules, countColumn string, paths []string) (*dictionaries.List, error) {
	decimal, known := map[string]rune{"": 0, "point": '.', ".": '.', "comma": ',', ",": ','}[c.String("decimal")]
	if !known {
		return nil, misuse(c, fmt.Sprintf("--decimal is point or comma, not %q", c.String("decimal")))
	}
	excluded, err := s.readSideLists(c, rules, c.StringSlice("exclude"))
	if err != nil {
		return nil, err
	}
	var rankBy *dictionaries.Source
	if isSet(c, "rank-by") {
		source, err := s.sourceOf(c.String("rank-by"), "a word a line")
		if rankBy = &source; err != nil {
			return nil, err
		}
	}
	options := dictionaries.Options{
		Affixes:     c.Bool("affixes"),
		RankBy:      rankBy,
		Repeats:     dictionaries.Repeats(c.String("repeats")),
		Spelling:    rules,
		CountColumn: countColumn,
		Decimal:     decimal,
		Ranked:      c.Bool("ranked"),
		Exclude:     excluded,
		Jobs:        jobsOf(c),
	}
	if !s.shapeIsForRows {
		setShape(c, &options)
	}
	return s.read(c, paths, options)
}

func isSetByShape(flag string) bool {
	return slices.Contains([]string{"input-format", "encoding", "column", "extract", "strict"}, flag)
}

func setShape(c *cli.Context, options *dictionaries.Options) {
	options.Format, options.Encoding = dictionaries.Format(c.String("input-format")), c.String("encoding")
	options.Column, options.Extract, options.Strict = c.String("column"), c.String("extract"), c.Bool("strict")
}

func (s *session) read(c *cli.Context, paths []string, options dictionaries.Options) (*dictionaries.List, error) {
	sources := make([]dictionaries.Source, len(paths))
	for i, path := range paths {
		var err error
		if sources[i], err = s.sourceOf(path, "a word a line"); err != nil {
			return nil, err
		}
	}
	return dictionaries.Read(c.Context, options, sources...)
}

// sourceOf returns a file, or standard input for "-". A terminal is told what is wanted.
func (s *session) sourceOf(path, wanted string) (dictionaries.Source, error) {
	if path != "-" {
		return dictionaries.File(path), nil
	}
	stdin, err := s.takeStdin(wanted)
	return dictionaries.Stream("stdin", stdin), err
}

// readSideLists reads lists of words to leave out, which may well be empty.
func (s *session) readSideLists(c *cli.Context, rules spelling.Rules, paths []string) ([]string, error) {
	rules.SkipCapitalized = false
	var words []string
	for _, path := range paths {
		list, err := s.read(c, []string{path}, dictionaries.Options{Spelling: rules, CountColumn: dictionaries.NoColumn})
		if errors.Is(err, dictionaries.ErrNoWords) {
			s.complain(err.Error())
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("%w (for a list of words to leave out, which takes no flags, use UTF-8 with one word a line)", err)
		}
		s.printSurprises(list)
		words = append(words, list.Words()...)
	}
	return words, nil
}
