//go:build unix

package main

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var recordFrom = flag.String("record", "", "rewrite the transcript with the released ladder in this `folder`")

const transcriptPath = "testdata/released/transcript.txt"

// The transcript is the whole stdout and the exit code of each "$ " line, as
// the release gave them. A new version may only add fields to its JSON and GraphML.
func TestOutputsAreAsReleased(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(filepath.Join(folder, "lists"), os.DirFS("testdata/lists")))
	env := append(os.Environ(), "XDG_CACHE_HOME="+t.TempDir(), indexVariable+"=")
	if *recordFrom != "" {
		env = append(env, "PATH="+*recordFrom+":"+os.Getenv("PATH"))
	}
	var recording strings.Builder
	for _, turn := range strings.Split("\n"+strings.TrimSuffix(string(contentOf(t, transcriptPath)), "\n"), "\n$ ")[1:] {
		command, want, _ := strings.Cut(turn, "\n")
		cmd := exec.CommandContext(t.Context(), "sh", "-c", command)
		cmd.Dir, cmd.Env = folder, env
		out, err := cmd.Output()
		got := fmt.Sprintf("%s[exit %d]", abridged(withoutTimings(command, string(out))), exitCode(err))
		fmt.Fprintf(&recording, "$ %s\n%s\n", command, got)
		if *recordFrom == "" && !slices.EqualFunc(strings.Split(withoutRanks(got), "\n"), strings.Split(corrected(want), "\n"), keepsLine) {
			t.Errorf("$ %s\nprinted\n%s\nand the release printed\n%s", command, got, want)
		}
	}
	if *recordFrom != "" {
		must(t, os.WriteFile(transcriptPath, []byte(recording.String()), 0o644))
	}
}

// corrected mends the release's wrong results, which are no part of the promise.
func corrected(released string) string {
	return strings.ReplaceAll(released, "; Unicode 15.0.0\n", "; Unicode 15.0.0, with letters split by 17.0.0\n")
}

func withoutRanks(graphML string) string {
	return regexp.MustCompile(`<key id="rank".*\n|<data key="rank">\d+</data>`).ReplaceAllString(graphML, "")
}

// abridged stands a digest in for a long output.
func abridged(out string) string {
	if lines := strings.Count(out, "\n"); lines > 60 {
		return fmt.Sprintf("[%d lines, SHA-256 %x]\n", lines, sha256.Sum256([]byte(out)))
	}
	return out
}

// withoutTimings blanks what the clock decides, and the padding that follows from it.
func withoutTimings(command, out string) string {
	if !strings.HasPrefix(command, "ladder bench") {
		return out
	}
	out = regexp.MustCompile(`[\d.,]+(ns|µs|ms|×)`).ReplaceAllString(out, "_")
	out = regexp.MustCompile(`("ns_per_query"|"speed_up"):[\d.e+-]+`).ReplaceAllString(out, "$1:0")
	return regexp.MustCompile(` +`).ReplaceAllString(out, " ")
}

func keepsLine(got, released string) bool {
	return got == released || keepsJSON(json.RawMessage(got), json.RawMessage(released))
}

// keepsJSON reports whether got is the released value, but for new fields in its objects.
func keepsJSON(got, released json.RawMessage) bool {
	var gotFields, fields map[string]json.RawMessage
	if json.Unmarshal(released, &fields) == nil && json.Unmarshal(got, &gotFields) == nil && fields != nil && gotFields != nil {
		for name, value := range fields {
			if !keepsJSON(gotFields[name], value) {
				return false
			}
		}
		return true
	}
	var gotItems, items []json.RawMessage
	if json.Unmarshal(released, &items) == nil && json.Unmarshal(got, &gotItems) == nil && len(items) > 0 {
		return slices.EqualFunc(gotItems, items, keepsJSON)
	}
	return string(got) == string(released)
}

func TestTheGuardAllowsOnlyNewFields(t *testing.T) {
	const released = `{"a":1,"b":[{"c":null}],"d":[]}`
	for got, want := range map[string]bool{
		`{"a":1,"new":2,"b":[{"c":null,"new":3}],"d":[]}`: true,
		`{"a":"1","b":[{"c":null}],"d":[]}`:               false,
		`{"a":1,"b":[{}],"d":[]}`:                         false,
		`{"a":1,"b":[{"c":null}],"d":null}`:               false,
		`{"a":1,"b":[{"c":null},{"c":null}],"d":[]}`:      false,
	} {
		if keepsLine(got, released) != want {
			t.Errorf("%s: want %v", got, want)
		}
	}
}

// Help and completion grow with each new flag, so only what they offered is pinned.
func TestEveryReleasedFlagRemains(t *testing.T) {
	app, completion := newApp(&session{}), ladder(t, "completion", "bash")
	for line := range strings.Lines(string(contentOf(t, "testdata/released/flags.txt"))) {
		names := strings.Fields(line)
		command := app.Command(names[0])
		if command == nil {
			t.Fatalf("%s is gone", names[0])
		}
		help := ladder(t, names[0], "--help")
		for _, name := range names[1:] {
			if findFlag(command, strings.TrimLeft(name, "-")) == nil || !strings.Contains(help, name) || len(name) > 2 && !strings.Contains(completion, name) {
				t.Errorf("%s has lost %s", names[0], name)
			}
		}
	}
}
