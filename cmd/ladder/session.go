package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"github.com/wordladder/wordladder/cmd/internal/text"
)

// A session is the command's three streams. Answers go to out, and all else to stderr.
type session struct {
	// command is empty until one is known.
	command    string
	stdin      *os.File
	stdinTaken bool
	// layoutIsForRows is set if the flags of [setLayout] describe the words to measure, and not the dictionary.
	layoutIsForRows bool
	// out keeps its first error for finish, so most writes need no check.
	out    *bufio.Writer
	stderr io.Writer

	outIsTerminal, errIsTerminal bool
	// progressWidth is that of the progress bar on the screen, or 0.
	progressWidth int
	// enableColor reports whether the terminal takes colours. It is called only when they are wanted.
	enableColor func() bool
}

func newSession(stdin, stdout, stderr *os.File) *session {
	return &session{
		stdin:         stdin,
		out:           bufio.NewWriter(stdout),
		stderr:        stderr,
		outIsTerminal: isTerminal(stdout),
		errIsTerminal: isTerminal(stderr),
		enableColor:   func() bool { return enableEscapes(stdout) },
	}
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// takeStdin returns standard input, once. If nothing is piped in it says what to type,
// so that the command never waits in silence.
func (s *session) takeStdin(wanted string) (io.Reader, error) {
	if s.stdinTaken {
		return nil, errors.New("standard input can be read only once; put one of the inputs in a file")
	}
	s.stdinTaken = true
	if isTerminal(s.stdin) {
		s.complain(fmt.Sprintf("type %s, and end with %s", wanted, endOfInput))
	}
	return s.stdin, nil
}

// say writes a line to stderr, after any answers so far.
func (s *session) say(line string) {
	_ = s.out.Flush() // finish reports the failure
	fmt.Fprintln(s.stderr, text.Printable(line))
}

// complain says a line in the program's name.
func (s *session) complain(line string) { s.say("ladder: " + line) }

// openInput opens a file, or standard input for "-".
func (s *session) openInput(path, wanted string) (input io.ReadCloser, name string, err error) {
	if path != "-" {
		input, err = os.Open(path)
		return input, path, err
	}
	stdin, err := s.takeStdin(wanted)
	return io.NopCloser(stdin), "stdin", err
}
