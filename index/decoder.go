package index

import (
	"encoding/binary"
	"errors"
	"math"
)

var errMalformed = errors.New("malformed data")

// A decoder is the one way in which stored values are read. Checksums catch
// accidents, but a file can be made to pass them, so every read is bounded.
// After a failure all reads give zero values.
type decoder struct {
	rest   []byte
	failed bool
}

func (d *decoder) more() bool { return len(d.rest) > 0 }

func (d *decoder) fail() {
	d.rest = nil
	d.failed = true
}

// readNumber reads a varint that fits in 31 bits.
func (d *decoder) readNumber() int {
	// Most numbers are one byte.
	if len(d.rest) > 0 && d.rest[0] < 0x80 {
		value := d.rest[0]
		d.rest = d.rest[1:]
		return int(value)
	}
	value, size := binary.Uvarint(d.rest)
	if size <= 0 || value > math.MaxInt32 {
		d.fail()
		return 0
	}
	d.rest = d.rest[size:]
	return int(value)
}

// readBytes reads a length and then that many bytes, which it does not copy.
func (d *decoder) readBytes() []byte {
	size := d.readNumber()
	if size > len(d.rest) {
		d.fail()
		return nil
	}
	value := d.rest[:size]
	d.rest = d.rest[size:]
	return value
}

func (d *decoder) readText() string { return string(d.readBytes()) }

// readSwitches undoes appendSwitches.
func (d *decoder) readSwitches(switches ...*bool) {
	bits := d.readNumber()
	for i, isOn := range switches {
		*isOn = bits&(1<<i) != 0
	}
}

func (d *decoder) readSize() wordsSize {
	return wordsSize{words: d.readNumber(), bytes: d.readNumber(), worstRank: d.readNumber()}
}

// appendSwitches appends a number that has a bit for each switch, from the lowest up.
func appendSwitches(data []byte, switches ...bool) []byte {
	bits := 0
	for i, isOn := range switches {
		if isOn {
			bits |= 1 << i
		}
	}
	return appendNumber(data, bits)
}

func appendNumber(data []byte, value int) []byte { return binary.AppendUvarint(data, uint64(value)) }

func appendNumbers(data []byte, values ...int) []byte {
	for _, value := range values {
		data = appendNumber(data, value)
	}
	return data
}

func appendTexts(data []byte, values ...string) []byte {
	for _, value := range values {
		data = appendNumber(data, len(value))
		data = append(data, value...)
	}
	return data
}
