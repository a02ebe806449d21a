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
	pageHeaderSize   = 16
	elementSize      = 16
	bucketHeaderSize = 16 // root page u64, sequence u64

	// A page's header starts with its ID, a u64. These are the offsets of the rest.
	pageKindOffset     = 8  // u16
	pageCountOffset    = 10 // u16: the number of elements
	pageOverflowOffset = 12 // u32: the number of further pages that it fills

	// The fields of a branch element. A key's position counts from its element.
	branchKeyPosOffset  = 0 // u32
	branchKeySizeOffset = 4 // u32
	branchChildOffset   = 8 // u64

	// The fields of a leaf element. The value follows the key.
	leafFlagsOffset     = 0  // u32
	leafKeyPosOffset    = 4  // u32
	leafKeySizeOffset   = 8  // u32
	leafValueSizeOffset = 12 // u32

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

// walk checks the subtree under a page and returns its first key, which is
// valid until the next walk at that depth.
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
	case isValidLeaf(page, true):
		return leafKey(page, 0), nil
	case !isValidBranch(page):
		return nil, fmt.Errorf("page %d is malformed", id)
	}
	for i := range elementCount(page) {
		key, err := c.walk(branchChild(page, i), depth+1)
		if err != nil {
			return nil, err
		}
		if !bytes.Equal(key, branchKey(page, i)) {
			return nil, fmt.Errorf("page %d has the wrong key for a child", id)
		}
	}
	return branchKey(page, 0), nil
}

// read returns a page with its overflow, valid until the next read at that depth.
func (c *treeCheck) read(id uint64, depth int) ([]byte, error) {
	page, err := appendPage(c.buffers[depth][:0], c.file, id, uint64(len(c.visited)))
	if err != nil {
		return nil, err
	}
	c.buffers[depth] = page
	for part := range uint64(len(page) / pageSize) {
		if err := c.markVisited(id + part); err != nil {
			return nil, err
		}
	}
	return page, nil
}

// appendPage reads a page with its overflow into an empty buffer, from a file of so many pages.
func appendPage(page []byte, file io.ReaderAt, id, pages uint64) ([]byte, error) {
	last := id // until the header says how far the page overflows
	for next := id; next <= last; next++ {
		if last >= pages {
			return nil, fmt.Errorf("page %d is past the end of the file", last)
		}
		start := len(page)
		page = slices.Grow(page, pageSize)[:start+pageSize]
		if _, err := file.ReadAt(page[start:], int64(next)*pageSize); err != nil {
			return nil, fmt.Errorf("page %d: %w", next, err)
		}
		if found := native.Uint64(page); found != id {
			return nil, fmt.Errorf("page %d calls itself %d", id, found)
		}
		last = id + uint64(native.Uint32(page[pageOverflowOffset:]))
	}
	return page, nil
}

// markVisited records a visit to a page. It fails for a second visit.
func (c *treeCheck) markVisited(id uint64) error {
	if id >= uint64(len(c.visited)) {
		return fmt.Errorf("page %d is past the end of the file", id)
	}
	if c.visited[id] {
		return fmt.Errorf("page %d is reached twice", id)
	}
	c.visited[id] = true
	return nil
}

// branchKey returns the ith key of a valid branch page.
func branchKey(page []byte, i int) []byte {
	start, end := branchKeyBounds(page, i)
	return page[start:end]
}

func branchChild(page []byte, i int) uint64 {
	return native.Uint64(page[elementOffset(i)+branchChildOffset:])
}

func branchKeyBounds(page []byte, i int) (start, end int64) {
	element := elementOffset(i)
	start = int64(element) + uint32At(page, element+branchKeyPosOffset)
	end = start + uint32At(page, element+branchKeySizeOffset)
	return start, end
}

// leafKey returns the ith key of a valid leaf page.
func leafKey(page []byte, i int) []byte {
	start, end := leafKeyBounds(page, i)
	return page[start:end]
}

func leafValue(page []byte, i int) []byte {
	_, start := leafKeyBounds(page, i)
	return page[start : start+uint32At(page, elementOffset(i)+leafValueSizeOffset)]
}

func leafKeyBounds(page []byte, i int) (start, end int64) {
	element := elementOffset(i)
	start = int64(element) + uint32At(page, element+leafKeyPosOffset)
	end = start + uint32At(page, element+leafKeySizeOffset)
	return start, end
}

func pageKind(page []byte) uint16 { return native.Uint16(page[pageKindOffset:]) }

func elementCount(page []byte) int { return int(native.Uint16(page[pageCountOffset:])) }

func elementOffset(i int) int { return pageHeaderSize + i*elementSize }

// hasHeader reports whether a page is of the given kind, and has room for its elements.
func hasHeader(page []byte, kind uint16) bool {
	if len(page) < pageHeaderSize || pageKind(page) != kind {
		return false
	}
	return elementOffset(elementCount(page)) <= len(page)
}

// uint32At reads a u32 as an int64, so that a sum of a few cannot overflow.
func uint32At(page []byte, offset int) int64 { return int64(native.Uint32(page[offset:])) }

// isValidBranch reports whether page is a branch whose keys all lie within it.
func isValidBranch(page []byte) bool {
	if !hasHeader(page, branchPage) || elementCount(page) == 0 {
		return false
	}
	for i := range elementCount(page) {
		if _, end := branchKeyBounds(page, i); end > int64(len(page)) {
			return false
		}
	}
	return true
}

// isValidLeaf reports whether page is a leaf whose keys and values all lie within it.
func isValidLeaf(page []byte, mayHoldBuckets bool) bool {
	if !hasHeader(page, leafPage) {
		return false
	}
	// Elements may not overlap, or a small page could yield a huge table.
	previousEnd := int64(elementOffset(elementCount(page)))
	for i := range elementCount(page) {
		element := elementOffset(i)
		keyStart, keyEnd := leafKeyBounds(page, i)
		valueEnd := keyEnd + uint32At(page, element+leafValueSizeOffset)
		if keyStart < previousEnd || valueEnd > int64(len(page)) {
			return false
		}
		isBucket := uint32At(page, element+leafFlagsOffset)&bucketFlag != 0
		if isBucket {
			if !mayHoldBuckets || !isValidBucket(page[keyEnd:valueEnd]) {
				return false
			}
		}
		previousEnd = valueEnd
	}
	return true
}

// isValidBucket reports whether value is a bucket's header, followed by a valid
// leaf if the bucket is stored inline.
func isValidBucket(value []byte) bool {
	if len(value) < bucketHeaderSize {
		return false
	}
	inline := native.Uint64(value) == 0
	return !inline || isValidLeaf(value[bucketHeaderSize:], false)
}
