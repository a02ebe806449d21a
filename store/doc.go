// Package store keeps named tables in a bbolt file. A finished file never
// changes, and damage to it gives an error, never wrong data.
//
// bbolt checks only its two meta pages, and follows whatever pointers it
// finds. This package checks the shape of a tree before bbolt descends it, and
// a checksum of each table, or span of rows, before handing it out. Writers make a new file and
// rename it into place, so readers neither wait for them nor hold them up.
//
// The file's layout is told in docs/format.md. What the tables mean is the
// business of package index, which is what programs want. This one serves that, and carries no promise.
package store

// Format is the version that is written. It and all before it are read.
const Format = 3

const (
	// pageSize is pinned so that every machine writes the same bytes.
	pageSize = 4096

	// The root bucket holds the format version and the contents, which list the tables.
	rootBucket  = "wordladder"
	formatKey   = "format"
	contentsKey = "tables"

	// The signature sits in the unused tail of the first meta page. It tells an
	// index that is too damaged to open from somebody else's file.
	signature       = "wordladder index"
	signatureOffset = 80
)
