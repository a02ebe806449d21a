//go:build unix

package main

import (
	"bufio"
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// manyWords writes a list that takes a few milliseconds to index.
func manyWords(t *testing.T, seed uint64) (path string) {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	var text bytes.Buffer
	for range 6000 {
		var word []byte
		for range 4 + random.IntN(3) {
			word = append(word, byte('a'+random.IntN(8)))
		}
		fmt.Fprintf(&text, "%s\t/%sː/\n", word, word[1:])
	}
	path = filepath.Join(t.TempDir(), "words.txt")
	must(t, os.WriteFile(path, text.Bytes(), 0o644))
	return path
}

// A rewrite is a command that turns the index at path from before into after.
type rewrite struct {
	args          []string
	path          string
	before, after []byte
	takes         time.Duration
}

// rewrites returns a build, an add and a remove, in each format, all of which it has run once undisturbed.
func rewrites(t *testing.T) []rewrite {
	t.Helper()
	return slices.Concat(rewritesUnder(t), rewritesUnder(t, "--sounds"))
}

func rewritesUnder(t *testing.T, rules ...string) []rewrite {
	t.Helper()
	path := filepath.Join(t.TempDir(), "words.ladder")
	firstList := manyWords(t, 1)
	secondList := manyWords(t, 2)
	var all []rewrite
	for _, args := range [][]string{
		append([]string{"build", secondList, "-o", path}, rules...),
		{"add", "--from", secondList, "-i", path},
		{"remove", "--from", secondList, "-i", path},
	} {
		ladder(t, append([]string{"build", firstList, "-o", path}, rules...)...)
		r := rewrite{args: args, path: path, before: contentOf(t, path)}
		began := time.Now()
		ladder(t, args...)
		r.takes = time.Since(began)
		r.after = contentOf(t, path)
		ladder(t, "verify", "-i", path)
		all = append(all, r)
	}
	return all
}

// litter returns the hidden files beside the index, such as a lock or a half-written copy.
func (r rewrite) litter(t *testing.T) []string {
	t.Helper()
	names, err := filepath.Glob(filepath.Join(filepath.Dir(r.path), ".*"))
	must(t, err)
	return names
}

// signalAfter starts the rewrite on the old index, signals it after a delay, and returns its exit code.
func (r rewrite) signalAfter(t *testing.T, delay time.Duration, signal syscall.Signal) int {
	t.Helper()
	must(t, os.WriteFile(r.path, r.before, 0o644))
	cmd := exec.CommandContext(t.Context(), "ladder", r.args...)
	must(t, cmd.Start())
	time.Sleep(delay)
	must(t, cmd.Process.Signal(signal))
	return exitCode(cmd.Wait())
}

func TestASignalLeavesTheOldIndexOrTheNew(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 0))
	for _, r := range rewrites(t) {
		for range 6 {
			for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGKILL} {
				delay := time.Duration(random.Float64() * float64(r.takes))
				code := r.signalAfter(t, delay, signal)
				content := contentOf(t, r.path)
				isOld := bytes.Equal(content, r.before)
				isNew := bytes.Equal(content, r.after)
				isRight := isOld || isNew
				switch code {
				case exitAnswered:
					isRight = isNew
				case exitInterrupted:
					isRight = isOld
				}
				if !isRight {
					t.Fatalf("%s, %v: exit %d; old %v, new %v", r.args[0], signal, code, isOld, isNew)
				}
				if signal == syscall.SIGKILL {
					ladder(t, r.args...) // the next writer is not blocked, and clears up
				}
				if litter := r.litter(t); len(litter) > 0 {
					t.Fatalf("%s, %v: left %v", r.args[0], signal, litter)
				}
			}
		}
	}
}

// A limit on file size makes real writes fail, inside bbolt too, as a full disk would.
func TestAFailedWriteLeavesTheOldIndex(t *testing.T) {
	t.Parallel()
	for _, r := range rewrites(t) {
		if r.fitsIn(t, 0) {
			t.Fatalf("%s succeeded with no room to write", r.args[0])
		}
		// Each write that can fail is failed in package store. These are early, midway and at the very end.
		const blockSize = 512
		blocks := len(r.after) / blockSize
		for _, limit := range []int{blocks / 7, blocks / 3, 2 * blocks / 3, blocks - 1} {
			if r.fitsIn(t, limit) {
				t.Fatalf("%s wrote %d blocks within a limit of %d", r.args[0], blocks, limit)
			}
		}
		if !r.fitsIn(t, 8*blocks) {
			t.Fatalf("%s failed with room to write", r.args[0])
		}
	}
}

