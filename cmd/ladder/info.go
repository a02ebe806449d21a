package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

func infoCommand(s *session) *cli.Command {
	return &cli.Command{
		Name:  "info",
		Usage: "describe a dictionary",
		Description: `Example:
  ladder info`,
		Flags:  dictionaryFlags(),
		Before: takesWords(0),
		Action: func(c *cli.Context) error { return ask(s, c, new(answer.Info), s.printInfo) },
	}
}

func (s *session) printInfo(info *answer.Description) error {
	ranks := fmt.Sprintf("1 to %s, in %s", answer.Grouped(info.WorstRank), answer.Plural(info.TierCount, "tier"))
	if info.WorstRank == 1 {
		ranks = "none"
	}
	fact := func(name, value string) { fmt.Fprintf(s.out, "%-9s %s\n", name, answer.Printable(value)) }
	fact("words", answer.Grouped(info.Words))
	fact("patterns", answer.Grouped(info.Patterns)+" shared by two or more words")
	fact("format", fmt.Sprint(info.Format))
	fact("spelling", cmp.Or(spellingFlags(info.Spelling), "default rules")+"; Unicode "+info.Unicode+", with letters split by "+info.LettersUnicode)
	for _, source := range info.Sources {
		fact("source", fmt.Sprintf("%s: %s; %s; %s", source.Name, answer.Plural(source.Words, "word"), source.Shape, source.Encoding))
	}
	fact("ranks", ranks)
	admitted := 0
	for _, tier := range info.Tiers {
		admitted += tier.Words
		fact("", fmt.Sprintf("--top %d admits %s", tier.Rank, answer.Plural(admitted, "word")))
	}
	rows := [][]string{{"length", "words", "patterns", ""}}
	for _, l := range info.Lengths {
		rows = append(rows, []string{answer.Grouped(l.Length), answer.Grouped(l.Words), answer.Grouped(l.Patterns), ""})
	}
	fmt.Fprintln(s.out)
	return s.printTable(rows)
}

// spellingFlags returns the flags that would give these rules.
func spellingFlags(rules spelling.Rules) string {
	var flags []string
	add := func(set bool, flag string) {
		if set {
			flags = append(flags, flag)
		}
	}
	add(rules.Lang != "", "--lang "+rules.Lang)
	add(rules.StripAccents, "--strip-accents")
	add(rules.KeepLetters != "", fmt.Sprintf("--keep-letters %q", rules.KeepLetters))
	add(rules.Allow != "", fmt.Sprintf("--allow %q", rules.Allow))
	add(rules.SkipCapitalized, "--skip-capitalized")
	return strings.Join(flags, " ")
}
