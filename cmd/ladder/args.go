package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// arrange puts the command first, then its flags, then "--" and its words.
// urfave/cli takes whatever follows the first word as more words.
func arrange(app *cli.App, args []string) ([]string, error) {
	var command *cli.Command
	var flags, names, words []string
	help := false
	for i, ended := 0, false; i < len(args); i++ {
		arg := args[i]
		name, _, hasValue := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		switch isWord := ended || arg == "-" || !strings.HasPrefix(arg, "-"); {
		case isWord && command != nil:
			words = append(words, arg)
		case isWord && arg == "help":
			help = true
		case isWord:
			if command = app.Command(arg); command == nil {
				return nil, unknownCommand(app, arg)
			}
		case arg == "--":
			ended = true
		case name == "help" || name == "h":
			help = true
		case command == nil && (name == "version" || name == "v"):
			app.Commands = nil
			return []string{"--version"}, nil
		case hasValue || !takesValue(app, command, name):
			flags, names = append(flags, arg), append(names, name)
		case i+1 == len(args):
			return nil, fmt.Errorf("%s needs a value", arg)
		default:
			i++
			flags, names = append(flags, arg, args[i]), append(names, name)
		}
	}
	switch {
	case command == nil && help:
		return []string{"--help"}, nil
	case command == nil:
		return nil, &usageError{problem: `a command is needed, as in "ladder solve cold warm"`}
	case help:
		return []string{command.Name, "--help"}, nil
	}
	for _, name := range names {
		if findFlag(command, name) == nil {
			return nil, &usageError{command.Name, fmt.Sprintf("%s has no flag %s", command.Name, dashed(name))}
		}
	}
	keepOnly(app, command, names)
	return slices.Concat([]string{command.Name}, flags, []string{"--"}, words), nil
}

// keepOnly drops the other commands, and the reading flags that were not typed.
// The library's set-up for them would take a quarter of a quick query's time.
func keepOnly(app *cli.App, command *cli.Command, typed []string) {
	app.Commands = []*cli.Command{command}
	command.Flags = slices.DeleteFunc(command.Flags, func(flag cli.Flag) bool {
		filed, ok := flag.(cli.CategorizableFlag)
		return ok && filed.GetCategory() != "" && !slices.Contains(typed, flag.Names()[0])
	})
}

func unknownCommand(app *cli.App, name string) error {
	for _, command := range app.Commands {
		if len(name) >= 3 && strings.HasPrefix(command.Name, name[:3]) {
			return &usageError{problem: fmt.Sprintf("unknown command %q; did you mean %q?", name, command.Name)}
		}
	}
	return &usageError{problem: fmt.Sprintf("unknown command %q", name)}
}

// takesValue asks the command or, for a flag that comes before it, any command.
func takesValue(app *cli.App, command *cli.Command, name string) bool {
	commands := app.Commands
	if command != nil {
		commands = []*cli.Command{command}
	}
	for _, candidate := range commands {
		if flag := findFlag(candidate, name); flag != nil {
			_, isSwitch := flag.(*cli.BoolFlag)
			return !isSwitch
		}
	}
	return false
}

func findFlag(command *cli.Command, name string) cli.Flag {
	for _, flag := range command.Flags {
		if slices.Contains(flag.Names(), name) {
			return flag
		}
	}
	return nil
}

func dashed(name string) string {
	if len(name) == 1 {
		return "-" + name
	}
	return "--" + name
}

// wantWords checks that the command was given exactly so many words.
func wantWords(c *cli.Context, count int) error {
	switch {
	case c.NArg() == count:
		return nil
	case count == 0:
		return misuse(c, fmt.Sprintf("%s takes no words, but was given %q", c.Command.Name, c.Args().First()))
	default:
		return misuse(c, fmt.Sprintf("%s takes %s, but was given %s", c.Command.Name, c.Command.ArgsUsage, plural(c.NArg(), "word")))
	}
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

// exclusive checks each group of flags, of which at most one may be given.
func exclusive(c *cli.Context, groups ...[]string) error {
	for _, group := range groups {
		if set := given(c, group...); len(set) > 1 {
			return misuse(c, fmt.Sprintf("--%s and --%s cannot go together", set[0], set[1]))
		}
	}
	return nil
}

// countFlag is a flag for a whole number from 1.
func countFlag(name, usage, byDefault string, aliases ...string) *cli.IntFlag {
	return &cli.IntFlag{
		Name: name, Aliases: aliases, Usage: usage, DefaultText: byDefault,
		Action: func(c *cli.Context, value int) error {
			if value < 1 {
				return misuse(c, fmt.Sprintf("--%s must be 1 or more, not %d", name, value))
			}
			return nil
		},
	}
}

func switchFlag(name, usage string) *cli.BoolFlag {
	return &cli.BoolFlag{Name: name, Usage: usage, DisableDefaultText: true}
}

func jsonFlag() cli.Flag { return switchFlag("json", "answer in JSON") }

func jobsFlag() cli.Flag {
	return countFlag("jobs", "work on `N` things at once", "one for each processor")
}

func lengthFlag() cli.Flag { return countFlag("length", "only words of `L` letters", "all") }