// fitsIn runs the rewrite on the old index with files limited to so many blocks, and reports whether it succeeded.
// Either way the index must be whole, and alone.
func (r rewrite) fitsIn(t *testing.T, blocks int) bool {
	t.Helper()
	must(t, os.WriteFile(r.path, r.before, 0o644))
	script := fmt.Sprintf(`ulimit -f %d && exec ladder "$@"`, blocks)
	out, err := shellCommand(t, script, r.args...).CombinedOutput()
	want := r.after
	if err != nil {
		want = r.before
		if exitCode(err) != exitBadInput || !strings.Contains(string(out), "cannot write") {
			t.Fatalf("%s in %d blocks: %v\n%s", r.args[0], blocks, err, out)
		}
	}
	if !bytes.Equal(contentOf(t, r.path), want) {
		t.Fatalf("%s in %d blocks: the index is not whole", r.args[0], blocks)
	}
	if litter := r.litter(t); len(litter) > 0 {
		t.Fatalf("%s in %d blocks: left %v", r.args[0], blocks, litter)
	}
	return err == nil
}

// shellCommand returns a command that runs a script, with args as $1 and on.
func shellCommand(t *testing.T, script string, args ...string) *exec.Cmd {
	t.Helper()
	return exec.CommandContext(t.Context(), "sh", append([]string{"-c", script, "sh"}, args...)...)
}

func TestBatchAnswersEachLineAsItComes(t *testing.T) {
	t.Parallel()
	cmd := exec.CommandContext(t.Context(), "ladder", "batch", "--steps", "--words", "testdata/lists/phrases.txt")
	in, err := cmd.StdinPipe()
	must(t, err)
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	answers := bufio.NewScanner(out)
	for _, turn := range []struct{ send, want string }{
		{"cat dog\r\n", "3"},
		{"cat cot\ncot", "1"}, // half of the next line must not hold this one up
		{" dog\n", "2"},
		{strings.Repeat("x", 640<<10) + "\ncat cog\n", "0"},
		{"", "2"},
	} {
		_, err := in.Write([]byte(turn.send))
		must(t, err)
		if !answers.Scan() || answers.Text() != turn.want {
			t.Fatalf("after %.20q: got %q, want %q", turn.send, answers.Text(), turn.want)
		}
	}
	must(t, in.Close())
	if exitCode(cmd.Wait()) != exitBadInput {
		t.Error("the overlong line was not counted as bad")
	}
}

func TestBatchKeepsItsOrder(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 0))
	words := []string{"cat", "cot ", "cog  ", "dog   "} // lines of unequal length are answered out of order
	var pairs, want strings.Builder
	for range 10_000 {
		from := random.IntN(len(words))
		to := random.IntN(len(words))
		fmt.Fprintln(&pairs, words[from], words[to])
		fmt.Fprintln(&want, max(from-to, to-from))
	}
	path := filepath.Join(t.TempDir(), "pairs.txt")
	must(t, os.WriteFile(path, []byte(pairs.String()), 0o644))
	got := ladder(t, "batch", path, "--steps", "--jobs", "4", "--words", "testdata/lists/phrases.txt")
	if got != want.String() {
		t.Error("the answers are wrong or out of order")
	}
}

func TestAClosedPipeEndsTheRunQuietly(t *testing.T) {
	t.Parallel()
	script := `{ ladder export --sounds --words "$1"; echo "exit $?" >&2; } | head -n 1 >/dev/null`
	out, err := shellCommand(t, script, manyWords(t, 1)).CombinedOutput()
	if err != nil || string(out) != "exit 141\n" {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestARedirectedListIsNotReplaced(t *testing.T) {
	t.Parallel()
	list := manyWords(t, 1)
	before := contentOf(t, list)
	err := shellCommand(t, `ladder build - -o "$1" --force < "$1"`, list).Run()
	if exitCode(err) != exitBadInput {
		t.Errorf("%v, want exit %d", err, exitBadInput)
	}
	if !bytes.Equal(contentOf(t, list), before) {
		t.Error("the list changed")
	}
}
