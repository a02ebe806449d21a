package survey

import "github.com/wordladder/wordladder/index"

// A syntax spells out a format.
type syntax struct {
	header, footer string
	// node returns a word's line, and is nil if the format lists only edges.
	node func(word index.Term) string
	// edge is a template for fmt, which takes two names.
	edge string
	name func(word string) string
}
