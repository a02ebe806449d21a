package store

import (
	"encoding/binary"
	"hash/crc32"
)

// A span is some neighbouring rows of a table. It has a checksum of those, of its first key and of
// the next span's. So a row can be checked without its table, and so can the absence of one.

// spanBytes is the size after which a span ends.
const spanBytes = 600

// firstSpanKey sorts before any other, so that every key has a span.
const firstSpanKey = "\x00"

// SpansName returns the name of the table that has the spans of another.
func SpansName(table string) string { return "spans/" + table }

// SpansOf returns the spans of a table, by which a [Seeker] reads it.
func SpansOf(table *Table) *Table {
	spans := new(Table)
	seed := table.checksum()
	current := span{first: []byte(firstSpanKey)}
	var value []byte
	for rest, number := table.packed, 0; current.first != nil; {
		start := rest
		current.firstNumber = number
		for len(rest) > 0 && len(start)-len(rest) < spanBytes {
			_, rest = cutField(rest)
			_, rest = cutField(rest)
			number++
		}
		current.rows.packed = start[:len(start)-len(rest)]
		current.next, _ = cutField(rest)
		value = binary.LittleEndian.AppendUint32(value[:0], current.checksum(seed))
		value = binary.AppendUvarint(value, uint64(current.firstNumber))
		spans.Append(current.first, value)
		current.first = current.next
	}
	return spans
}

type span struct {
	// next is nil for the last span.
	first, next []byte
	// firstNumber counts the rows of the spans before.
	firstNumber int
	rows        Table
}

// checksum continues that of the whole table, so no span of another table, or of an earlier state of it, can pass.
func (s *span) checksum(seed uint32) uint32 {
	var room [64]byte
	header := appendField(appendField(room[:0], s.first), s.next)
	header = binary.AppendUvarint(header, uint64(s.firstNumber))
	return crc32.Update(crc32.Update(seed, crc32.IEEETable, header), crc32.IEEETable, s.rows.packed)
}

// A Row is one of a table. Its bytes are not to be changed.
type Row struct {
	Key, Value []byte
	// Number counts the rows before it.
	Number int
}
