package main

import (
	"errors"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// readLists reads word lists as the reading flags say, and merges them.
func (s *session) readLists(
	c *cli.Context, rules spelling.Rules, countColumn string, paths []string,
) (*dictionaries.List, error) {
	decimal, err := decimalMark(c)
	if err != nil {
		return nil, err
	}
	if isSet(c, "max-length") && c.Int("max-length") < 1 {
		return nil, misuse("--max-length takes a whole number from 1")
	}
	excluded, err := s.readSideLists(c, rules, c.StringSlice("exclude"))
	if err != nil {
		return nil, err
	}
	var rankBy *dictionaries.Source
	if isSet(c, "rank-by") {
		source, err := s.sourceOf(c.String("rank-by"), "a word a line")
		if err != nil {
			return nil, err
		}
		rankBy = &source
	}
	options := dictionaries.Options{
		Affixes:        c.Bool("affixes"),
		RankBy:         rankBy,
		Repeats:        c.String("repeats"),
		Spelling:       rules,
		CountColumn:    countColumn,
		SoundColumn:    c.String("sound-column"),
		SoundSeparator: c.String("sound-separator"),
		Decimal:        decimal,
		Ranked:         c.Bool("ranked"),
		Exclude:        excluded,
		MaxLength:      c.Int("max-length"),
		Jobs:           jobsOf(c),
	}
	if isSet(c, "only") {
		only, err := s.readSideLists(c, rules, c.StringSlice("only"))
		if err != nil {
			return nil, err
		}
		options.Only = append([]string{}, only...)
	}
	for _, path := range c.StringSlice("rank-by-text") {
		source, err := s.sourceOf(path, "some text")
		if err != nil {
			return nil, err
		}
		options.RankByText = append(options.RankByText, source)
	}
	if !s.layoutIsForRows {
		setLayout(c, &options)
	}
	list, err := s.read(c, paths, options)
	if err != nil {
		return nil, err
	}
	if makesNewIndex(c) {
		s.printNotices(list)
	}
	return list, nil
}

func (s *session) read(c *cli.Context, paths []string, options dictionaries.Options) (*dictionaries.List, error) {
	sources := make([]dictionaries.Source, len(paths))
	for i, path := range paths {
		source, err := s.sourceOf(path, "a word a line")
		if err != nil {
			return nil, err
		}
		sources[i] = source
	}
	options.Reword = flagOfOption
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
	const remedy = "this kind of list takes no flags, so save it as UTF-8, with one word a line"
	rules = rules.WithoutForms()
	rules.SkipCapitalized = false
	options := dictionaries.Options{Spelling: rules, CountColumn: dictionaries.NoColumn}
	var words []string
	for _, path := range paths {
		list, err := s.read(c, []string{path}, options)
		if err = dictionaries.WithRemedy(err, remedy); errors.Is(err, dictionaries.ErrNoWords) {
			s.complain(dictionaries.Reword(err, flagOfOption))
			continue
		}
		if err != nil {
			return nil, err
		}
		s.printSurprises(list)
		words = append(words, list.Words()...)
	}
	return words, nil
}
