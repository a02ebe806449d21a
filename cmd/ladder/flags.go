package main

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/wordladder/wordladder/cmd/internal/text"

	"github.com/urfave/cli/v2"
)

// wantWords checks that the command was given exactly so many words.
func wantWords(c *cli.Context, count int) error {
	switch {
	case c.NArg() == count:
		return nil
	case count == 0:
		return misuse(c, fmt.Sprintf("%s takes no words, but was given %q", c.Command.Name, c.Args().First()))
	default:
		return misuse(c, fmt.Sprintf("%s takes %s, but was given %s", c.Command.Name, c.Command.ArgsUsage, text.Plural(c.NArg(), "word")))
	}
}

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
		on, isSwitch := c.Value(name).(bool)
		return isSwitch && !on
	})
}

// exclusive checks that at most one of some flags is given.
func exclusive(c *cli.Context, names ...string) error {
	if set := given(c, names...); len(set) > 1 {
		return misuse(c, fmt.Sprintf("--%s and --%s cannot go together", set[0], set[1]))
	}
	return nil
}

func switchFlag(name, usage string) *cli.BoolFlag {
	return &cli.BoolFlag{Name: name, Usage: usage, DisableDefaultText: true}
}

// listsFlag names files, and may be repeated. The library would trim their names.
func listsFlag(name, usage, category string) cli.Flag {
	return &cli.StringSliceFlag{Name: name, Usage: usage, Category: category, TakesFile: true, KeepSpace: true}
}

func jsonFlag() cli.Flag { return switchFlag("json", "answer in JSON") }

func jobsFlag() cli.Flag {
	return &cli.IntFlag{
		Name: "jobs", Usage: "work on `N` things at once", DefaultText: "one for each processor",
		Action: func(c *cli.Context, value int) error {
			if value < 1 {
				return misuse(c, fmt.Sprintf("--jobs must be 1 or more, not %d", value))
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
