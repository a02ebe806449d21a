package main

import (
	"context"
	"runtime/debug"

	"github.com/urfave/cli/v2"
)

// version is set by the Makefile. Otherwise it comes from the build's own record.
var version string

const overview = `A step changes one letter, and lands on a word of the dictionary. That is the
built-in English, unless you give --index FILE or --words LIST.

Examples:
  ladder solve cold warm
  ladder build words.txt -o words.ladder
  ladder solve -i words.ladder hit cog

Exit codes:
  0  answered
  1  the answer is no: no ladder or match, an illegal ladder, too few puzzles
  2  bad usage or bad input
  3  the index is missing, damaged, busy, or from a newer release
  130  interrupted; an index that was being changed is as it was
  141  the output's reader went away, as head does`

func newApp(s *session) *cli.App {
	app := &cli.App{
		Name:        "ladder",
		HelpName:    "ladder",
		Usage:       "solve, set and check word ladders",
		UsageText:   "ladder COMMAND [options] [WORD...]",
		Description: overview,
		Version:     buildVersion(),
		Commands: []*cli.Command{
			solveCommand(s),
			batchCommand(s),
			neighborsCommand(s),
			matchCommand(s),
			distancesCommand(s),
			checkCommand(s),
			puzzleCommand(s),
			chainCommand(s),
			worksheetCommand(s),
			siteCommand(s),
			serveCommand(s),
			buildCommand(s),
			addCommand(s),
			removeCommand(s),
			infoCommand(s),
			wordsCommand(s),
			verifyCommand(s),
			measureCommand(s),
			minimalPairsCommand(s),
			statsCommand(s),
			exportCommand(s),
			benchCommand(s),
			completionCommand(s),
			noticeCommand(s),
		},
		HideHelpCommand:           true, // parseCommandLine takes care of "ladder help"
		Writer:                    s.out,
		ErrWriter:                 s.stderr,
		DisableSliceFlagSeparator: true, // a file's name may hold a comma
		// Left to itself the library prints usage errors on stdout, and picks exit codes.
		OnUsageError:   onUsageError,
		ExitErrHandler: func(*cli.Context, error) {},
	}
	for _, command := range app.Commands {
		command.HideHelpCommand = true // "help" and "h" are words like any other
		command.OnUsageError = onUsageError
	}
	return app
}

func onUsageError(_ *cli.Context, err error, _ bool) error { return misuse(err.Error()) }

// run does what the arguments ask. Its error is for [session.finish] to report.
func run(ctx context.Context, s *session, args []string) error {
	app := newApp(s)
	line, err := parseCommandLine(app, args)
	if err != nil {
		return err
	}
	switch {
	case line.wantsVersion:
		app.Commands = nil // to spare their set-up
		return app.RunContext(ctx, []string{app.Name, "--version"})
	case line.wantsHelp && line.command == nil:
		printProgramHelp(s.out, app)
		return nil
	case line.wantsHelp:
		printCommandHelp(s.out, app, line.command)
		return nil
	case line.command == nil:
		return misuse(`a command is needed, as in "ladder solve cold warm"`)
	}
	s.command = line.command.Name
	arranged, err := line.arranged()
	if err != nil {
		return err
	}
	line.dropUnused(app)
	return app.RunContext(ctx, append([]string{app.Name}, arranged...))
}

func commandNames(app *cli.App) []string {
	names := make([]string, len(app.Commands))
	for i, command := range app.Commands {
		names[i] = command.Name
	}
	return names
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(unknown)"
}
