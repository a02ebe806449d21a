//go:build unix

package main

import (
	"cmp"
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The tests in the released files hold ladder to what the latest release did, which "make pin"
// records in testdata/released. They know the command only from the outside.

var releaseFolder = flag.String("record", "", "rewrite testdata/released with the ladder in this `folder`")

const releasedData = "testdata/released/"

// transcriptNames are the files that hold commands and requests. To pin more, add a "$ " line and run "make pin".
var transcriptNames = []string{"transcript.txt", "puzzles.txt", "routes.txt", "daily.txt"}

func isRecording() bool {
	return *releaseFolder != ""
}

// setUpLadder keeps ladder from the user's index and cache. While recording, it puts the release first on the PATH.
func setUpLadder(t *testing.T) {
	t.Helper()
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	t.Setenv("LADDER_INDEX", "")
	if isRecording() {
		t.Setenv("PATH", *releaseFolder+string(os.PathListSeparator)+os.Getenv("PATH"))
	}
}

// A transcriptEntry is a line that starts with "$ ", and what the release answered to it. The line is one of:
//
//	serve FLAGS           starts the server that the requests below it go to
//	METHOD /PATH ["BODY"] is answered by a status, a content type and a reply
//	any other text        is run by sh, and answered by its stdout and its exit code
type transcriptEntry struct {
	input, output string
}

func readTranscript(t *testing.T, path string) []transcriptEntry {
	t.Helper()
	text := "\n" + strings.TrimSuffix(string(contentOf(t, path)), "\n")
	var entries []transcriptEntry
	for _, entry := range strings.Split(text, "\n$ ")[1:] {
		input, output, _ := strings.Cut(entry, "\n")
		entries = append(entries, transcriptEntry{input: input, output: output})
	}
	if len(entries) == 0 {
		t.Fatalf("%s has no entries", path)
	}
	return entries
}

func TestOutputsAreAsReleased(t *testing.T) {
	setUpLadder(t)
	corrected := readCorrections(t)
	for _, name := range transcriptNames {
		t.Run(name, func(t *testing.T) {
			path, err := filepath.Abs(releasedData + name)
			must(t, err)
			folder := t.TempDir()
			for _, lists := range []string{"lists", "misread"} {
				must(t, os.CopyFS(filepath.Join(folder, lists), os.DirFS(filepath.Join("testdata", lists))))
			}
			t.Chdir(folder)
			replayTranscript(t, path, corrected)
		})
	}
}

// replayTranscript runs the entries in order, and compares their outputs with the release's or records them.
func replayTranscript(t *testing.T, path string, corrected map[string]string) {
	t.Helper()
	var serverURL string
	var recording strings.Builder
	for _, entry := range readTranscript(t, path) {
		var got string
		switch words := strings.Fields(entry.input); {
		case words[0] == "serve":
			_, serverURL = serve(t, words[1:]...)
			got = "[serving]"
		case requestLine.MatchString(entry.input):
			got = replayRequest(t, serverURL, entry.input)
		default:
			got = replayCommand(t, entry.input)
		}
		fmt.Fprintf(&recording, "$ %s\n%s\n", entry.input, got)
		want := cmp.Or(corrected[entry.input], entry.output)
		if !isRecording() && !keepsOutput(got, want) {
			t.Errorf("$ %s\ngave\n%s\nand should give\n%s", entry.input, got, want)
		}
	}
	if isRecording() {
		must(t, os.WriteFile(path, []byte(recording.String()), 0o644))
	}
}

// readCorrections returns the right output for each input to which the release gave a wrong one,
// since a wrong result is no part of the promise. The file says why, above its first entry.
func readCorrections(t *testing.T) map[string]string {
	t.Helper()
	corrected := map[string]string{}
	for _, entry := range readTranscript(t, releasedData+"corrected.txt") {
		corrected[entry.input] = entry.output
	}
	return corrected
}

// replayCommand returns the stdout and the exit code of a shell command.
func replayCommand(t *testing.T, command string) string {
	t.Helper()
	stdout, err := exec.CommandContext(t.Context(), "sh", "-c", command).Output()
	return fmt.Sprintf("%s[exit %d]", digestIfLong(withoutTimings(command, string(stdout))), exitCode(err))
}

// digestIfLong returns a short output as it is, and a digest of a long one.
// A digest allows no new field, so the transcripts ask for JSON only in short outputs.
func digestIfLong(output string) string {
	const maxLines = 60
	lines := strings.Count(output, "\n")
	if lines <= maxLines {
		return output
	}
	return fmt.Sprintf("[%d lines, SHA-256 %x]\n", lines, sha256.Sum256([]byte(output)))
}
