package main

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/text"
)

// wantWords checks that the command was given exactly so many words.
func wantWords(c *cli.Context, count int) error {
	switch {
	case c.NArg() == count:
		return nil
	case count == 0:
		return misuse(fmt.Sprintf("%s takes no words, but was given %q", c.Command.Name, c.Args().First()))
	default:
		words := text.Plural(c.NArg(), "word")
		return misuse(fmt.Sprintf("%s takes %s, but was given %s", c.Command.Name, c.Command.ArgsUsage, words))
	}
}

// takesWords returns [wantWords] as a check to run before a command.
func takesWords(count int) cli.BeforeFunc {
	return func(c *cli.Context) error { return wantWords(c, count) }
}

// isSet reports whether the user typed a flag. The library's IsSet runs a
// regular expression on every flag for each call, which shows in start-up time.
func isSet(c *cli.Context, name string) bool { return slices.Contains(c.LocalFlagNames(), name) }

// given returns those of the named flags that the user set. A switch set to false is not given.
func given(c *cli.Context, names ...string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		if !isSet(c, name) {
			return true
		}
		on, isBool := c.Value(name).(bool)
		return isBool && !on
	})
}

// exclusive checks that at most one of some flags is given.
func exclusive(c *cli.Context, names ...string) error {
	if set := given(c, names...); len(set) > 1 {
		return misuse(fmt.Sprintf("--%s and --%s cannot go together", set[0], set[1]))
	}
	return nil
}

// flagNames returns the flags' names, without their aliases.
func flagNames(flags []cli.Flag) []string {
	names := make([]string, len(flags))
	for i, flag := range flags {
		names[i] = flag.Names()[0]
	}
	return names
}

// dashed returns a flag's name as it is typed.
func dashed(name string) string {
	if len(name) == 1 {
		return "-" + name
	}
	return "--" + name
}

// categoryOf returns the heading that a flag has in the help, or "". Only the reading flags have one.
func categoryOf(flag cli.Flag) string {
	if categorized, ok := flag.(cli.CategorizableFlag); ok {
		return categorized.GetCategory()
	}
	return ""
}

func switchFlag(name, usage string) *cli.BoolFlag {
	return &cli.BoolFlag{Name: name, Usage: usage, DisableDefaultText: true}
}

// listsFlag returns a flag that names files, and may be repeated.
// Without KeepSpace the library would trim their names.
func listsFlag(name, usage, category string) cli.Flag {
	return &cli.StringSliceFlag{Name: name, Usage: usage, Category: category, TakesFile: true, KeepSpace: true}
}

func jsonFlag() cli.Flag { return switchFlag("json", "answer in JSON") }

func jobsFlag() cli.Flag {
	return &cli.IntFlag{
		Name:        "jobs",
		Usage:       "work on `N` things at once",
		DefaultText: "one for each processor",
		Action: func(_ *cli.Context, value int) error {
			if value < 1 {
				return misuse(fmt.Sprintf("--jobs must be 1 or more, not %d", value))
			}
			return nil
		},
	}
}

// jobsOf reads --jobs, whether it is the command's own flag or a request's, or returns 0.
func jobsOf(c *cli.Context) int {
	jobs, _ := strconv.Atoi(c.String("jobs")) // it has been checked, if it is there
	return jobs
}
