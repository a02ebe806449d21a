package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urfave/cli/v2"
)

// The library's own help cannot wrap a table's second column.
const (
	helpWidth  = 80
	helpMargin = "   "
	helpColumn = 26
)

// A helpRequestError ends the reading of arguments. Its command is nil for the program's own help.
type helpRequestError struct{ command *cli.Command }

func (helpRequestError) Error() string { return "help was asked for" }

func printHelp(w io.Writer, app *cli.App, command *cli.Command) {
	if command != nil {
		name := app.Name + " " + command.Name
		printSection(w, "NAME", name+" - "+command.Usage)
		printSection(w, "USAGE", name+" [options] "+command.ArgsUsage)
		printSection(w, "DESCRIPTION", command.Description)
		printFlags(w, append(slices.Clone(command.Flags), cli.HelpFlag))
		return
	}
	printSection(w, "NAME", app.Name+" - "+app.Usage)
	printSection(w, "USAGE", app.UsageText)
	printSection(w, "VERSION", app.Version)
	printSection(w, "DESCRIPTION", app.Description)
	fmt.Fprintln(w, "COMMANDS:")
	for _, c := range app.Commands {
		printTerm(w, strings.Join(c.Names(), ", "), c.Usage)
	}
	fmt.Fprint(w, "\nGLOBAL ")
	printFlags(w, []cli.Flag{cli.HelpFlag, cli.VersionFlag})
}

// printSection fills each paragraph, unless it has indented lines, which are examples.
func printSection(w io.Writer, title, text string) {
	fmt.Fprintln(w, title+":")
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		if strings.Contains(paragraph, "\n  ") {
			fmt.Fprintln(w, helpMargin+strings.ReplaceAll(paragraph, "\n", "\n"+helpMargin))
		} else {
			printWrapped(w, helpMargin, paragraph)
		}
		fmt.Fprintln(w)
	}
}

func printFlags(w io.Writer, flags []cli.Flag) {
	category := func(flag cli.Flag) string { return flag.(cli.CategorizableFlag).GetCategory() }
	slices.SortStableFunc(flags, func(a, b cli.Flag) int { return strings.Compare(category(a), category(b)) })
	fmt.Fprintln(w, "OPTIONS:")
	for i, flag := range flags {
		if i > 0 && category(flag) != category(flags[i-1]) {
			fmt.Fprintf(w, "\n%s%s\n", helpMargin, category(flag))
		}
		names, usage, _ := strings.Cut(flag.String(), "\t")
		if once, _, repeatable := strings.Cut(names, " [ "); repeatable {
			names, usage = once, usage+" (repeatable)"
		}
		printTerm(w, names, usage)
	}
}

func printTerm(w io.Writer, term, meaning string) {
	if term = helpMargin + term; len(term)+2 > helpColumn {
		fmt.Fprintln(w, term)
		term = ""
	}
	printWrapped(w, fmt.Sprintf("%-*s", helpColumn, term), meaning)
}

// printWrapped starts with lead, and indents further lines as far.
func printWrapped(w io.Writer, lead, text string) {
	line, gap := lead, ""
	for word := range strings.FieldsSeq(text) {
		if gap != "" && utf8.RuneCountInString(line+gap+word) > helpWidth {
			fmt.Fprintln(w, line)
			line, gap = strings.Repeat(" ", len(lead)), ""
		}
		line, gap = line+gap+word, " "
	}
	fmt.Fprintln(w, line)
}
