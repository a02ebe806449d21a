package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// A change is the command add or remove, which work alike.
type change struct {
	name  string
	usage string
	apply func(ctx context.Context, path string, words []string, options index.Options) (index.Change, error)
	// changed and unchanged say what became of a word that the command did or did not affect.
	changed, unchanged outcome
}

// An outcome is what became of a word, as a key in JSON and as a phrase for a person.
type outcome struct{ key, phrase string }

func addCommand(s *session) *cli.Command {
	add := change{
		name:      "add",
		usage:     "put words into an index, with its worst rank",
		apply:     index.Add,
		changed:   outcome{key: "added", phrase: "added"},
		unchanged: outcome{key: "present", phrase: "already there"},
	}
	return add.command(s)
}

func removeCommand(s *session) *cli.Command {
	remove := change{
		name:      "remove",
		usage:     "take words out of an index",
		apply:     index.Remove,
		changed:   outcome{key: "removed", phrase: "removed"},
		unchanged: outcome{key: "absent", phrase: "absent"},
	}
	return remove.command(s)
}

func (ch change) command(s *session) *cli.Command {
	return &cli.Command{
		Name:      ch.name,
		Usage:     ch.usage,
		ArgsUsage: "-i FILE WORD...",
		Description: fmt.Sprintf(`The words are spelt by the index's own rules. For an index of sounds, follow each
new word with its pronunciation, as in: blick '/B L IH K/'.

Example:
  ladder %s -i words.ladder hut hub`, ch.name),
		Flags: append([]cli.Flag{
			indexFlag(),
			englishFlag(),
			listsFlag("from", "take the words from `LIST`", ""),
			jobsFlag(),
			waitFlag(),
			jsonFlag(),
		}, layoutFlags("Reading the list given to --from:")...),
		Action: func(c *cli.Context) error { return ch.run(c, s) },
	}
}

func (ch change) run(c *cli.Context, s *session) error {
	path, err := indexPath(c)
	if err != nil {
		return err
	}
	if path == "" {
		return errors.New("the built-in dictionary is read-only; name an index with -i, " +
			"or make your own copy with: ladder words | ladder build - -o mine.ladder")
	}
	words, err := ch.words(c, s, path)
	if err != nil {
		return err
	}
	hasSounds := slices.ContainsFunc(words, spelling.IsPronunciation)
	if hasSounds {
		if err := s.checkPhonemes(path, words); err != nil {
			return err
		}
		if ch.name == "add" {
			ch.unchanged.phrase += ", and left with the old pronunciation"
		}
	}
	var result index.Change
	err = s.writeIndex(c, func(ctx context.Context, options index.Options) (err error) {
		result, err = ch.apply(ctx, path, words, options)
		return err
	})
	if err != nil {
		return err
	}
	return ch.report(c, s, result)
}

// words returns the arguments, and then the words of the lists given to --from.
func (ch change) words(c *cli.Context, s *session, path string) ([]string, error) {
	if !isSet(c, "from") {
		if stray := given(c, flagNames(layoutFlags(""))...); len(stray) > 0 {
			return nil, misuse(fmt.Sprintf("--%s goes with --from", stray[0]))
		}
		if c.NArg() == 0 {
			return nil, misuse(ch.name + " takes words, or --from LIST")
		}
		return c.Args().Slice(), nil
	}
	rules, err := spellingOf(path)
	if err != nil {
		return nil, err
	}
	if ch.name == "remove" {
		rules = rules.WithoutForms()
		rules.SkipCapitalized = false
	}
	rules.Digraphs = cmp.Or(rules.Digraphs, "none") // the index has settled that
	list, err := s.readLists(c, rules, dictionaries.NoColumn, c.StringSlice("from"))
	if err != nil {
		return nil, err
	}
	s.printSurprises(list)
	return append(c.Args().Slice(), wordsWithSounds(list)...), nil
}

// wordsWithSounds returns a list's words as index.Add takes them: each followed by its pronunciation, if it has one.
func wordsWithSounds(list *dictionaries.List) []string {
	var texts []string
	for _, length := range list.Lengths() {
		pronunciations := list.Pronunciations(length)
		for word := range list.OfLength(length) {
			texts = append(texts, word)
			if len(pronunciations) > 0 {
				// The space keeps a single phoneme, such as AH, from being split.
				texts = append(texts, "/"+pronunciations[0]+" /")
				pronunciations = pronunciations[1:]
			}
		}
	}
	return texts
}

// spellingOf returns the spelling rules of the index at path.
func spellingOf(path string) (spelling.Rules, error) {
	ix, err := index.Open(path)
	if err != nil {
		return spelling.Rules{}, err
	}
	rules := ix.Info().Spelling
	return rules, ix.Close()
}

func (s *session) checkPhonemes(path string, words []string) error {
	ix, err := index.Open(path)
	if err != nil {
		return err
	}
	s.warnOfUnknownPhonemes(ix, words)
	return ix.Close()
}

// report says what became of the words.
func (ch change) report(c *cli.Context, s *session, result index.Change) error {
	const mostNamed = 10
	groups := []struct {
		outcome
		words []string
	}{
		{ch.changed, result.Changed},
		{ch.unchanged, result.Unchanged},
		{outcome{key: "skipped", phrase: "skipped as capitalized"}, result.Skipped},
	}
	wordsByKey := map[string][]string{}
	for _, group := range groups {
		wordsByKey[group.key] = append([]string{}, group.words...) // [] in JSON, and never null
		if len(group.words) > 0 {
			count := text.Plural(len(group.words), "word")
			s.say(fmt.Sprintf("%s %s: %s", count, group.phrase, someOf(group.words, mostNamed)))
		}
	}
	if c.Bool("json") {
		return answer.WriteValue(s.out, wordsByKey)
	}
	return nil
}
