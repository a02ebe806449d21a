// Package lines answers the lines of an input in parallel, and writes the
// answers in order.
//
// It holds a fixed number of lines at a time, and never keeps an answer back
// while it waits for input, so another program can talk to it through a pipe.
package lines

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/parallel"
	"github.com/wordladder/wordladder/index"
)

// A Stream says how to answer lines.
type Stream struct {
	// Answer writes the answer to one line. For a bad line it still does, and
	// returns an error for which [IsBad] is true. Any other error ends the stream.
	Answer func(ctx context.Context, out *bufio.Writer, line string) error
	// ReadHeader, if set, is given the first line before any is answered. It reports
	// whether that is a header, which is answered but is not bad.
	ReadHeader func(line string) bool
	// Write takes each block of answers, in order.
	Write func(Answers) error
	Jobs  int
	// Slow is set if a line takes so long that each should be a block of its own.
	Slow bool
	// LongestLine, unless 0, is how many bytes a line may have, if that is more than 32 KiB.
	LongestLine int
	// MayBlock is set for an input such as a pipe, from which a read cannot be called
	// off. Run then leaves a goroutine behind to wait for that read, if it ends early.
	MayBlock bool
}

// Answers are those to some consecutive lines.
type Answers struct {
	Text []byte
	// Complaints say what is wrong with each bad line, as "LINE: problem".
	Complaints []string
}

// A BadLineError is a line that asks no question.
type BadLineError string

func (e BadLineError) Error() string { return string(e) }

// IsBad reports whether an error is the fault of one line, so that the others can still be answered.
func IsBad(err error) bool {
	_, malformed := errors.AsType[BadLineError](err)
	return malformed || index.IsNoWord(err)
}

// Run answers all the input, and returns how many of its lines were bad.
func (s Stream) Run(ctx context.Context, input io.Reader) (badLines int, err error) {
	splitter := blockSplitter{linesPerBlock: mostLinesPerBlock, longestLine: max(s.LongestLine, usualLongestLine)}
	if s.Slow {
		splitter.linesPerBlock = 1
	}
	err = parallel.Pipeline[block, Answers]{
		Jobs:    s.Jobs,
		Backlog: 3 * parallel.Jobs(s.Jobs),
		Produce: func(ctx context.Context, emit func(block) error) error {
			if s.MayBlock {
				input = cancellable(ctx, input)
			}
			return readBlocks(input, splitter, func(b block) error {
				if b.firstLine == 1 && s.ReadHeader != nil {
					first, _, _ := strings.Cut(b.text, "\n")
					b.hasHeader = s.ReadHeader(trimmed(first))
				}
				return emit(b)
			})
		},
		Work: s.answerBlock,
		Consume: func(answers Answers) error {
			badLines += len(answers.Complaints)
			return s.Write(answers)
		},
	}.Run(ctx)
	return badLines, err
}

func trimmed(line string) string { return strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")) }

// A question is one line of a block.
type question struct {
	line string
	// start and end say where its answer is, among those of the block.
	start, end int
	problem    error
}

// answerBlock answers the lines from the shortest to the longest, and then puts
// the answers in order. Staying with one word length keeps its graph in the
// processor's cache, which saves up to a fifth of the time.
func (s Stream) answerBlock(ctx context.Context, b block) (Answers, error) {
	questions := make([]question, 0, strings.Count(b.text, "\n")+1)
	// Each key is a line's length and its place in one number, which is quick to sort.
	keys := make([]int, 0, cap(questions))
	for line := range strings.Lines(b.text) {
		keys = append(keys, utf8.RuneCountInString(line)*mostLinesPerBlock+len(questions))
		questions = append(questions, question{line: trimmed(line)})
	}
	slices.Sort(keys)

	var unordered bytes.Buffer
	out := bufio.NewWriter(&unordered)
	for _, key := range keys {
		q := &questions[key%mostLinesPerBlock]
		q.start = unordered.Len()
		q.problem = s.Answer(ctx, out, q.line)
		if q.problem != nil && !IsBad(q.problem) {
			return Answers{}, q.problem
		}
		_ = out.Flush() // a buffer cannot fail
		q.end = unordered.Len()
	}

	answers := Answers{Text: make([]byte, 0, unordered.Len())}
	for i, q := range questions {
		answers.Text = append(answers.Text, unordered.Bytes()[q.start:q.end]...)
		isHeader := i == 0 && b.hasHeader
		if q.problem != nil && !isHeader {
			answers.Complaints = append(answers.Complaints, fmt.Sprintf("%d: %v", b.firstLine+i, q.problem))
		}
	}
	return answers, nil
}
