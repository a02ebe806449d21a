package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall"

	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/index"
)

const (
	exitAnswered    = 0
	exitNo          = 1
	exitBadInput    = 2
	exitBadIndex    = 3
	exitInterrupted = 130
)

// misuse returns the error for a mistake on the command line.
func misuse(problem string) error { return param.InvalidError(problem) }

// A negativeAnswer is the answer "no", with its reason unless that is printed already.
type negativeAnswer string //nolint:errname // it only travels as an error

func (e negativeAnswer) Error() string { return string(e) }

// finish flushes the output, reports any error, and returns the exit code.
// It is the one place where errors become messages and exit codes.
func (s *session) finish(err error) int {
	if flushErr := s.out.Flush(); flushErr != nil {
		err = flushErr
	}
	if err == nil || errors.Is(err, syscall.EPIPE) {
		return exitAnswered
	}
	code := exitBadInput
	message := dictionaries.Reword(err, flagOfOption)
	remedy := ""
	if _, ok := errors.AsType[param.InvalidError](err); ok {
		remedy = fmt.Sprintf(`See "%s --help".`, strings.TrimSpace("ladder "+s.command))
	}
	if unusable, ok := errors.AsType[*index.Error](err); ok {
		code = exitBadIndex
		remedy = indexRemedy(unusable)
	}
	if _, ok := errors.AsType[negativeAnswer](err); ok {
		code = exitNo
	}
	if errors.Is(err, index.ErrOccupied) {
		remedy = "Choose another name for the index."
	}
	if errors.Is(err, context.Canceled) {
		code = exitInterrupted
		message = "interrupted; nothing was changed"
	}
	if faults, areSeveral := errors.AsType[text.FaultsError](err); areSeveral {
		for _, fault := range faults {
			s.complain(fault)
		}
	} else if message != "" {
		s.complain(message)
	}
	if remedy != "" {
		s.say(remedy)
	}
	return code
}

// indexRemedy says what to do about an index that cannot be used.
// It never advises writing over a file that may be anything but an index.
func indexRemedy(err *index.Error) string {
	path := forShell(err.Path)
	rebuild := "ladder build LIST -o " + path
	switch {
	case errors.Is(err, index.ErrMissing):
		return "Make it with: " + rebuild
	case errors.Is(err, index.ErrDamaged):
		return "Rebuild it with: " + rebuild +
			` (without the list, "ladder words" prints the words that are still sound)`
	case errors.Is(err, index.ErrNotIndex) && err.Detail == "":
		return fmt.Sprintf("If it is a word list, pass it with --words, or index it with: ladder build %s -o %s",
			path, forShell(err.Path+".ladder"))
	case errors.Is(err, index.ErrTooNew):
		return "Upgrade ladder, or rebuild it with: " + rebuild
	case errors.Is(err, index.ErrByteOrder):
		return `Run "ladder words" on a machine of that kind, and build an index here from what it prints.`
	case errors.Is(err, index.ErrBusy):
		return "Try again when that program has finished."
	case errors.Is(err, index.ErrNotIndex), errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.ENOTDIR):
		return "Check the file's name and permissions."
	default:
		return "The index itself may be sound. Try again with a copy on a local disk, or with more memory."
	}
}
