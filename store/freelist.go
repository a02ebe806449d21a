//go:build !wasm

package store

import (
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
)

// The layout of bbolt's meta pages, after their page header, and of its list of free pages.
const (
	metaFreelistOffset    = 32
	metaTransactionOffset = 48
	metaChecksumOffset    = 56

	freelistPage = 0x10
	pageIDSize   = 8
	// longFreelist is the count in the header of a list that is too long for it.
	// The true count then stands in place of the first page ID.
	longFreelist = 0xffff
)

// checkFreePages checks that every page outside the trees is a meta page, the
// list of free pages, or on that list. Call it after checking all the trees.
func (c *treeCheck) checkFreePages() error {
	id, err := c.findFreelist()
	if err != nil {
		return err
	}
	page, err := c.read(id, 0)
	if err != nil {
		return err
	}
	count := uint64(elementCount(page))
	ids := page[pageHeaderSize:]
	if count == longFreelist {
		count = native.Uint64(ids)
		ids = ids[pageIDSize:]
	}
	if pageKind(page) != freelistPage || count > uint64(len(ids)/pageIDSize) {
		return errors.New("the list of free pages is malformed")
	}
	for i := range count {
		if err := c.markVisited(native.Uint64(ids[pageIDSize*i:])); err != nil {
			return err
		}
	}
	if lost := slices.Index(c.visited, false); lost >= 0 {
		return fmt.Errorf("page %d is neither used nor free", lost)
	}
	return nil
}

// findFreelist returns the page that holds the list of free pages. It requires
// both meta pages to be valid, though bbolt is content with one.
func (c *treeCheck) findFreelist() (id uint64, err error) {
	var newest uint64
	for metaID := range uint64(2) {
		page, err := c.read(metaID, 0)
		if err != nil {
			return 0, err
		}
		meta := page[pageHeaderSize:]
		sum := fnv.New64a()
		sum.Write(meta[:metaChecksumOffset])
		if sum.Sum64() != native.Uint64(meta[metaChecksumOffset:]) {
			return 0, fmt.Errorf("meta page %d fails its checksum", metaID)
		}
		if transaction := native.Uint64(meta[metaTransactionOffset:]); transaction >= newest {
			newest = transaction
			id = native.Uint64(meta[metaFreelistOffset:])
		}
	}
	return id, nil
}
