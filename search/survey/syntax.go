package survey

import (
	"bufio"
	"fmt"

	"github.com/wordladder/wordladder/index"
)

// A syntax spells out a format.
type syntax struct {
	header, footer string
	// node returns a word's line, and is nil if the format lists only edges.
	node func(word index.Term) string
	edge edgeWriter
}

// An edgeWriter writes the line that joins two words.
type edgeWriter func(out *bufio.Writer, from, to string) error

// edgeByTemplate returns an edgeWriter for a template of fmt, which takes the names of the two words.
func edgeByTemplate(template string, name func(word string) string) edgeWriter {
	return func(out *bufio.Writer, from, to string) error {
		_, err := fmt.Fprintf(out, template, name(from), name(to))
		return err
	}
}
