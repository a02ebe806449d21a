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
		for range 4 + random.IntN(3) {
			text.WriteByte(byte('a' + random.IntN(8)))
		}
		text.WriteByte('\n')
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

func rewrites(t *testing.T) []rewrite {
	t.Helper()
	path, first, second := filepath.Join(t.TempDir(), "words.ladder"), manyWords(t, 1), manyWords(t, 2)
	all := []rewrite{
		{args: []string{"build", second, "-o", path}},
		{args: []string{"add", "--from", second, "-i", path}},
		{args: []string{"remove", "--from", second, "-i", path}},
	}
	for i := range all {
		r := &all[i]
		ladder(t, "build", first, "-o", path)
		r.path, r.before = path, contentOf(t, path)
		start := time.Now()
		ladder(t, r.args...)
		r.takes, r.after = time.Since(start), contentOf(t, path)
		ladder(t, "verify", "-i", path)
	}
	return all
}

func contentOf(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return content
}

func (r rewrite) litter(t *testing.T) []string {
	t.Helper()
	names, err := filepath.Glob(filepath.Join(filepath.Dir(r.path), ".*"))
	must(t, err)
	return names
}

func TestASignalLeavesTheOldIndexOrTheNew(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, r := range rewrites(t) {
		for range 10 {
			for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGKILL} {
				must(t, os.WriteFile(r.path, r.before, 0o644))
				cmd := exec.CommandContext(t.Context(), "ladder", r.args...)
				must(t, cmd.Start())
				time.Sleep(time.Duration(random.Float64() * float64(r.takes)))
				must(t, cmd.Process.Signal(signal))
				code := exitCode(cmd.Wait())
				content := contentOf(t, r.path)
				isOld, isNew := bytes.Equal(content, r.before), bytes.Equal(content, r.after)
				if !isOld && !isNew || code == exitAnswered && !isNew || code == exitInterrupted && !isOld {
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
	for _, r := range rewrites(t) {
		for blocks, written := 0, false; !written; blocks += 31 {
			must(t, os.WriteFile(r.path, r.before, 0o644))
			script := fmt.Sprintf(`ulimit -f %d && exec ladder "$@"`, blocks)
			out, err := exec.CommandContext(t.Context(), "sh", append([]string{"-c", script, "sh"}, r.args...)...).CombinedOutput()
			want := r.before
			if written = err == nil; written {
				want = r.after
			}
			if written && blocks == 0 || !written && (exitCode(err) != exitBadInput || !strings.Contains(string(out), "cannot write")) {
				t.Fatalf("%s in %d blocks: %v\n%s", r.args[0], blocks, err, out)
			}
			if !bytes.Equal(contentOf(t, r.path), want) || len(r.litter(t)) > 0 {
				t.Fatalf("%s in %d blocks: the index is not whole, or not alone: %v", r.args[0], blocks, r.litter(t))
			}
		}
	}
}

func TestBatchAnswersEachLineAsItComes(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), "ladder", "batch", "--steps", "--words", "testdata/lists/phrases.txt")
	in, err := cmd.StdinPipe()
	must(t, err)
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	answers := bufio.NewScanner(out)
	for _, turn := range [][2]string{
		{"cat dog\r\n", "3"},
		{"cat cot\ncot", "1"}, // half of the next line must not hold this one up
		{" dog\n", "2"},
		{strings.Repeat("x", 640<<10) + "\ncat cog\n", "0"},
		{"", "2"},
	} {
		_, err := in.Write([]byte(turn[0]))
		if must(t, err); !answers.Scan() || answers.Text() != turn[1] {
			t.Fatalf("after %.20q: got %q, want %q", turn[0], answers.Text(), turn[1])
		}
	}
	if must(t, in.Close()); exitCode(cmd.Wait()) != exitBadInput {
		t.Error("the overlong line was not counted as bad")
	}
}

func TestBatchKeepsItsOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	words := []string{"cat", "cot ", "cog  ", "dog   "} // lines of unequal length are answered out of order
	var pairs, want strings.Builder
	for range 10_000 {
		from, to := random.IntN(4), random.IntN(4)
		fmt.Fprintln(&pairs, words[from], words[to])
		fmt.Fprintln(&want, max(from-to, to-from))
	}
	path := filepath.Join(t.TempDir(), "pairs.txt")
	must(t, os.WriteFile(path, []byte(pairs.String()), 0o644))
	if ladder(t, "batch", path, "--steps", "--jobs", "4", "--words", "testdata/lists/phrases.txt") != want.String() {
		t.Error("the answers are wrong or out of order")
	}
}

func TestAClosedPipeEndsTheRunQuietly(t *testing.T) {
	script := `{ ladder export --words "$1"; echo "exit $?" >&2; } | head -n 1 >/dev/null`
	out, err := exec.CommandContext(t.Context(), "sh", "-c", script, "sh", manyWords(t, 1)).CombinedOutput()
	if err != nil || string(out) != "exit 141\n" {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestARedirectedListIsNotReplaced(t *testing.T) {
	list := manyWords(t, 1)
	before := contentOf(t, list)
	err := exec.CommandContext(t.Context(), "sh", "-c", `ladder build - -o "$1" --force < "$1"`, "sh", list).Run()
	if exitCode(err) != exitBadInput || !bytes.Equal(contentOf(t, list), before) {
		t.Error(err)
	}
}
