//go:build unix

package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// releasedFlags has a line for each command: its name, and then its flags.
const releasedFlags = releasedData + "flags.txt"

// These match a row of a table in the help, and capture its name and any alias.
var (
	commandInHelp = regexp.MustCompile(`(?m)^ {1,8}([a-z-]+)(?:, ([a-z]+))?`)
	flagInHelp    = regexp.MustCompile(`(?m)^ {1,8}(-[\w-]+)(?: [^\s,]+)?(?:, (-[\w-]+))?`)
)

var wordOrFlag = regexp.MustCompile(`[\w-]+`)

// namesInHelp returns the names and aliases in the rows below a heading.
func namesInHelp(help, heading string, row *regexp.Regexp) []string {
	_, table, _ := strings.Cut(help, heading)
	var names []string
	for _, match := range row.FindAllStringSubmatch(table, -1) {
		names = append(names, match[1])
		if alias := match[2]; alias != "" {
			names = append(names, alias)
		}
	}
	return names
}

func flagsInHelp(t *testing.T, command string) []string {
	t.Helper()
	return namesInHelp(ladder(t, command, "--help"), "OPTIONS:", flagInHelp)
}

func recordFlags(t *testing.T) {
	t.Helper()
	var recording strings.Builder
	for _, command := range namesInHelp(ladder(t, "--help"), "COMMANDS:", commandInHelp) {
		flags := flagsInHelp(t, command)
		slices.Sort(flags)
		fmt.Fprintln(&recording, command, strings.Join(flags, " "))
	}
	must(t, os.WriteFile(releasedFlags, []byte(recording.String()), 0o644))
}

// Help and completion grow with each new flag, so only what they offered is pinned.
func TestFlagsAreAsReleased(t *testing.T) {
	useReleaseIfRecording(t)
	if isRecording() {
		recordFlags(t)
	}
	completions := wordOrFlag.FindAllString(ladder(t, "completion", "bash"), -1)
	for line := range strings.Lines(string(contentOf(t, releasedFlags))) {
		command, flags, _ := strings.Cut(line, " ")
		if !slices.Contains(completions, command) {
			t.Errorf("completion has lost %s", command)
		}
		offered := flagsInHelp(t, command)
		for name := range strings.FieldsSeq(flags) {
			if !slices.Contains(offered, name) {
				t.Errorf("%s has lost %s", command, name)
			}
			if strings.HasPrefix(name, "--") && !slices.Contains(completions, name) {
				t.Errorf("completion has lost %s", name)
			}
		}
	}
}
