package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/text"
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
		Action: func(c *cli.Context) error { return runQuery(s, c, new(answer.InfoRequest), (*query).info) },
	}
}

func (q *query) info(request *answer.InfoRequest) error {
	reply, err := request.Answer(q.ctx, q.dictionary)
	if err != nil {
		return err
	}
	return q.print(reply, func() { q.printInfo(reply) })
}

func (s *session) printInfo(info *answer.InfoReply) {
	ranks := fmt.Sprintf("1 to %s, in %s", text.Grouped(info.WorstRank), text.Plural(info.TierCount, "tier"))
	if info.WorstRank == 1 {
		ranks = "none"
	}
	fact := func(name, value string) { fmt.Fprintf(s.out, "%-9s %s\n", name, text.Printable(value)) }
	fact("words", text.Grouped(info.Words))
	if info.Spelling.HasForms() {
		fact("forms", text.Grouped(info.Forms))
	}
	fact("patterns", text.Grouped(info.Patterns)+" shared by two or more words")
	fact("format", fmt.Sprint(info.Format))
	rules := cmp.Or(spellingFlags(info.Spelling), "default rules")
	fact("spelling", fmt.Sprintf("%s; Unicode %s, with letters split by %s", rules, info.Unicode, info.LettersUnicode))
	for _, source := range info.Sources {
		words := text.Plural(source.Words, "word")
		fact("source", fmt.Sprintf("%s: %s; %s; %s", source.Name, words, source.Layout, source.Encoding))
	}
	fact("ranks", ranks)
	admitted := 0
	for _, tier := range info.Tiers {
		admitted += tier.Words
		fact("", fmt.Sprintf("--top %d admits %s", tier.Rank, text.Plural(admitted, "word")))
	}
	fmt.Fprintln(s.out)
	s.drawTable(lengthRows(info))
}

func lengthRows(info *answer.InfoReply) [][]string {
	const formsColumn = 2
	rows := [][]string{{"length", "words", "forms", "patterns", ""}}
	for _, l := range info.Lengths {
		words := text.Grouped(max(l.Spellings, l.Words))
		row := []string{text.Grouped(l.Length), words, text.Grouped(l.Words), text.Grouped(l.Patterns), ""}
		rows = append(rows, row)
	}
	if !info.Spelling.HasForms() {
		for i, row := range rows {
			rows[i] = slices.Delete(row, formsColumn, formsColumn+1)
		}
	}
	return rows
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
	add(rules.KeepLetters != "", "--keep-letters "+forShell(rules.KeepLetters))
	add(rules.Allow != "", "--allow "+forShell(rules.Allow))
	add(rules.SkipCapitalized, "--skip-capitalized")
	add(rules.Sounds, "--sounds")
	add(rules.Jamo, "--jamo")
	add(rules.SameLetters != "", "--same-letters "+forShell(rules.SameLetters))
	add(rules.IgnoreAccents, "--ignore-accents")
	add(rules.IgnoreTones, "--ignore-tones")
	add(rules.Digraphs != "", "--digraphs "+forShell(rules.Digraphs))
	return strings.Join(flags, " ")
}
