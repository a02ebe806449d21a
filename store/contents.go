package store

import (
	"encoding/binary"
	"hash/crc32"
	"maps"
	"slices"
)

// The contents hold the digest of each table in a file, by the table's name.
type contents map[string]digest

// A digest is the size and checksum that a table must have when it is read back.
type digest struct {
	size     uint64
	checksum uint32
}

const digestSize = 8 + 4

func digestOf(t *Table) digest {
	return digest{size: uint64(len(t.packed)), checksum: t.checksum()}
}

func (d contents) encode() []byte {
	var data []byte
	for _, name := range slices.Sorted(maps.Keys(d)) {
		data = appendField(data, []byte(name))
		data = binary.LittleEndian.AppendUint64(data, d[name].size)
		data = binary.LittleEndian.AppendUint32(data, d[name].checksum)
	}
	return appendChecksum(data)
}

func decodeContents(value []byte) (contents, bool) {
	data, ok := cutChecksum(value)
	if !ok {
		return nil, false
	}
	d := contents{}
	for len(data) > 0 {
		name, rest := cutField(data)
		if len(rest) < digestSize {
			return nil, false
		}
		d[string(name)] = digest{
			size:     binary.LittleEndian.Uint64(rest),
			checksum: binary.LittleEndian.Uint32(rest[8:]),
		}
		data = rest[digestSize:]
	}
	return d, true
}

func encodeFormat(version uint32) []byte {
	return appendChecksum(binary.LittleEndian.AppendUint32(nil, version))
}

func decodeFormat(value []byte) (version uint32, ok bool) {
	data, ok := cutChecksum(value)
	if !ok || len(data) != 4 {
		return 0, false
	}
	version = binary.LittleEndian.Uint32(data)
	return version, version > 0
}

// appendChecksum returns data followed by its checksum. It is for the values
// that the contents do not cover.
func appendChecksum(data []byte) []byte {
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// cutChecksum undoes appendChecksum, and reports whether the checksum is right.
func cutChecksum(value []byte) (data []byte, ok bool) {
	end := len(value) - crc32.Size
	if end < 0 {
		return nil, false
	}
	data = value[:end]
	stored := binary.LittleEndian.Uint32(value[end:])
	return data, crc32.ChecksumIEEE(data) == stored
}
