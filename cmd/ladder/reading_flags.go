package main

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A flagGroup makes flags that the help lists under one heading.
type flagGroup struct{ heading string }

func (g flagGroup) textFlag(name, usage string) *cli.StringFlag {
	return &cli.StringFlag{Name: name, Usage: usage, Category: g.heading}
}

func (g flagGroup) fileFlag(name, usage string) cli.Flag {
	flag := g.textFlag(name, usage)
	flag.TakesFile = true
	return flag
}

func (g flagGroup) switchFlag(name, usage string) cli.Flag {
	flag := switchFlag(name, usage)
	flag.Category = g.heading
	return flag
}

// layoutFlags returns the flags that say how to find the entries of a list.
func layoutFlags(heading string) []cli.Flag {
	const formats = "lines, words, definitions, counts, csv, tsv, json, jsonl, hunspell or cmudict"
	group := flagGroup{heading}
	return []cli.Flag{
		group.textFlag("input-format", "the `FORMAT`: "+formats),
		group.textFlag("encoding", "the encoding's `NAME`, such as latin1, if it is not UTF-8"),
		group.textFlag("column", "the `COLUMN` of words: a heading, a JSON key, an array's name, or a number from 1"),
		group.textFlag("sound-column", "the `COLUMN` of pronunciations, for --sounds"),
		group.textFlag("sound-separator", "the `SIGN` between phonemes, where it is not a space"),
		&cli.IntFlag{Name: "skip-lines", Usage: "skip the first `N` lines", Category: heading, DefaultText: "none"},
		group.textFlag("extract", "read each line by a `REGEX`, with the groups word, count or rank, and sound"),
		group.switchFlag("affixes", "expand a Hunspell .dic to all its forms, by the .aff beside it"),
		listsFlag("exclude", "leave out the words in `LIST`", heading),
		listsFlag("only", "keep only the words that `LIST` has too", heading),
		&cli.IntFlag{
			Name:        "max-length",
			Usage:       "leave out words of over `N` letters; with --affixes, never make them",
			Category:    heading,
			DefaultText: "none",
		},
		group.switchFlag("strict", "fail instead of skipping an entry"),
	}
}

// readingFlags returns [layoutFlags], and those for what an index fixes when it is built: spelling and commonness.
func readingFlags(heading string) []cli.Flag {
	group := flagGroup{heading}
	return append(layoutFlags(heading),
		group.textFlag("count-column", "the `COLUMN` of counts, or none"),
		group.textFlag("decimal", "the decimal `MARK` in counts: point or comma"),
		group.switchFlag("ranked", "the list is in order of commonness"),
		group.fileFlag("rank-by", "take commonness from this `LIST`, which adds no word"),
		listsFlag("rank-by-text", "take commonness from the running text in `FILE`", heading),
		group.textFlag("repeats", "`HOW` a repeated word's counts combine: sum or best"),
		group.textFlag("lang", "the language's `TAG`, such as tr, for its lower case and its crude words"),
		group.switchFlag("strip-accents", "read é as e"),
		group.textFlag("keep-letters", "`LETTERS` that keep their accents, such as ñ"),
		group.textFlag("allow", "further `CHARS` that count as letters"),
		group.switchFlag("skip-capitalized", "leave out entries that start with a capital"),
		group.switchFlag("sounds", "compare the phonemes of each word's pronunciation"),
		group.switchFlag("jamo", "compare a Hangul syllable as its two or three jamo"),
		group.textFlag("same-letters", "`RULES` such as ς=σ,œ=oe: compare the left as the right"),
		group.switchFlag("ignore-accents", "compare é as e, but show words as they were listed"),
		group.switchFlag("ignore-tones", "compare pronunciations without their tones"),
		group.textFlag("digraphs", "`LETTERS` such as ch,ll or tʃ,aɪ, each of which is one letter; or none"),
	)
}

func spellingRules(c *cli.Context) spelling.Rules {
	allow := c.String("allow")
	if strings.Contains(allow, "'") { // the curled one is then read as this, and is no letter of its own
		allow = strings.ReplaceAll(allow, "’", "")
	}
	return spelling.Rules{
		Lang:            c.String("lang"),
		StripAccents:    c.Bool("strip-accents"),
		KeepLetters:     c.String("keep-letters"),
		Allow:           allow,
		SkipCapitalized: c.Bool("skip-capitalized"),
		Sounds:          c.Bool("sounds"),
		Jamo:            c.Bool("jamo"),
		SameLetters:     c.String("same-letters"),
		IgnoreAccents:   c.Bool("ignore-accents"),
		IgnoreTones:     c.Bool("ignore-tones"),
		Digraphs:        c.String("digraphs"),
	}
}

// makesNewIndex reports whether the lists are read for a new index, whose rules the user can still choose.
func makesNewIndex(c *cli.Context) bool { return c.Command.Name == "build" || isSet(c, "words") }

// decimalMark returns the mark that --decimal names, or 0 if it was not given.
func decimalMark(c *cli.Context) (rune, error) {
	switch name := c.String("decimal"); name {
	case "":
		return 0, nil
	case "point", ".":
		return '.', nil
	case "comma", ",":
		return ',', nil
	default:
		return 0, misuse(fmt.Sprintf("--decimal is point or comma, not %q", name))
	}
}

// isSetByLayout reports whether [setLayout] reads a flag.
func isSetByLayout(flag string) bool {
	return slices.Contains([]string{"input-format", "encoding", "column", "skip-lines", "extract", "strict"}, flag)
}

// setLayout copies the flags that say where a list's entries are into the options.
func setLayout(c *cli.Context, options *dictionaries.Options) {
	options.Format = c.String("input-format")
	options.Encoding = c.String("encoding")
	options.Column = c.String("column")
	options.SkipLines = c.Int("skip-lines")
	options.Extract = c.String("extract")
	options.Strict = c.Bool("strict")
}

// flagOfOption returns the flag that sets one of the library's options for reading: SkipLines is --skip-lines.
func flagOfOption(option dictionaries.Option) string {
	if option.Name == "Format" {
		option.Name = "InputFormat"
	}
	var flag strings.Builder
	flag.WriteString("-")
	for _, letter := range strings.TrimPrefix(option.Name, "Spelling.") {
		if unicode.IsUpper(letter) {
			flag.WriteString("-")
		}
		flag.WriteRune(unicode.ToLower(letter))
	}
	return strings.TrimSpace(flag.String() + " " + forShell(option.Value))
}
