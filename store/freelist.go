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
	metaFreelistAt    = 32
	metaTransactionAt = 48
	metaChecksumAt    = 56

	freelistPage = 0x10
	// A list with this count has its true count in place of its first page.
	longFreelist = 0xffff
)

// restIsFree follows the checks of all the trees. Every page that is in none of
// them must be a meta page, the list of free pages, or on that list.
func (c *treeCheck) restIsFree() error {
	id, err := c.findFreelist()
	if err != nil {
		return err
	}
	page, err := c.read(id, 0)
	if err != nil {
		return err
	}
	count, ids := uint64(elementCount(page)), page[pageHeaderSize:]
	if count == longFreelist {
		count, ids = native.Uint64(ids), ids[8:]
	}
	if native.Uint16(page[8:]) != freelistPage || count > uint64(len(ids)/8) {
		return errors.New("the list of free pages is malformed")
	}
	for i := range count {
		if err := c.claim(native.Uint64(ids[8*i:])); err != nil {
			return err
		}
	}
	if lost := slices.Index(c.visited, false); lost >= 0 {
		return fmt.Errorf("page %d is neither used nor free", lost)
	}
	return nil
}

// findFreelist wants both meta pages sound, though bbolt is content with one.
func (c *treeCheck) findFreelist() (id uint64, err error) {
	var newest uint64
	for metaID := range uint64(2) {
		page, err := c.read(metaID, 0)
		if err != nil {
			return 0, err
		}
		meta, sum := page[pageHeaderSize:], fnv.New64a()
		sum.Write(meta[:metaChecksumAt])
		if sum.Sum64() != native.Uint64(meta[metaChecksumAt:]) {
			return 0, fmt.Errorf("meta page %d fails its checksum", metaID)
		}
		if transaction := native.Uint64(meta[metaTransactionAt:]); transaction >= newest {
			newest, id = transaction, native.Uint64(meta[metaFreelistAt:])
		}
	}
	return id, nil
}
