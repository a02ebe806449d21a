//go:build unix

package main

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// shellIn returns a way to run lines of shell in one new folder.
func shellIn(t *testing.T) func(command string) string {
	t.Helper()
	folder := t.TempDir()
	return func(command string) string {
		cmd := shellCommand(t, command)
		cmd.Dir = folder
		out, err := cmd.CombinedOutput()
		if code := exitCode(err); code != exitAnswered && code != exitNo {
			t.Errorf("%s: %v\n%s", command, err, out)
		}
		return string(out)
	}
}

var (
	consoleBlock  = regexp.MustCompile("(?s)```console\n(.*?)\n```")
	exampleInHelp = regexp.MustCompile(`(?m)^  (.*\bladder .*)$`)
)

// pagesOfManual returns the paths of the README and the docs, given the project's top folder.
func pagesOfManual(t *testing.T, top string) []string {
	t.Helper()
	pages, err := filepath.Glob(filepath.Join(top, "docs", "*.md"))
	must(t, err)
	return append(pages, filepath.Join(top, "README.md"))
}

// examplesIn returns the commands of a page's console blocks, with what it shows below each.
func examplesIn(t *testing.T, page string) []turn {
	t.Helper()
	var examples []turn
	for _, block := range consoleBlock.FindAllSubmatch(contentOf(t, page), -1) {
		examples = append(examples, turnsOf(string(block[1]))...)
	}
	return examples
}

func TestDocsRunAsPrinted(t *testing.T) {
	t.Parallel()
	ran := 0
	for _, page := range pagesOfManual(t, "../..") {
		shell := shellIn(t)
		for _, example := range examplesIn(t, page) {
			got := strings.TrimSuffix(shell(example.input), "\n")
			if withoutTimings(example.input, got) != withoutTimings(example.input, example.output) {
				t.Errorf("%s: %s printed\n%s\nand not\n%s", page, example.input, got, example.output)
			}
			ran++
		}
	}
	if ran < 20 {
		t.Errorf("only %d commands were found", ran)
	}
}

func TestEachHelpHasAnExampleThatRuns(t *testing.T) {
	t.Parallel()
	shell := shellIn(t)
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
