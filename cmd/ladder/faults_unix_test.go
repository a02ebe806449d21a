//go:build unix

package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"
)

// twoLengths builds an index of cat, cot, cold and cord.
func twoLengths(t *testing.T) (path string) {
	t.Helper()
	list := filepath.Join(t.TempDir(), "words.txt")
	path = filepath.Join(t.TempDir(), "words.ladder")
	must(t, os.WriteFile(list, []byte("cat\ncot\ncold\ncord\n"), 0o644))
	ladder(t, "build", list, "-o", path)
	return path
}

// A child is a running ladder, which is killed if it hangs.
type child struct {
	*exec.Cmd
	stdin          io.WriteCloser
	stdout, stderr *bufio.Reader
}

func start(t *testing.T, args ...string) child {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, "ladder", args...)
	stdin, err := cmd.StdinPipe()
	must(t, err)
	stdout, err := cmd.StdoutPipe()
	must(t, err)
	stderr, err := cmd.StderrPipe()
	must(t, err)
	must(t, cmd.Start())
	return child{Cmd: cmd, stdin: stdin, stdout: bufio.NewReader(stdout), stderr: bufio.NewReader(stderr)}
}

// wantLine reads the next line, which must contain part.
func wantLine(t *testing.T, stream *bufio.Reader, part string) {
	t.Helper()
	line, err := stream.ReadString('\n')
	if !strings.Contains(line, part) {
		t.Fatalf("got %q, %v; want %q", line, err, part)
	}
}

func (c child) wantExit(t *testing.T, code int) {
	t.Helper()
	if err := c.Wait(); exitCode(err) != code {
		t.Fatalf("%v: %v, want exit %d", c.Args, err, code)
	}
}

func TestDamageExitsWith3AndWordsRescuesTheRest(t *testing.T) {
	t.Parallel()
	path := twoLengths(t)
	damaged := bytes.ReplaceAll(contentOf(t, path), []byte("cold"), []byte("bold"))
	must(t, os.WriteFile(path, damaged, 0o644))
	for command, want := range map[string]string{
		"solve cold cord": "",
		"neighbors cord":  "",
		"verify":          "",
		"stats":           "",
		"add card":        "",
		"words":           "word\trank\ncat\t1\ncot\t1\n",
	} {
		stdout, _, err := tryLadder(t, append(strings.Fields(command), "-i", path)...)
		if exitCode(err) != exitBadIndex || stdout != want {
			t.Errorf("%s: %v, printing %q", command, err, stdout)
		}
	}
	if got := ladder(t, "solve", "cat", "cot", "-i", path); got != "cat cot\n" {
		t.Errorf("a sound length gave %q", got)
	}
}

func TestAnIndexEmptiedUnderBatchExitsWith3(t *testing.T) {
	t.Parallel()
	path := twoLengths(t)
	batch := start(t, "batch", "-i", path)
	fmt.Fprintln(batch.stdin, "cat cot")
	wantLine(t, batch.stdout, "cat cot")
	must(t, os.Truncate(path, 0))
	fmt.Fprintln(batch.stdin, "cold cord")
	wantLine(t, batch.stderr, "damaged")
	batch.wantExit(t, exitBadIndex)
}

func TestAWriterWaitsGivesUpOrIsInterrupted(t *testing.T) {
	t.Parallel()
	path := twoLengths(t)
	before := contentOf(t, path)
	lock := flock.New(filepath.Join(filepath.Dir(path), ".words.ladder.lock"))
	must(t, lock.Lock())
	for _, wait := range []string{"0", "30ms"} {
		start(t, "add", "cut", "-i", path, "--wait", wait).wantExit(t, exitBadIndex)
	}

	interrupted := start(t, "add", "cut", "-i", path, "--wait", "1h")
	wantLine(t, interrupted.stderr, "waiting up to 1h")
	must(t, interrupted.Process.Signal(os.Interrupt))
	interrupted.wantExit(t, exitInterrupted)
	if !bytes.Equal(contentOf(t, path), before) {
		t.Error("the index changed")
	}

	patient := start(t, "add", "cut", "-i", path, "--wait", "1h")
	wantLine(t, patient.stderr, "waiting")
	must(t, lock.Unlock())
	patient.wantExit(t, exitAnswered)
	ladder(t, "solve", "cat", "cut", "-i", path)
}
