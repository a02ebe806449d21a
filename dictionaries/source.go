package dictionaries

import (
	"errors"
	"io"
	"os"
	"strings"
)

// A Source is one list, or one table, to read. Make one with [File], [Stream] or [Slice].
type Source struct {
	kind sourceKind
	// name is the path of a file.
	name    string
	reader  io.Reader
	entries []string
}

type sourceKind int

const (
	fileSource sourceKind = iota + 1
	streamSource
	sliceSource
)

var errZeroSource = errors.New("a Source must be made by File, Stream or Slice")

// File is the list in the named file. A Hunspell dictionary is read with the affix file beside it.
func File(path string) Source {
	return Source{kind: fileSource, name: path}
}

// Stream is the list that r yields. The name is for reports and errors, and
// its extension is a hint to the format.
func Stream(name string, r io.Reader) Source {
	return Source{kind: streamSource, name: name, reader: r}
}

// Slice is a list with one entry in each string. Reports count them as lines.
// An entry that is no word is an error, where that of a file would be skipped.
func Slice(name string, entries []string) Source {
	return Source{kind: sliceSource, name: name, entries: entries}
}

// Name returns what reports and errors call the source.
func (s Source) Name() string { return s.name }

// withReader calls use with the bytes of the source.
func (s Source) withReader(use func(io.Reader) error) error {
	switch s.kind {
	case fileSource:
		file, err := os.Open(s.name)
		if err != nil {
			return err
		}
		defer file.Close()
		return use(file)
	case streamSource:
		if s.reader == nil {
			return errors.New("its reader is nil")
		}
		return use(s.reader)
	case sliceSource:
		return use(strings.NewReader(strings.Join(s.entries, "\n")))
	default:
		return errZeroSource
	}
}
