package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// maxTiers is the most ranks that are worth listing one by one.
const maxTiers = 16

func infoCommand(s *session) *cli.Command {
	return &cli.Command{
		Name:  "info",
		Usage: "describe a dictionary",
		Description: `Example:
  ladder info`,
		Flags:  dictionaryFlags(),
		Action: s.withIndex(0, s.info),
	}
}

func (s *session) info(c *cli.Context, ix *index.Index) error {
	info := ix.Info()
	tiers, err := ix.Tiers()
	if err != nil {
		return err
	}
	ranks := fmt.Sprintf("1 to %s, in %s", grouped(info.WorstRank), plural(len(tiers), "tier"))
	if info.WorstRank == 1 {
		ranks = "none"
	}
	if info.WorstRank == 1 || len(tiers) > maxTiers {
		tiers = nil
	}
	for i, source := range info.Sources {
		info.Sources[i].Name = printable(source.Name)
	}
	if c.Bool("json") {
		return writeJSON(s.out, struct {
			index.Info
			Tiers []index.Tier `json:"tiers,omitempty"`
		}{info, tiers})
	}
	fact := func(name, value string) { fmt.Fprintf(s.out, "%-9s %s\n", name, printable(value)) }
	fact("words", grouped(info.Words))
	fact("patterns", grouped(info.Patterns)+" shared by two or more words")
	fact("format", fmt.Sprint(info.Format))
	fact("spelling", cmp.Or(spellingFlags(info.Spelling), "default rules")+"; Unicode "+info.Unicode+", with letters split by "+info.LettersUnicode)
	for _, source := range info.Sources {
		fact("source", fmt.Sprintf("%s: %s; %s; %s", source.Name, plural(source.Words, "word"), source.Shape, source.Encoding))
	}
	fact("ranks", ranks)
	admitted := 0
	for _, tier := range tiers {
		admitted += tier.Words
		fact("", fmt.Sprintf("--top %d admits %s", tier.Rank, plural(admitted, "word")))
	}
	rows := [][]string{{"length", "words", "patterns", ""}}
	for _, l := range info.Lengths {
		rows = append(rows, []string{grouped(l.Length), grouped(l.Words), grouped(l.Patterns), ""})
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
