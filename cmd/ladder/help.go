package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urfave/cli/v2"
)

// The help is laid out here, since the library's own cannot wrap a table's second column.
const (
	helpWidth  = 80
	helpMargin = "   "
	helpColumn = 26
)

func printCommandHelp(w io.Writer, app *cli.App, command *cli.Command) {
	name := app.Name + " " + command.Name
	printSection(w, "NAME", name+" - "+command.Usage)
	printSection(w, "USAGE", name+" [options] "+command.ArgsUsage)
	printSection(w, "DESCRIPTION", command.Description)
	printFlags(w, append(slices.Clone(command.Flags), cli.HelpFlag))
}

func printProgramHelp(w io.Writer, app *cli.App) {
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

// printFlags sorts the flags by category, and prints each category under its heading.
func printFlags(w io.Writer, flags []cli.Flag) {
	slices.SortStableFunc(flags, func(a, b cli.Flag) int { return strings.Compare(categoryOf(a), categoryOf(b)) })
	fmt.Fprintln(w, "OPTIONS:")
	for i, flag := range flags {
		if i > 0 && categoryOf(flag) != categoryOf(flags[i-1]) {
			fmt.Fprintf(w, "\n%s%s\n", helpMargin, categoryOf(flag))
		}
		names, usage, _ := strings.Cut(flag.String(), "\t")
		// The library shows a repeatable flag as "--from LIST [ --from LIST ]".
		names, _, repeatable := strings.Cut(names, " [ ")
		if repeatable {
			usage += " (repeatable)"
		}
		printTerm(w, names, usage)
	}
}

// printTerm prints a row of a table. A term that is too wide for its column has a line to itself.
func printTerm(w io.Writer, term, meaning string) {
	const leastGap = 2
	lead := helpMargin + term
	if len(lead)+leastGap > helpColumn {
		fmt.Fprintln(w, lead)
		lead = ""
	}
	printWrapped(w, fmt.Sprintf("%-*s", helpColumn, lead), meaning)
}

// printWrapped fills lines with text. The first starts with lead, and the others are indented as far.
func printWrapped(w io.Writer, lead, text string) {
	line := lead
	for i, word := range strings.Fields(text) {
		switch {
		case i == 0:
			line += word
		case utf8.RuneCountInString(line+" "+word) <= helpWidth:
			line += " " + word
		default:
			fmt.Fprintln(w, line)
			line = strings.Repeat(" ", len(lead)) + word
		}
	}
	fmt.Fprintln(w, line)
}
