//go:build unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// shellIn returns a way to run lines of shell in one new folder.
func shellIn(t *testing.T, cache string) func(command string) string {
	t.Helper()
	folder := t.TempDir()
	return func(command string) string {
		cmd := shellCommand(t, command)
		cmd.Dir = folder
		cmd.Env = append(os.Environ(), "XDG_CACHE_HOME="+cache, indexVariable+"=")
		out, err := cmd.CombinedOutput()
		if code := exitCode(err); code != exitAnswered && code != exitNo {
			t.Errorf("%s: %v\n%s", command, err, out)
		}
		return string(out)
	}
}

var (
	consoleBlock  = regexp.MustCompile("(?s)```console(\n.*?)\n```")
	exampleInHelp = regexp.MustCompile(`(?m)^  (.*\bladder .*)$`)
)

// Each "$ " line of a console block is run, and must print what is shown below it.
func TestDocsRunAsPrinted(t *testing.T) {
	pages, err := filepath.Glob("../../docs/*.md")
	must(t, err)
	cache := t.TempDir()
	ran := 0
	for _, page := range append(pages, "../../README.md") {
		shell := shellIn(t, cache)
		for _, block := range consoleBlock.FindAllSubmatch(contentOf(t, page), -1) {
			for _, turn := range strings.Split(string(block[1]), "\n$ ")[1:] {
				command, want, _ := strings.Cut(turn, "\n")
				got := strings.TrimSuffix(shell(command), "\n")
				if got != want {
					t.Errorf("%s: %s printed\n%s\nand not\n%s", page, command, got, want)
				}
				ran++
			}
		}
	}
	if ran < 20 {
		t.Errorf("only %d commands were found", ran)
	}
}

func TestEachHelpHasAnExampleThatRuns(t *testing.T) {
	shell := shellIn(t, t.TempDir())
	shell(`printf 'hot\ndot\ndog\nlot\nlog\ncog\n' > words.txt`)
	app := newApp(&session{})
	texts := []string{app.Description}
	for _, command := range app.Commands {
		texts = append(texts, command.Description)
	}
	for _, text := range texts {
		beforeExitCodes, _, _ := strings.Cut(text, "Exit codes")
		examples := exampleInHelp.FindAllStringSubmatch(beforeExitCodes, -1)
		if len(examples) == 0 {
			t.Errorf("no example in %q", text)
		}
		for _, example := range examples {
			if !strings.Contains(example[1], "ladder serve") { // which never ends, and has tests of its own
				shell(example[1] + " || exit 9") // so that an answer of no fails too
			}
		}
	}
}
