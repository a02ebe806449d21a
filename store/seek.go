//go:build !wasm

package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"sort"
)

// A Seeker reads single rows of one table, and keeps what it has read. It is for one goroutine at a time.
//
// It descends bbolt's pages itself, checking each, since bbolt would have to be led down the same way afterwards.
type Seeker struct {
	file *File
	name string
	// rows and spans are the root pages of the two trees.
	rows, spans []byte
	pages       map[uint64][]byte
	checked     map[int]*span
}

// Seeker returns one for the named table, which must have spans.
func (f *File) Seeker(name string) (*Seeker, error) {
	s := &Seeker{file: f, name: name, pages: map[uint64][]byte{}, checked: map[int]*span{}}
	var err error
	if s.rows, err = s.rootOf(name); err == nil {
		s.spans, err = s.rootOf(SpansName(name))
	}
	return s, f.classify(err)
}

// Pages returns how many it has read.
func (s *Seeker) Pages() int { return len(s.pages) }

// Floor returns the last row whose key is not after the given one. Its Key is nil if there is none.
func (s *Seeker) Floor(key []byte) (Row, error) {
	span, err := s.spanOf(key)
	if err != nil {
		return Row{}, s.file.classify(err)
	}
	floor := Row{Number: span.firstNumber - 1}
	for rowKey, value := range span.rows.All() {
		if bytes.Compare(rowKey, key) > 0 {
			break
		}
		floor = Row{Key: rowKey, Value: value, Number: floor.Number + 1}
	}
	return floor, nil
}

// spanOf returns the span that would hold a key, once that has been checked.
func (s *Seeker) spanOf(key []byte) (*span, error) {
	var first, value, next []byte
	_, err := s.ascend(s.spans, key, 0, func(spanKey, spanValue []byte) bool {
		if first == nil {
			first, value = spanKey, spanValue
			return true
		}
		next = spanKey
		return false
	})
	if err != nil {
		return nil, err
	}
	if len(value) <= crc32.Size {
		return nil, fmt.Errorf("table %s has a malformed span", s.name)
	}
	number, _ := binary.Uvarint(value[crc32.Size:])
	found := s.checked[int(number)]
	if found == nil {
		found = &span{first: first, next: next, firstNumber: int(number)}
		if err := s.fill(found, binary.LittleEndian.Uint32(value)); err != nil {
			return nil, err
		}
		s.checked[found.firstNumber] = found
	}
	if !found.holds(key) {
		return nil, fmt.Errorf("table %s has a span out of place", s.name)
	}
	return found, nil
}

func (s *span) holds(key []byte) bool {
	return bytes.Compare(s.first, key) <= 0 && (s.next == nil || bytes.Compare(key, s.next) < 0)
}

// fill reads the rows of a span, which must have the given checksum.
func (s *Seeker) fill(span *span, checksum uint32) error {
	table := s.file.tables[s.name]
	span.rows.packed = make([]byte, 0, spanBytes+spanBytes/8)
	_, err := s.ascend(s.rows, span.first, 0, func(key, value []byte) bool {
		if !span.holds(key) {
			return false
		}
		span.rows.Append(key, value)
		return uint64(span.rows.Size()) < table.size
	})
	if err == nil && span.checksum(table.checksum) != checksum {
		return fmt.Errorf("a span of table %s fails its checksum", s.name)
	}
	return err
}

// rootOf returns the root page of a bucket, which may be inline.
func (s *Seeker) rootOf(name string) ([]byte, error) {
	top, err := s.page(s.file.topPage)
	if err != nil {
		return nil, err
	}
	var bucket []byte
	_, err = s.ascend(top, []byte(name), 0, func(key, value []byte) bool {
		if string(key) == name {
			bucket = value
		}
		return false
	})
	switch {
	case err != nil:
		return nil, err
	case !isValidBucket(bucket):
		return nil, fmt.Errorf("bucket %s is missing", name)
	case native.Uint64(bucket) == 0:
		return bucket[bucketHeaderSize:], nil
	default:
		return s.page(native.Uint64(bucket))
	}
}

// ascend shows visit the rows under a page for as long as it returns true. It starts
// from the last row whose key is not after the given one, or else from the first.
func (s *Seeker) ascend(page, from []byte, depth int, visit func(key, value []byte) bool) (wantsMore bool, err error) {
	if depth == maxDepth {
		return false, errors.New("a page is nested too deeply")
	}
	isLeaf := pageKind(page) == leafPage
	keyOf := branchKey
	if isLeaf {
		keyOf = leafKey
	}
	count := elementCount(page)
	after := sort.Search(count, func(i int) bool { return bytes.Compare(keyOf(page, i), from) > 0 })
	wantsMore = true
	for i := max(after-1, 0); i < count && wantsMore; i++ {
		if isLeaf {
			wantsMore = visit(leafKey(page, i), leafValue(page, i))
			continue
		}
		child, err := s.page(branchChild(page, i))
		if err != nil {
			return false, err
		}
		if elementCount(child) == 0 {
			return false, errors.New("a page within a tree is empty")
		}
		if wantsMore, err = s.ascend(child, from, depth+1, visit); err != nil {
			return false, err
		}
	}
	return wantsMore, nil
}

// page returns a leaf or a branch whose keys and values all lie within it.
func (s *Seeker) page(id uint64) ([]byte, error) {
	if page, isKept := s.pages[id]; isKept {
		return page, nil
	}
	page, err := appendPage(nil, s.file.raw, id, uint64(s.file.size/pageSize))
	if err != nil {
		return nil, err
	}
	if !isValidLeaf(page, true) && !isValidBranch(page) {
		return nil, fmt.Errorf("page %d is malformed", id)
	}
	s.pages[id] = page
	return page, nil
}
