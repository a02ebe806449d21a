package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/game"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/index/builtin"
)

const indexVariable = "LADDER_INDEX"

func indexFlag() cli.Flag {
	return &cli.StringFlag{
		Name:      "index",
		Aliases:   []string{"i"},
		Usage:     "use the index in `FILE` [$" + indexVariable + "]",
		TakesFile: true,
	}
}

func englishFlag() cli.Flag {
	return &cli.StringFlag{
		Name:  "english",
		Usage: "use the built-in `EDITION`: standard, or wide for British spellings, loanwords and new words too",
	}
}

// dictionaryFlags returns a command's own flags, and then those that choose the dictionary.
func dictionaryFlags(own ...cli.Flag) []cli.Flag {
	return slices.Concat(own, []cli.Flag{
		jsonFlag(),
		indexFlag(),
		englishFlag(),
		listsFlag("words", "use the words in `LIST`, with no index file", ""),
	}, readingFlags("Reading the list given to --words:"))
}

// indexPath returns the index file that is named, or "" if none is. The variable is read
// here and not by the flag, so that --words and --english can outrank it.
func indexPath(c *cli.Context) (string, error) {
	if err := exclusive(c, "index", "words", "english"); err != nil {
		return "", err
	}
	if isSet(c, "words") || isSet(c, "english") {
		return "", nil
	}
	if !isSet(c, "index") {
		return os.Getenv(indexVariable), nil
	}
	if c.String("index") == "" {
		return "", misuse("--index needs the name of a file")
	}
	return c.String("index"), nil
}

// withDictionary makes an action that takes no words, and needs the chosen dictionary.
func (s *session) withDictionary(action func(*cli.Context, *loaded.Dictionary) error) cli.ActionFunc {
	return func(c *cli.Context) error {
		if err := wantWords(c, 0); err != nil {
			return err
		}
		d, err := s.openDictionary(c, loaded.Standard)
		if err != nil {
			return err
		}
		defer d.Index.Close()
		return action(c, d)
	}
}

func (s *session) openDictionary(c *cli.Context, byDefault loaded.Edition) (*loaded.Dictionary, error) {
	ix, edition, err := s.openIndex(c, byDefault)
	if err != nil {
		return nil, err
	}
	d, err := loaded.New(ix, edition, audienceOf(c), flagName)
	if err == nil {
		s.adviseOnWords(c, d)
	}
	return d, err
}

func audienceOf(c *cli.Context) loaded.Audience {
	audience := loaded.Audience{ShowsCrude: c.Bool("show-crude")}
	if isSet(c, "language") {
		audience.Language = c.String("language")
	}
	return audience
}

// adviseOnWords says what a dictionary lacks, for a command that chooses words to show.
func (s *session) adviseOnWords(c *cli.Context, d *loaded.Dictionary) {
	const manyWords = 5000
	if c.Bool("print-strings") {
		return
	}
	choosesWords := slices.Contains(flagNames(c.Command.Flags), "show-crude") && !d.ShowsCrude && !isSet(c, "hide-file")
	if (choosesWords || c.Bool("clean")) && d.Language != "" && !game.HasCrudeList(d.Language) {
		remedy := "--avoid-file"
		if choosesWords {
			remedy = "--hide-file"
		}
		s.complain(fmt.Sprintf("warning: there is no list of crude words for %q; give your own with %s", d.Language,
			remedy))
	}
	if (c.Command.Name == "site" || isSet(c, "daily")) && !d.IsRanked() && d.Info.Words >= manyWords {
		s.complain("warning: these words have no ranks, so puzzles will use obscure ones; " +
			"build with --rank-by-text and a book or two, or with --rank-by and a frequency list")
	}
}

// openIndex opens the dictionary that the flags name, or else the default edition of English.
// The edition that it returns is empty for any dictionary but the built-in one.
func (s *session) openIndex(c *cli.Context, byDefault loaded.Edition) (*index.Index, loaded.Edition, error) {
	path, err := indexPath(c)
	if err != nil {
		return nil, "", err
	}
	if isSet(c, "words") {
		ix, err := s.indexInMemory(c)
		return ix, "", err
	}
	if err := s.refuseReadingFlags(c); err != nil {
		return nil, "", err
	}
	if path != "" {
		ix, err := index.Open(path)
		return ix, "", err
	}
	edition := loaded.Edition(c.String("english"))
	if edition == "" {
		edition = byDefault
	}
	ix, err := openEnglish(c, edition)
	return ix, edition, err
}

// refuseReadingFlags returns an error for a flag that says how to read a list, where there is none to read.
func (s *session) refuseReadingFlags(c *cli.Context) error {
	for _, name := range given(c, flagNames(readingFlags(""))...) {
		if s.layoutIsForRows && isSetByLayout(name) {
			continue
		}
		return misuse(fmt.Sprintf("--%s goes with --words; an index keeps the rules that it was built with", name))
	}
	return nil
}

func openEnglish(c *cli.Context, edition loaded.Edition) (*index.Index, error) {
	switch edition {
	case loaded.Standard:
		return builtin.Open(c.Context)
	case loaded.Wide:
		return builtin.OpenWide(c.Context)
	default:
		return nil, misuse(fmt.Sprintf("--english is standard or wide, not %q", edition))
	}
}

// indexInMemory indexes the lists given to --words.
func (s *session) indexInMemory(c *cli.Context) (*index.Index, error) {
	list, err := s.readLists(c, spellingRules(c), c.String("count-column"), c.StringSlice("words"))
	if err != nil {
		return nil, err
	}
	s.printSurprises(list)
	s.printRanking(list)
	return index.New(c.Context, list, index.Options{Jobs: jobsOf(c)})
}
