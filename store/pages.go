//go:build !wasm

package store

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// bbolt's page layout, which is in the byte order of the machine that wrote it.
const (
	pageHeaderSize   = 16 // id u64, flags u16, count u16, overflow u32
	elementSize      = 16 // branch: offset, key size u32, child u64; leaf: flags, offset, key size, value size u32
	bucketHeaderSize = 16 // root page u64, sequence u64

	branchPage = 0x01
	leafPage   = 0x02
	bucketFlag = 0x01

	// boltMagic follows the header of a meta page.
	boltMagic = 0xed0cdaed

	maxDepth = 32
)

var native = binary.NativeEndian

// A treeCheck proves that bbolt can walk a B+tree safely: that it is a tree,
// and that every key and value lies within its page. A cycle would overflow
// bbolt's stack, which recover cannot catch.
//
// It reads through the file and not the memory map, which also gives the scan
// that follows the read-ahead that bbolt turns off.
type treeCheck struct {
	file    io.ReaderAt
	visited []bool
	buffers [maxDepth][]byte
}

func newTreeCheck(file io.ReaderAt, size int64) *treeCheck {
	return &treeCheck{file: file, visited: make([]bool, size/pageSize)}
}

// tree checks a bucket's tree. It does not enter the buckets that the tree
// holds, except for small ones that are stored inline.
func (c *treeCheck) tree(bucket *bolt.Bucket) error {
	_, err := c.walk(uint64(bucket.Root()), 0)
	return err
}

// walk returns the first key under a page, valid until the next walk at that depth.
func (c *treeCheck) walk(id uint64, depth int) (firstKey []byte, err error) {
	if depth == maxDepth {
		return nil, fmt.Errorf("page %d is nested too deeply", id)
	}
	page, err := c.read(id, depth)
	switch {
	case err != nil:
		return nil, err
	case hasHeader(page, leafPage) && elementCount(page) == 0:
		return nil, nil
	case isSoundLeaf(page, true):
		return keyAt(page, elementAt(0), 4), nil
	case !isSoundBranch(page):
		return nil, fmt.Errorf("page %d is malformed", id)
	}
	for i := range elementCount(page) {
		key, err := c.walk(native.Uint64(page[elementAt(i)+8:]), depth+1)
		if err != nil {
			return nil, err
		}
		if !bytes.Equal(key, keyAt(page, elementAt(i), 0)) {
			return nil, fmt.Errorf("page %d has the wrong key for a child", id)
		}
	}
	return keyAt(page, elementAt(0), 0), nil
}

// read returns a page with its overflow, valid until the next read at that depth.
func (c *treeCheck) read(id uint64, depth int) ([]byte, error) {
	page := c.buffers[depth][:0]
	for next, last := id, id; next <= last; next++ {
		if err := c.claim(next); err != nil {
			return nil, err
		}
		page = slices.Grow(page, pageSize)[:len(page)+pageSize]
		if _, err := c.file.ReadAt(page[len(page)-pageSize:], int64(next)*pageSize); err != nil {
			return nil, fmt.Errorf("page %d: %w", next, err)
		}
		if found := native.Uint64(page); found != id {
			return nil, fmt.Errorf("page %d calls itself %d", id, found)
		}
		last = id + uint64(native.Uint32(page[12:]))
	}
	c.buffers[depth] = page
	return page, nil
}

func (c *treeCheck) claim(id uint64) error {
	if id >= uint64(len(c.visited)) {
		return fmt.Errorf("page %d is past the end of the file", id)
	}
	if c.visited[id] {
		return fmt.Errorf("page %d is reached twice", id)
	}
	c.visited[id] = true
	return nil
}

// keyAt takes a sound element, and where in it the key's offset and size are.
func keyAt(page []byte, element, fields int) []byte {
	return page[int64(element)+field(page, element+fields):][:field(page, element+fields+4)]
}

func elementCount(page []byte) int { return int(native.Uint16(page[10:])) }

func elementAt(i int) int { return pageHeaderSize + i*elementSize }

func hasHeader(page []byte, kind uint16) bool {
	return len(page) >= pageHeaderSize && native.Uint16(page[8:]) == kind && elementAt(elementCount(page)) <= len(page)
}

func field(page []byte, at int) int64 { return int64(native.Uint32(page[at:])) }

func isSoundBranch(page []byte) bool {
	if !hasHeader(page, branchPage) || elementCount(page) == 0 {
		return false
	}
	for i := range elementCount(page) {
		if at := elementAt(i); int64(at)+field(page, at)+field(page, at+4) > int64(len(page)) {
			return false
		}
	}
	return true
}

func isSoundLeaf(page []byte, mayHoldBuckets bool) bool {
	if !hasHeader(page, leafPage) {
		return false
	}
	// Elements may not overlap, or a small page could yield a huge table.
	end := int64(elementAt(elementCount(page)))
	for i := range elementCount(page) {
		at := elementAt(i)
		key := int64(at) + field(page, at+4)
		value := key + field(page, at+8)
		if key < end {
			return false
		}
		if end = value + field(page, at+12); end > int64(len(page)) {
			return false
		}
		if field(page, at)&bucketFlag != 0 && (!mayHoldBuckets || !isSoundBucket(page[value:end])) {
			return false
		}
	}
	return true
}

func isSoundBucket(value []byte) bool {
	if len(value) < bucketHeaderSize {
		return false
	}
	inline := native.Uint64(value) == 0
	return !inline || isSoundLeaf(value[bucketHeaderSize:], false)
}
