package store

import (
	"encoding/binary"
	"hash/crc32"
	"maps"
	"slices"
)

// A directory records what each table must look like when it is read back.
type directory map[string]digest

type digest struct {
	size     uint64
	checksum uint32
}

const digestSize = 8 + 4

func digestOf(t *Table) digest {
	return digest{size: uint64(len(t.packed)), checksum: t.checksum()}
}

func (d directory) encode() []byte {
	var data []byte
	for _, name := range slices.Sorted(maps.Keys(d)) {
		data = appendField(data, []byte(name))
		data = binary.LittleEndian.AppendUint64(data, d[name].size)
		data = binary.LittleEndian.AppendUint32(data, d[name].checksum)
	}
	return seal(data)
}

func decodeDirectory(sealed []byte) (directory, bool) {
	data, ok := unseal(sealed)
	d := directory{}
	for ok && len(data) > 0 {
		name, rest := cutField(data)
		if len(rest) < digestSize {
			return nil, false
		}
		d[string(name)] = digest{binary.LittleEndian.Uint64(rest), binary.LittleEndian.Uint32(rest[8:])}
		data = rest[digestSize:]
	}
	return d, ok
}

func encodeFormat(version uint32) []byte {
	return seal(binary.LittleEndian.AppendUint32(nil, version))
}

func decodeFormat(sealed []byte) (version uint32, ok bool) {
	data, ok := unseal(sealed)
	if !ok || len(data) != 4 {
		return 0, false
	}
	version = binary.LittleEndian.Uint32(data)
	return version, version > 0
}

// seal appends a checksum to a value that no directory vouches for.
func seal(data []byte) []byte {
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func unseal(sealed []byte) (data []byte, ok bool) {
	end := len(sealed) - crc32.Size
	if end < 0 {
		return nil, false
	}
	return sealed[:end], crc32.ChecksumIEEE(sealed[:end]) == binary.LittleEndian.Uint32(sealed[end:])
}
