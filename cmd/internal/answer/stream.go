package answer

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"github.com/wordladder/wordladder/index"
)

// A Stream answers lines in parallel and writes the answers in order. It holds
// a fixed number of lines at a time, and never keeps an answer back while it
// waits for input, so another program can talk to it through a pipe.
type Stream struct {
	Remarks
	jobs          int
	linesPerBlock int
	// answer writes one line. For a bad line it still does, and returns a badLineError or an index.WordError.
	answer func(ctx context.Context, out *bytes.Buffer, line string) error
	// unlisted counts the pairs whose start is not in the dictionary.
	unlisted atomic.Int64
}

type badLineError string

func (e badLineError) Error() string { return string(e) }

const (
	// fastBlock is the most lines for a worker to take at once, if each is quick.
	fastBlock = 4096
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

// Run passes each block of answers to write, with what is wrong with any of its
// lines, each as "LINE: problem". It returns how many such lines there were.
func (st *Stream) Run(ctx context.Context, input io.Reader, write func(answers []byte, complaints []string) error) (badLines int, err error) {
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
	for b := range ordered {
		<-b.done
		badLines += len(b.complaints)
		if err := cmp.Or(write(b.answers.Bytes(), b.complaints), b.err); err != nil {
			return badLines, err
		}
	}
	if count := int(st.unlisted.Load()); count > 0 {
		st.warn(Plural(count, "pair") + " started from a word that is not in the dictionary")
	}
	return badLines, ctx.Err()
}

func (st *Stream) read(ctx context.Context, input io.Reader, work, ordered chan<- *block) {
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
	scanner.Buffer(make([]byte, 8*maxLine), 8*maxLine)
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
func (st *Stream) splitBlocks() bufio.SplitFunc {
	skipping, lines := false, 0
	return func(data []byte, atEOF bool) (advance int, token []byte, err error) {
		// Blocks grow with the input, so that a short one is shared among the workers too.
		for range min(st.linesPerBlock, 32+lines/16) {
			end := bytes.IndexByte(data[advance:], '\n')
			if end < 0 {
				break
			}
			if advance, lines = advance+end+1, lines+1; skipping {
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

// fill answers the lines from the shortest to the longest, and then puts the
// answers in order. Staying with one word length keeps its graph in the
// processor's cache, which saves up to a fifth of the time.
func (st *Stream) fill(ctx context.Context, b *block) {
	defer close(b.done)
	type job struct {
		line       string
		start, end int // of its answer
		problem    error
	}
	jobs := make([]job, 0, strings.Count(b.lines, "\n")+1)
	order := make([]int, 0, cap(jobs)) // each line's length and place in one number, as a place is below fastBlock
	for line := range strings.Lines(b.lines) {
		order = append(order, utf8.RuneCountInString(line)*fastBlock+len(jobs))
		jobs = append(jobs, job{line: strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))})
	}
	slices.Sort(order)
	var answers bytes.Buffer
	for _, key := range order {
		j := &jobs[key%fastBlock]
		j.start = answers.Len()
		if j.problem = st.answer(ctx, &answers, j.line); j.problem != nil && !isBadLine(j.problem) {
			b.err = j.problem
			return
		}
		j.end = answers.Len()
	}
	b.answers.Grow(answers.Len())
	for i, j := range jobs {
		if b.answers.Write(answers.Bytes()[j.start:j.end]); j.problem != nil {
			b.complaints = append(b.complaints, fmt.Sprintf("%d: %v", b.firstLine+i, j.problem))
		}
	}
}

func isBadLine(err error) bool {
	_, malformed := errors.AsType[badLineError](err)
	_, noWord := errors.AsType[*index.WordError](err)
	return malformed || noWord
}
