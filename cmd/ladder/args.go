package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"
)

// A commandLine is the program's arguments, sorted by kind.
type commandLine struct {
	// command is nil if none was named.
	command      *cli.Command
	flags        []typedFlag
	words        []string
	wantsHelp    bool
	wantsVersion bool
}

// A typedFlag is a flag as the user gave it. A switch on its own has the value "true".
type typedFlag struct{ name, value string }

// parseCommandLine sorts the arguments, among which flags may stand anywhere.
// urfave/cli would take whatever follows the first word as more words.
func parseCommandLine(app *cli.App, args []string) (commandLine, error) {
	var line commandLine
	flagsEnded := false
	for i := 0; i < len(args); i++ {
		arg := args[i]
		isWord := flagsEnded || arg == "-" || !hasDash(arg)
		name, value, hasValue := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		switch {
		case isWord && line.command != nil:
			line.words = append(line.words, arg)
		case isWord && arg == "help":
			line.wantsHelp = true
		case isWord:
			line.command = app.Command(arg)
			if line.command == nil {
				return commandLine{}, unknownCommand(app, arg, args[i+1:])
			}
		case arg == "--":
			flagsEnded = true
		case name == "help" || name == "h":
			line.wantsHelp = true
		case line.command == nil && (name == "version" || name == "v"):
			return commandLine{wantsVersion: true}, nil
		case hasValue:
			line.flags = append(line.flags, typedFlag{name, value})
		case !line.takesValue(app, name, args[i+1:]):
			line.flags = append(line.flags, typedFlag{name, "true"})
		case i+1 == len(args):
			return commandLine{}, fmt.Errorf("%s needs a value", arg)
		default:
			i++
			line.flags = append(line.flags, typedFlag{name, args[i]})
		}
	}
	return line, nil
}

// takesValue reports whether a flag's value is the first of the arguments after it.
func (l commandLine) takesValue(app *cli.App, name string, after []string) bool {
	if l.command != nil {
		return hasValueFlag(l.command, name)
	}
	return takesValueBeforeCommand(app, name, after)
}

// takesValueBeforeCommand looks ahead for the command, since the same flag may be
// a switch of one command and take a value in another.
func takesValueBeforeCommand(app *cli.App, name string, after []string) bool {
	if len(after) == 0 {
		return false
	}
	next := app.Command(after[0])
	if next != nil && isSwitch(findFlag(next, name)) {
		return false
	}
	// Even a command's name may be the value, as in "--words solve solve".
	for _, arg := range after[1:] {
		command := app.Command(arg)
		if command == nil {
			continue
		}
		if findFlag(command, name) != nil {
			return hasValueFlag(command, name)
		}
		// The flag is wrong for this command. Pass over any value, so that the error says so.
		return next == nil && !hasDash(after[0]) && after[0] != "help"
	}
	if next != nil {
		return false
	}
	return slices.ContainsFunc(app.Commands, func(command *cli.Command) bool { return hasValueFlag(command, name) })
}

// arranged returns the arguments as urfave/cli needs them: the command, its flags, "--" and its words.
// It refuses a second value for a flag that holds one, which would silently win.
func (l commandLine) arranged() ([]string, error) {
	args := []string{l.command.Name}
	var seen []cli.Flag
	for _, typed := range l.flags {
		flag := findFlag(l.command, typed.name)
		if flag == nil {
			return nil, unknownFlag(l.command, typed.name)
		}
		value := typed.value
		if _, isNumber := flag.(*cli.IntFlag); isNumber {
			// The library would read 010 as octal.
			number, err := strconv.ParseUint(value, 10, 64)
			if err != nil {
				return nil, misuse(fmt.Sprintf("%s takes a whole number that is not negative, not %q",
					dashed(typed.name), value))
			}
			value = strconv.FormatUint(number, 10)
		}
		if !isRepeatable(flag) && slices.Contains(seen, flag) {
			return nil, misuse(dashed(typed.name) + " is given twice")
		}
		seen = append(seen, flag)
		args = append(args, "--"+typed.name+"="+value)
	}
	args = append(args, "--")
	return append(args, l.words...), nil
}

// dropUnused takes from the app the other commands, and the reading flags that were not typed.
// The library's set-up for them shows in a quick query's time.
func (l commandLine) dropUnused(app *cli.App) {
	app.Commands = []*cli.Command{l.command}
	l.command.Flags = slices.DeleteFunc(l.command.Flags, func(flag cli.Flag) bool {
		isReadingFlag := categoryOf(flag) != ""
		return isReadingFlag && !l.hasFlag(flag.Names()[0])
	})
}

func (l commandLine) hasFlag(name string) bool {
	return slices.ContainsFunc(l.flags, func(typed typedFlag) bool { return typed.name == name })
}

func hasDash(arg string) bool { return strings.HasPrefix(arg, "-") }

// findFlag returns the command's flag with a name or alias, or nil.
func findFlag(command *cli.Command, name string) cli.Flag {
	for _, flag := range command.Flags {
		if slices.Contains(flag.Names(), name) {
			return flag
		}
	}
	return nil
}

// hasValueFlag reports whether the command has the named flag, and that flag takes a value.
func hasValueFlag(command *cli.Command, name string) bool {
	flag := findFlag(command, name)
	return flag != nil && !isSwitch(flag)
}

func isSwitch(flag cli.Flag) bool {
	_, isBool := flag.(*cli.BoolFlag)
	return isBool
}

func isRepeatable(flag cli.Flag) bool {
	_, isList := flag.(*cli.StringSliceFlag)
	return isList || isSwitch(flag)
}
