package store

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"iter"
	"slices"
)

// A Table is the content of one bucket: keys with their values, packed in one
// block of memory. The zero value is empty. Any number of goroutines may read
// a Table that none is changing.
type Table struct {
	// Each row is a key and then a value, both prefixed by their length.
	packed []byte
	rows   int
}

// Append adds a row, copying the key and the value.
func (t *Table) Append(key, value []byte) {
	// Left to itself, append would grow a large table by quarters, and leave five times its size in garbage.
	// The size errs low, so that a table whose room was reserved exactly is not copied for its last row.
	if size := len(key) + len(value) + 2; cap(t.packed)-len(t.packed) < size {
		t.packed = slices.Grow(t.packed, len(t.packed)/2+size)
	}
	t.packed = appendField(appendField(t.packed, key), value)
	t.rows++
}

// Len returns the number of rows.
func (t *Table) Len() int { return t.rows }

// Size returns the number of bytes that the rows take.
func (t *Table) Size() int { return len(t.packed) }

// All yields the keys and values. They are views of the table: do not change them.
func (t *Table) All() iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		for rest := t.packed; len(rest) > 0; {
			var key, value []byte
			key, rest = cutField(rest)
			value, rest = cutField(rest)
			if !yield(key, value) {
				return
			}
		}
	}
}

// Equal reports whether both tables hold the same rows in the same order.
func (t *Table) Equal(other *Table) bool { return bytes.Equal(t.packed, other.packed) }

// Sort puts the rows in the order of their keys, which is how a file returns them.
func (t *Table) Sort() {
	if t.isAscending() {
		return
	}
	type row struct{ key, value []byte }
	rows := make([]row, 0, t.rows)
	for key, value := range t.All() {
		rows = append(rows, row{key, value})
	}
	slices.SortFunc(rows, func(a, b row) int { return bytes.Compare(a.key, b.key) })
	*t = Table{packed: make([]byte, 0, len(t.packed))}
	for _, row := range rows {
		t.Append(row.key, row.value)
	}
}

// isAscending reports whether each key is greater than the last, and none empty.
func (t *Table) isAscending() bool {
	var previous []byte
	for key := range t.All() {
		if bytes.Compare(previous, key) >= 0 {
			return false
		}
		previous = key
	}
	return true
}

// checksum returns the CRC-32 of the rows. It uses the IEEE polynomial, whose
// lookup tables are the cheapest to set up.
func (t *Table) checksum() uint32 { return crc32.ChecksumIEEE(t.packed) }

// appendField appends the length of field, as a varint, and then its bytes.
func appendField(packed, field []byte) []byte {
	return append(binary.AppendUvarint(packed, uint64(len(field))), field...)
}

// cutField undoes appendField. It returns nil, nil for malformed input.
func cutField(packed []byte) (field, rest []byte) {
	// Most fields are short, and their length is one byte.
	if len(packed) > 0 && packed[0] < 0x80 && int(packed[0]) < len(packed) {
		end := 1 + int(packed[0])
		return packed[1:end:end], packed[end:]
	}
	size, n := binary.Uvarint(packed)
	if n <= 0 || size > uint64(len(packed)-n) {
		return nil, nil
	}
	end := n + int(size)
	return packed[n:end:end], packed[end:]
}
