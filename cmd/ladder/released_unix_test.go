//go:build unix

package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// The tests in the released files hold ladder to what the latest release's manual showed.
// "make pin" records that in testdata/released. They know the command only from the outside.

var releaseFolder = flag.String("record", "",
	"rewrite testdata/released from the ladder and the manual in this `folder`")

const (
	releasedData     = "testdata/released/"
	releasedExamples = releasedData + "examples/"
)

func isRecording() bool { return *releaseFolder != "" }

// useReleaseIfRecording puts the release first on the PATH. Otherwise it lets the test run beside others.
func useReleaseIfRecording(t *testing.T) {
	t.Helper()
	if isRecording() {
		t.Setenv("PATH", *releaseFolder+string(os.PathListSeparator)+os.Getenv("PATH"))
	} else {
		t.Parallel()
	}
}

// A turn is a line that starts with "$ ", and the lines below it.
type turn struct{ input, output string }

func turnsOf(text string) []turn {
	var turns []turn
	for _, lines := range strings.Split("\n"+strings.TrimSuffix(text, "\n"), "\n$ ")[1:] {
		input, output, _ := strings.Cut(lines, "\n")
		turns = append(turns, turn{input: input, output: output})
	}
	return turns
}

func TestTheManualsExamplesAreAsReleased(t *testing.T) {
	useReleaseIfRecording(t)
	if isRecording() {
		recordExamples(t)
	}
	pages, err := os.ReadDir(releasedExamples)
	must(t, err)
	for _, page := range pages {
		path := releasedExamples + page.Name()
		replay(t, path, turnsOf(string(contentOf(t, path))))
	}
}

// recordExamples makes a transcript of each page of the release's manual that has examples.
func recordExamples(t *testing.T) {
	t.Helper()
	must(t, os.RemoveAll(releasedExamples))
	must(t, os.Mkdir(releasedExamples, 0o755))
	for _, page := range pagesOfManual(t, *releaseFolder) {
		if examples := examplesIn(t, page); len(examples) > 0 {
			replay(t, releasedExamples+strings.TrimSuffix(filepath.Base(page), ".md")+".txt", examples)
		}
	}
}

func TestRoutesAndDailyPuzzlesAreAsReleased(t *testing.T) {
	useReleaseIfRecording(t)
	for _, path := range []string{releasedData + "routes.txt", releasedData + "daily.txt"} {
		replay(t, path, turnsOf(string(contentOf(t, path))))
	}
}

// replay takes the turns of a transcript in order, and compares their outputs or records them. An input is one of:
//
//	serve FLAGS           starts the server that the requests below it go to
//	METHOD /PATH ["BODY"] is answered by a reply, a status and a content type
//	any other text        is run by sh, and answered by its stdout and its exit code
func replay(t *testing.T, path string, turns []turn) {
	t.Helper()
	if len(turns) == 0 {
		t.Fatalf("%s is empty", path)
	}
	// These are the outputs that docs/changelog.md says have changed.
	changed := turnsOf(string(contentOf(t, releasedData+"changed.txt")))
	folder := t.TempDir()
	var serverURL string
	var recording strings.Builder
	for _, released := range turns {
		var got string
		switch words := strings.Fields(released.input); {
		case words[0] == "serve":
			_, serverURL = serve(t, words[1:]...)
			got = "[serving]"
		case requestLine.MatchString(released.input):
			got = replayRequest(t, serverURL, released.input)
		default:
			got = replayCommand(t, folder, released.input)
		}
		fmt.Fprintf(&recording, "$ %s\n%s\n", released.input, got)
		want := released.output
		if at := slices.IndexFunc(changed, func(c turn) bool { return c.input == released.input }); at >= 0 {
			want = changed[at].output
		}
		if !isRecording() && !keepsOutput(got, want) {
			t.Errorf("$ %s\ngave\n%s\nand should give\n%s", released.input, got, want)
		}
	}
	if isRecording() {
		must(t, os.WriteFile(path, []byte(recording.String()), 0o644))
	}
}

// replayCommand returns the stdout and the exit code of a shell command.
func replayCommand(t *testing.T, folder, command string) string {
	t.Helper()
	cmd := shellCommand(t, command)
	cmd.Dir = folder
	stdout, err := cmd.Output()
	return fmt.Sprintf("%s[exit %d]", withoutTimings(command, string(stdout)), exitCode(err))
}

func TestPublishesAtOnceLeaveOneWholeSite(t *testing.T) {
	t.Parallel()
	shell := shellIn(t)
	shell(`printf 'hot\ndot\nlot\n' > few.txt; for day in 1 2 3 4; do echo 2199-01-0$day hot dot > $day.txt; done`)
	shell(`for day in 1 2 3 4; do ladder site --words few.txt --schedule $day.txt -o pub & done; wait`)
	if days := shell("cat pub/data/days-2199.json; ls -A pub"); strings.Count(days, "2199-") != 4 ||
		strings.Contains(days, ".ladder") {
		t.Errorf("the folder has %s", days)
	}
}

func TestAFolderThatAReleasePublishedKeepsItsDays(t *testing.T) {
	t.Parallel()
	archive, err := filepath.Abs(releasedData + "site-by-c1e29b5.tar.gz")
	must(t, err)
	shell := shellIn(t)
	shell("tar -xzf " + forShell(archive))
	published := shell("cat pub/data/days-2020.json")
	shell(`printf 'hot\ndot\ndog\nlot\nlog\ncog\n' > six.txt; echo 2199-01-01 hot cog > days.txt`)
	shell("cp -r pub styled; echo >> styled/style.css")
	shell("cp -r pub titled; sed -i.old 's/<title>/&My /' titled/index.html")
	shell("! ladder site --words six.txt -o styled && ! ladder site --words six.txt -o titled")
	shell("ladder site --words six.txt --schedule days.txt -o pub")
	if kept := shell("cat pub/data/days-2020.json"); kept != published || !strings.Contains(kept, "2020-01-05") {
		t.Errorf("its days were %s, and are %s", published, kept)
	}
}
