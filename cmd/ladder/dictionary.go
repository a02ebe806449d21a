package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/index/builtin"
)

const indexVariable = "LADDER_INDEX"

func indexFlag() cli.Flag {
	return &cli.StringFlag{Name: "index", Aliases: []string{"i"}, Usage: "use the index in `FILE` [$" + indexVariable + "]", TakesFile: true}
}

// dictionaryFlags choose the dictionary, and come after a command's own flags.
func dictionaryFlags(own ...cli.Flag) []cli.Flag {
	return slices.Concat(own, []cli.Flag{
		jsonFlag(),
		indexFlag(),
		listsFlag("words", "use the words in `LIST`, with no index file", ""),
	}, readingFlags("Reading the list given to --words:"))
}

// indexPath returns "" if no index was named. The variable is read here and not
// by the flag, so that --words can outrank it.
func indexPath(c *cli.Context) (string, error) {
	if !isSet(c, "index") {
		return os.Getenv(indexVariable), nil
	}
	if c.String("index") == "" {
		return "", misuse(c, "--index needs the name of a file")
	}
	return c.String("index"), nil
}

// withIndex makes an action that takes so many words, or any number if that is
// anyWords, and needs the chosen dictionary.
func (s *session) withIndex(words int, action func(*cli.Context, *index.Index) error) cli.ActionFunc {
	return func(c *cli.Context) error {
		if words != anyWords {
			if err := wantWords(c, words); err != nil {
				return err
			}
		}
		ix, err := s.openIndex(c)
		if err != nil {
			return err
		}
		defer ix.Close()
		return action(c, ix)
	}
}

const anyWords = -1

func (s *session) openIndex(c *cli.Context) (*index.Index, error) {
	if err := exclusive(c, []string{"index", "words"}); err != nil {
		return nil, err
	}
	if isSet(c, "words") {
		return s.indexInMemory(c)
	}
	if stray := given(c, flagNames(readingFlags(""))...); len(stray) > 0 {
		return nil, misuse(c, fmt.Sprintf("--%s goes with --words; an index keeps the rules that it was built with", stray[0]))
	}
	switch path, err := indexPath(c); {
	case err != nil:
		return nil, err
	case path == "":
		return builtin.Open(c.Context)
	default:
		return index.Open(path)
	}
}

func (s *session) indexInMemory(c *cli.Context) (*index.Index, error) {
	list, err := s.readLists(c, spellingRules(c), c.String("count-column"), c.StringSlice("words"))
	if err != nil {
		return nil, err
	}
	s.printSurprises(list)
	s.printRanking(list)
	return index.New(c.Context, list, index.Options{Jobs: c.Int("jobs")})
}

func flagNames(flags []cli.Flag) []string {
	names := make([]string, len(flags))
	for i, flag := range flags {
		names[i] = flag.Names()[0]
	}
	return names
}
