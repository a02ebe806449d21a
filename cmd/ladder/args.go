package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"
	"github.com/xrash/smetrics"
)

type typedFlag struct{ name, value string }

// arrange puts the command first, then its flags, then "--" and its words.
// urfave/cli takes whatever follows the first word as more words.
func arrange(app *cli.App, args []string) ([]string, error) {
	var command *cli.Command
	var typed []typedFlag
	var words []string
	help := false
	for i, ended := 0, false; i < len(args); i++ {
		arg := args[i]
		name, value, hasValue := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		switch isWord := ended || arg == "-" || !strings.HasPrefix(arg, "-"); {
		case isWord && command != nil:
			words = append(words, arg)
		case isWord && arg == "help":
			help = true
		case isWord:
			if command = app.Command(arg); command == nil {
				return nil, unknownCommand(app, args[i:])
			}
		case arg == "--":
			ended = true
		case name == "help" || name == "h":
			help = true
		case command == nil && (name == "version" || name == "v"):
			app.Commands = nil
			return []string{"--version"}, nil
		case hasValue:
			typed = append(typed, typedFlag{name, value})
		case !takesValue(app, command, name, args[i+1:]):
			typed = append(typed, typedFlag{name, "true"})
		case i+1 == len(args):
			return nil, fmt.Errorf("%s needs a value", arg)
		default:
			i++
			typed = append(typed, typedFlag{name, args[i]})
		}
	}
	switch {
	case command == nil && help:
		return nil, helpRequestError{}
	case command == nil:
		return nil, &usageError{problem: `a command is needed, as in "ladder solve cold warm"`}
	case help:
		return nil, helpRequestError{command}
	}
	flags, err := spellFlags(command, typed)
	if err != nil {
		return nil, err
	}
	keepOnly(app, command, typed)
	return slices.Concat([]string{command.Name}, flags, []string{"--"}, words), nil
}

// spellFlags returns the flags as arguments. It refuses a second value for a
// flag that holds one, which would silently win.
func spellFlags(command *cli.Command, typed []typedFlag) (args []string, err error) {
	var seen []cli.Flag
	for _, t := range typed {
		flag, repeatable := findFlag(command, t.name), false
		switch flag.(type) {
		case nil:
			return nil, &usageError{command.Name, fmt.Sprintf("%s has no flag %s%s", command.Name, dashed(t.name), offer(t.name, flagNames(command.Flags), dashed))}
		case *cli.BoolFlag, *cli.StringSliceFlag:
			repeatable = true
		case *cli.IntFlag:
			// The library would read 010 as octal.
			number, err := strconv.ParseUint(t.value, 10, 64)
			if err != nil {
				return nil, &usageError{command.Name, fmt.Sprintf("%s takes a whole number that is not negative, not %q", dashed(t.name), t.value)}
			}
			t.value = strconv.FormatUint(number, 10)
		}
		if !repeatable && slices.Contains(seen, flag) {
			return nil, &usageError{command.Name, dashed(t.name) + " is given twice"}
		}
		seen, args = append(seen, flag), append(args, "--"+t.name+"="+t.value)
	}
	return args, nil
}

// keepOnly drops the other commands, and the reading flags that were not typed.
// The library's set-up for them shows in a quick query's time.
func keepOnly(app *cli.App, command *cli.Command, typed []typedFlag) {
	app.Commands = []*cli.Command{command}
	command.Flags = slices.DeleteFunc(command.Flags, func(flag cli.Flag) bool {
		filed, ok := flag.(cli.CategorizableFlag)
		return ok && filed.GetCategory() != "" && !slices.ContainsFunc(typed, func(t typedFlag) bool { return t.name == flag.Names()[0] })
	})
}

// unknownCommand takes the arguments from the one that should be a command.
func unknownCommand(app *cli.App, args []string) error {
	var names []string
	for _, command := range app.Commands {
		names = append(names, command.Name)
	}
	problem := fmt.Sprintf("unknown command %q%s", args[0], offer(args[0], names, strconv.Quote))
	if len(args) == 2 && !strings.HasPrefix(args[1], "-") || len(args) > 2 && !strings.HasPrefix(args[1], "-") && strings.HasPrefix(args[2], "-") {
		problem += fmt.Sprintf(" (for a ladder between two words: ladder solve %s %s)", forShell(args[0]), forShell(args[1]))
	}
	return &usageError{problem: problem}
}

// offer suggests the name that is most like a slip, if any is near enough.
func offer(slip string, names []string, show func(string) string) string {
	best, likeness := "", 0.84
	for _, name := range names {
		if score := smetrics.JaroWinkler(slip, name, 0.7, 4); score > likeness {
			best, likeness = name, score
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean " + show(best) + "?"
}

// takesValue asks the command. Before that is known, the same flag may be a
// switch of one command and take a value in another, so it looks at what follows.
func takesValue(app *cli.App, command *cli.Command, name string, rest []string) bool {
	hasValue := func(c *cli.Command) bool {
		_, isSwitch := findFlag(c, name).(*cli.BoolFlag)
		return !isSwitch && findFlag(c, name) != nil
	}
	if command != nil {
		return hasValue(command)
	}
	for i, arg := range rest {
		switch next := app.Command(arg); {
		case next == nil:
		case findFlag(next, name) != nil && (i > 0 || !hasValue(next)):
			return hasValue(next)
		case i > 0: // the flag is wrong for this command, and the error should say so
			return !strings.HasPrefix(rest[0], "-") && app.Command(rest[0]) == nil && rest[0] != "help"
		}
	}
	return len(rest) > 0 && app.Command(rest[0]) == nil && slices.ContainsFunc(app.Commands, hasValue)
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
