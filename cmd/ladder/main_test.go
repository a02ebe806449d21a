package main

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts this package's main on the PATH, as ladder.
func TestMain(m *testing.M) {
	// Under the race detector each process would otherwise sleep for a second on exit.
	os.Setenv("GORACE", "atexit_sleep_ms=0")
	testscript.Main(m, map[string]func(){"ladder": main})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// exitCode returns -1 if the process did not exit by itself.
func exitCode(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	}
	if err != nil {
		return -1
	}
	return 0
}

// TestScripts runs testdata/scripts, in which "exits N ARGS" runs ladder and wants that code.
func TestScripts(t *testing.T) {
	cache := t.TempDir()
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts",
		Setup: func(env *testscript.Env) error {
			env.Setenv("XDG_CACHE_HOME", cache)
			env.Setenv("GORACE", os.Getenv("GORACE"))
			return os.WriteFile(filepath.Join(env.WorkDir, "six.txt"), []byte("hot\ndot\ndog\nlot\nlog\ncog\n"), 0o644)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				if got := exitCode(ts.Exec("ladder", args[1:]...)); strconv.Itoa(got) != args[0] {
					ts.Fatalf("exit code %d, want %s", got, args[0])
				}
			},
			// "prints LINE..." wants exactly those lines on stdout, with ⇥ for a tab.
			"prints": func(ts *testscript.TestScript, _ bool, lines []string) {
				want := strings.ReplaceAll(strings.Join(append(lines, ""), "\n"), "⇥", "\t")
				if got := ts.ReadFile("stdout"); got != want {
					ts.Fatalf("printed %q, want %q", got, want)
				}
			},
		},
	})
}

// ladder runs the command, which must succeed, and returns its stdout.
func ladder(t *testing.T, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "ladder", args...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("ladder %s: %v\n%s", strings.Join(args, " "), err, &stderr)
	}
	return string(out)
}

func TestListsAsPeopleHaveThem(t *testing.T) {
	table, err := os.ReadFile("testdata/lists/expected.tsv")
	must(t, err)
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		cells := strings.Split(row, "\t")
		file, flags, words, from, to, want := cells[0], strings.Fields(cells[1]), cells[2], cells[3], cells[4], cells[5]
		t.Run(file, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "list.ladder")
			ladder(t, append([]string{"build", filepath.Join("testdata/lists", file), "-o", path}, flags...)...)
			if info := ladder(t, "info", "--json", "-i", path); !strings.HasPrefix(info, `{"words":`+words+",") {
				t.Errorf("want %s words: %s", words, info)
			}
			if got := ladder(t, "solve", from, to, "-i", path); got != want+"\n" {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

// Each of these was once indexed wrongly, with exit 0. In the table, "a > b" says that a has the better rank.
func TestAwkwardListsAreReadRightOrRefused(t *testing.T) {
	table, err := os.ReadFile("testdata/misread/expected.tsv")
	must(t, err)
	refusals := map[string]string{"android.combined": "--extract", "saved-page.txt": "web page", "mixed-values.json": "--column keys"}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		cells := strings.Split(row, "\t")
		file, flags, want := cells[0], strings.Fields(cells[1]), cells[2]
		var stderr bytes.Buffer
		cmd := exec.CommandContext(t.Context(), "ladder", append([]string{"words", "--words", filepath.Join("testdata/misread", file)}, flags...)...)
		cmd.Stderr = &stderr
		out, err := cmd.Output()
		if cause := refusals[file]; cause != "" && len(flags) == 0 {
			if exitCode(err) != exitBadInput || !strings.Contains(stderr.String(), cause) {
				t.Errorf("%s: %v, %s", file, err, &stderr)
			}
			continue
		}
		if file == "two-arrays.json" && strings.Contains(stderr.String(), `"answers"`) {
			want = "goat moat"
		}
		if got := byRank(string(out)); err != nil || got != want {
			t.Errorf("%s: got %q, want %q: %v, %s", file, got, want, err, &stderr)
		}
	}
}

func byRank(listing string) string {
	words := map[int][]string{}
	for _, row := range strings.Split(strings.TrimSpace(listing), "\n")[1:] {
		word, digits, _ := strings.Cut(row, "\t")
		rank, _ := strconv.Atoi(digits)
		words[rank] = append(words[rank], word)
	}
	var tiers []string
	for _, rank := range slices.Sorted(maps.Keys(words)) {
		tiers = append(tiers, strings.Join(slices.Sorted(slices.Values(words[rank])), " "))
	}
	return strings.Join(tiers, " > ")
}
