package main

import (
	"fmt"
	"strconv"

	"github.com/urfave/cli/v2"
	"github.com/xrash/smetrics"
)

// unknownCommand returns the error for a name that is no command, given the arguments after it.
func unknownCommand(app *cli.App, name string, after []string) error {
	problem := fmt.Sprintf("unknown command %q", name)
	if nearest := nearestName(name, commandNames(app)); nearest != "" {
		problem += didYouMean(strconv.Quote(nearest))
	}
	if startsWithOneWord(after) {
		problem += fmt.Sprintf(" (for a ladder between two words: ladder solve %s %s)",
			forShell(name), forShell(after[0]))
	}
	return misuse(problem)
}

// startsWithOneWord reports whether exactly one word comes before any flag.
func startsWithOneWord(args []string) bool {
	if len(args) == 0 || hasDash(args[0]) {
		return false
	}
	return len(args) == 1 || hasDash(args[1])
}

func unknownFlag(command *cli.Command, name string) error {
	problem := fmt.Sprintf("%s has no flag %s", command.Name, dashed(name))
	if nearest := nearestName(name, flagNames(command.Flags)); nearest != "" {
		problem += didYouMean(dashed(nearest))
	}
	return misuse(problem)
}

// nearestName returns the name that is most like a typo, or "" if none is near enough.
func nearestName(typo string, names []string) string {
	const (
		leastSimilarity = 0.84
		// These two are Winkler's own values.
		boostThreshold = 0.7
		prefixSize     = 4
	)
	nearest := ""
	best := leastSimilarity
	for _, name := range names {
		if similarity := smetrics.JaroWinkler(typo, name, boostThreshold, prefixSize); similarity > best {
			nearest = name
			best = similarity
		}
	}
	return nearest
}
