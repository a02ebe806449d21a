package main

import (
	"bytes"
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts this package's main on the PATH, as ladder.
func TestMain(m *testing.M) {
	testscript.Main(isolated{m}, map[string]func(){"ladder": main})
}

// isolated runs tests whose ladder is kept from the user's index and cache.
type isolated struct{ tests *testing.M }

func (i isolated) Run() int {
	cache, err := os.MkdirTemp("", "ladder-cache")
	if err != nil {
		log.Print(err)
		return 1
	}
	defer os.RemoveAll(cache)
	os.Setenv("XDG_CACHE_HOME", cache)
	os.Unsetenv(indexVariable)
	os.Setenv(todayVariable, "2026-12-31") // before the dates in the manual's examples
	// Under the race detector each process would otherwise sleep for a second on exit.
	os.Setenv("GORACE", "atexit_sleep_ms=0")
	return i.tests.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// exitCode returns the code of a process that ended with err, or -1 if it did not exit by itself.
func exitCode(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	}
	if err != nil {
		return -1
	}
	return 0
}

// TestScripts runs testdata/scripts. Each starts in a folder that holds six.txt.
func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts",
		Setup: func(env *testscript.Env) error {
			env.Setenv("XDG_CACHE_HOME", os.Getenv("XDG_CACHE_HOME"))
			env.Setenv(todayVariable, os.Getenv(todayVariable))
			env.Setenv("GORACE", os.Getenv("GORACE"))
			return os.WriteFile(filepath.Join(env.WorkDir, "six.txt"), []byte("hot\ndot\ndog\nlot\nlog\ncog\n"), 0o644)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits":  scriptExits,
			"prints": scriptPrints,
		},
	})
}

// scriptExits is "exits N ARGS", which runs ladder and wants that exit code.
func scriptExits(ts *testscript.TestScript, _ bool, args []string) {
	want := args[0]
	got := exitCode(ts.Exec("ladder", args[1:]...))
	if strconv.Itoa(got) != want {
		ts.Fatalf("exit code %d, want %s", got, want)
	}
}

// scriptPrints is "prints LINE...", which wants exactly those lines on stdout, with ⇥ for a tab.
func scriptPrints(ts *testscript.TestScript, _ bool, lines []string) {
	want := strings.Join(append(lines, ""), "\n")
	want = strings.ReplaceAll(want, "⇥", "\t")
	if got := ts.ReadFile("stdout"); got != want {
		ts.Fatalf("printed %q, want %q", got, want)
	}
}

// tryLadder runs the command, which may fail.
func tryLadder(t *testing.T, args ...string) (stdout, stderr string, err error) {
	t.Helper()
	var messages bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "ladder", args...)
	cmd.Stderr = &messages
	out, err := cmd.Output()
	return string(out), messages.String(), err
}

// ladder runs the command, which must succeed, and returns its stdout.
func ladder(t *testing.T, args ...string) string {
	t.Helper()
	stdout, stderr, err := tryLadder(t, args...)
	if err != nil {
		t.Fatalf("ladder %s: %v\n%s", strings.Join(args, " "), err, stderr)
	}
	return stdout
}

func contentOf(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return content
}
