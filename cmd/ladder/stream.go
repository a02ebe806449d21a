package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"

	"github.com/wordladder/wordladder/index"
)

// A stream answers lines in parallel and prints the answers in order. It holds
// a fixed number of lines at a time, and never keeps an answer back while it
// waits for input, so another program can talk to it through a pipe.
type stream struct {
	name          string
	jobs          int
	linesPerBlock int
	// answer writes one line. For a bad line it still does, and returns a badLineError or an index.WordError.
	answer func(ctx context.Context, out *bytes.Buffer, line string) error
}

type badLineError string

func (e badLineError) Error() string { return string(e) }

const (
	// fastBlock makes the cost of handing lines to a worker small beside that of answering them.
	fastBlock = 256
	// maxLine is far longer than any two words. A longer line is bad, and is not kept.
	maxLine  = 32 << 10
	overlong = "(an overlong line: …)"
)

// A block is some lines and, once done is closed, their answers.
type block struct {
	lines     string
	firstLine int
	done      chan struct{}

	answers    bytes.Buffer
	complaints []string
	err        error
}

func (s *session) runStream(ctx context.Context, input io.Reader, st stream) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	// More workers than this would only hold more lines.
	jobs := min(cmp.Or(st.jobs, runtime.GOMAXPROCS(0)), 4*runtime.GOMAXPROCS(0))
	work, ordered := make(chan *block, 4*jobs), make(chan *block, 4*jobs)
	// Nothing waits for the reader, since a read from a pipe cannot be called off.
	go st.read(ctx, input, work, ordered)
	for range jobs {
		go func() {
			for b := range work {
				st.fill(ctx, b)
			}
		}()
	}
	bad := 0
	for b := range ordered {
		<-b.done
		_, _ = s.out.Write(b.answers.Bytes()) // Flush reports the failure
		if err := s.out.Flush(); err != nil {
			return err
		}
		for _, complaint := range b.complaints {
			s.warn(complaint)
		}
		if bad += len(b.complaints); b.err != nil {
			return b.err
		}
	}
	if bad > 0 {
		return fmt.Errorf("%s: %s", st.name, plural(bad, "bad line"))
	}
	return nil
}

func (st stream) read(ctx context.Context, input io.Reader, work, ordered chan<- *block) {
	defer close(work)
	defer close(ordered)
	send := func(b *block) bool {
		select {
		case ordered <- b:
			work <- b
			return true
		case <-ctx.Done():
			return false
		}
	}
	scanner := bufio.NewScanner(input)
	scanner.Buffer(make([]byte, 2*maxLine), 2*maxLine)
	scanner.Split(st.splitBlocks())
	for next := 1; scanner.Scan(); next += bytes.Count(scanner.Bytes(), []byte("\n")) {
		if !send(&block{lines: scanner.Text(), firstLine: next, done: make(chan struct{})}) {
			return
		}
	}
	if err := scanner.Err(); err != nil {
		send(&block{err: err, done: make(chan struct{})})
	}
}

// splitBlocks yields the whole lines that have arrived, without waiting for more.
func (st stream) splitBlocks() bufio.SplitFunc {
	skipping := false
	return func(data []byte, atEOF bool) (advance int, token []byte, err error) {
		for range st.linesPerBlock {
			end := bytes.IndexByte(data[advance:], '\n')
			if end < 0 {
				break
			}
			if advance += end + 1; skipping {
				break
			}
		}
		if advance == 0 && atEOF {
			advance = len(data)
		}
		switch {
		case skipping && (advance > 0 || atEOF):
			skipping = false
			return advance, []byte(overlong + "\n"), nil
		case advance > 0:
			return advance, data[:advance], nil
		case len(data) > maxLine:
			skipping = true
			return len(data), nil, nil
		}
		return 0, nil, nil
	}
}

func (st stream) fill(ctx context.Context, b *block) {
	defer close(b.done)
	number := b.firstLine
	for line := range strings.Lines(b.lines) {
		if err := st.answer(ctx, &b.answers, strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))); isBadLine(err) {
			b.complaints = append(b.complaints, fmt.Sprintf("%s:%d: %v", st.name, number, err))
		} else if err != nil {
			b.err = err
			return
		}
		number++
	}
}

func isBadLine(err error) bool {
	_, malformed := errors.AsType[badLineError](err)
	_, noWord := errors.AsType[*index.WordError](err)
	return malformed || noWord
}
