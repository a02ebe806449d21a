package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/term"
)

// A session is the command's three streams. Answers go to out, and all else to stderr.
type session struct {
	stdin      *os.File
	stdinTaken bool
	// out keeps its first error for finish, so most writes need no check.
	out    *bufio.Writer
	stderr io.Writer

	outIsTerminal, errIsTerminal bool
	// enableColor reports whether the terminal takes colours. It is called only when they are wanted.
	enableColor func() bool
}

func newSession(stdin, stdout, stderr *os.File) *session {
	return &session{
		stdin: stdin, out: bufio.NewWriter(stdout), stderr: stderr,
		outIsTerminal: isTerminal(stdout), errIsTerminal: isTerminal(stderr),
		enableColor: func() bool { return enableEscapes(stdout) },
	}
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// takeStdin says what to type if nothing is piped in, and so never waits in silence.
func (s *session) takeStdin(wanted string) (io.Reader, error) {
	if s.stdinTaken {
		return nil, errors.New("standard input can be read only once; put one of the inputs in a file")
	}
	if s.stdinTaken = true; isTerminal(s.stdin) {
		s.warn(fmt.Sprintf("type %s, and end with %s", wanted, endOfInput))
	}
	return s.stdin, nil
}

// say writes a line to stderr, after any answers so far.
func (s *session) say(text string) {
	_ = s.out.Flush() // finish reports the failure
	fmt.Fprintln(s.stderr, printable(text))
}

func (s *session) warn(text string) { s.say("ladder: " + text) }

func writeJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// printWords prints one word a line or one JSON array, and answers "no" if there are none.
func (s *session) printWords(words []string, asJSON bool, ifNone string) error {
	if asJSON {
		if err := writeJSON(s.out, append([]string{}, words...)); err != nil {
			return err
		}
	} else {
		for _, word := range words {
			fmt.Fprintln(s.out, word)
		}
	}
	if len(words) == 0 {
		return negativeAnswer(ifNone)
	}
	return nil
}
