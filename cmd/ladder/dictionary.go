package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"

	"github.com/wordladder/wordladder/cmd/internal/dictionary"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/index/builtin"
)

const indexVariable = "LADDER_INDEX"

func indexFlag() cli.Flag {
	return &cli.StringFlag{Name: "index", Aliases: []string{"i"}, Usage: "use the index in `FILE` [$" + indexVariable + "]", TakesFile: true}
}

func englishFlag() cli.Flag {
	return &cli.StringFlag{Name: "english", Usage: "use the built-in `EDITION`: standard, or wide for British spellings, loanwords and new words too"}
}

// dictionaryFlags choose the dictionary, and come after a command's own flags.
func dictionaryFlags(own ...cli.Flag) []cli.Flag {
	return slices.Concat(own, []cli.Flag{
		jsonFlag(),
		indexFlag(),
		englishFlag(),
		listsFlag("words", "use the words in `LIST`, with no index file", ""),
	}, readingFlags("Reading the list given to --words:"))
}

// indexPath returns "" if no index was named. The variable is read here and not
// by the flag, so that --words and --english can outrank it.
func indexPath(c *cli.Context) (string, error) {
	if err := exclusive(c, "index", "words", "english"); err != nil || isSet(c, "words") || isSet(c, "english") {
		return "", err
	}
	if !isSet(c, "index") {
		return os.Getenv(indexVariable), nil
	}
	if c.String("index") == "" {
		return "", misuse(c, "--index needs the name of a file")
	}
	return c.String("index"), nil
}

// withIndex makes an action that takes no words, and needs the chosen dictionary.
func (s *session) withIndex(action func(*cli.Context, *index.Index) error) cli.ActionFunc {
	return func(c *cli.Context) error {
		if err := wantWords(c, 0); err != nil {
			return err
		}
		ix, _, err := s.openIndex(c, dictionary.Standard)
		if err != nil {
			return err
		}
		defer ix.Close()
		return action(c, ix)
	}
}

func (s *session) openDictionary(c *cli.Context) (*dictionary.Dictionary, error) {
	ix, edition, err := s.openIndex(c, dictionary.Standard)
	if err != nil {
		return nil, err
	}
	return dictionary.New(ix, edition, flagName)
}

// openIndex takes the edition of English to use if no dictionary is named.
func (s *session) openIndex(c *cli.Context, byDefault dictionary.Edition) (ix *index.Index, edition dictionary.Edition, err error) {
	path, err := indexPath(c)
	if err != nil {
		return nil, "", err
	}
	if isSet(c, "words") {
		ix, err = s.indexInMemory(c)
		return ix, "", err
	}
	stray := slices.DeleteFunc(given(c, flagNames(readingFlags(""))...), func(flag string) bool { return s.shapeIsForRows && isSetByShape(flag) })
	if len(stray) > 0 {
		return nil, "", misuse(c, fmt.Sprintf("--%s goes with --words; an index keeps the rules that it was built with", stray[0]))
	}
	switch edition = cmp.Or(dictionary.Edition(c.String("english")), byDefault); {
	case path != "":
		ix, err = index.Open(path)
		return ix, "", err
	case edition == dictionary.Standard:
		ix, err = builtin.Open(c.Context)
	case edition == dictionary.Wide:
		ix, err = builtin.OpenWide(c.Context)
	default:
		err = misuse(c, fmt.Sprintf("--english is standard or wide, not %q", edition))
	}
	return ix, edition, err
}

func (s *session) indexInMemory(c *cli.Context) (*index.Index, error) {
	list, err := s.readLists(c, spellingRules(c), c.String("count-column"), c.StringSlice("words"))
	if err != nil {
		return nil, err
	}
	s.printSurprises(list)
	s.printRanking(list)
	return index.New(c.Context, list, index.Options{Jobs: jobsOf(c)})
}

func flagNames(flags []cli.Flag) []string {
	names := make([]string, len(flags))
	for i, flag := range flags {
		names[i] = flag.Names()[0]
	}
	return names
}
