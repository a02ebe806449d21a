package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/wordladder/wordladder/cmd/internal/text"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/index"
)

// A change is add or remove, which differ only in their call and their words for the outcome.
type change struct {
	name, usage        string
	apply              func(ctx context.Context, path string, words []string, options index.Options) (index.Change, error)
	changed, unchanged string
}

func addCommand(s *session) *cli.Command {
	return change{"add", "put words into an index, with its worst rank", index.Add, "added", "present"}.command(s)
}

func removeCommand(s *session) *cli.Command {
	return change{"remove", "take words out of an index", index.Remove, "removed", "absent"}.command(s)
}

func (ch change) command(s *session) *cli.Command {
	return &cli.Command{
		Name:      ch.name,
		Usage:     ch.usage,
		ArgsUsage: "-i FILE WORD...",
		Description: fmt.Sprintf(`The words are spelt by the index's own rules.

Example:
  ladder %s -i words.ladder hut hub`, ch.name),
		Flags: append([]cli.Flag{
			indexFlag(),
			englishFlag(),
			listsFlag("from", "take the words from `LIST`", ""),
			jobsFlag(), waitFlag(), jsonFlag(),
		}, shapeFlags("Reading the list given to --from:")...),
		Action: func(c *cli.Context) error { return ch.run(c, s) },
	}
}

func (ch change) run(c *cli.Context, s *session) error {
	path, err := indexPath(c)
	if err != nil {
		return err
	}
	if path == "" {
		return errors.New("the built-in dictionary is read-only; name an index with -i, or make your own copy with: ladder words | ladder build - -o mine.ladder")
	}
	words, err := ch.words(c, s, path)
	if err != nil {
		return err
	}
	var outcome index.Change
	err = s.changeIndex(c, func(ctx context.Context, options index.Options) (err error) {
		outcome, err = ch.apply(ctx, path, words, options)
		return err
	})
	if err != nil {
		return err
	}
	return ch.report(c, s, outcome)
}

func (ch change) words(c *cli.Context, s *session, path string) ([]string, error) {
	if !isSet(c, "from") {
		if stray := given(c, flagNames(shapeFlags(""))...); len(stray) > 0 {
			return nil, misuse(c, fmt.Sprintf("--%s goes with --from", stray[0]))
		}
		if c.NArg() == 0 {
			return nil, misuse(c, ch.name+" takes words, or --from LIST")
		}
		return c.Args().Slice(), nil
	}
	ix, err := index.Open(path)
	if err != nil {
		return nil, err
	}
	rules := ix.Info().Spelling
	if err := ix.Close(); err != nil {
		return nil, err
	}
	rules.SkipCapitalized = rules.SkipCapitalized && ch.name == "add"
	list, err := s.readLists(c, rules, dictionaries.NoColumn, c.StringSlice("from"))
	if err != nil {
		return nil, err
	}
	s.printSurprises(list)
	return append(c.Args().Slice(), list.Words()...), nil
}

func (ch change) report(c *cli.Context, s *session, outcome index.Change) error {
	phrases := map[string]string{"present": "already there", "skipped": "skipped as capitalized"}
	kinds := []string{ch.changed, ch.unchanged, "skipped"}
	byKind := map[string][]string{}
	for i, words := range [][]string{outcome.Changed, outcome.Unchanged, outcome.Skipped} {
		byKind[kinds[i]] = append([]string{}, words...)
		if len(words) > 0 {
			s.say(fmt.Sprintf("%s %s: %s", text.Plural(len(words), "word"), cmp.Or(phrases[kinds[i]], kinds[i]), someOf(words, 10)))
		}
	}
	if c.Bool("json") {
		return answer.WriteValue(s.out, byKind)
	}
	return nil
}
