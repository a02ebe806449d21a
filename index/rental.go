package index

import (
	"cmp"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/wordladder/wordladder/store"
)

// A rental reads single rows of one length. Once that has cost a fraction of loading the
// length, it is over, and the length is loaded. So one query costs what it visits,
// and a run of them soon goes as fast as it can.
//
// It is over too at any failure. Loading then gives the right answer, or says what is wrong.
type rental struct {
	isOver atomic.Bool
	mutex  sync.Mutex
	reader *rowReader
}

// What the work costs, in about a nanosecond each.
const (
	seekCost = 900
	pageCost = 6000
	wordCost = 2000
	// A load costs so much for each word, and for each word of each pattern.
	loadCostPerWord   = 90
	loadCostPerMember = 45
)

// allowanceFor returns what may be spent on single rows, given the cost of loading. It is a small part of
// that, since a search through a large component spends it all and then loads. A small length is loaded at once.
func allowanceFor(loadCost int) int {
	const (
		leastWorthwhile = 3_000_000
		smallComponent  = 2_500_000
	)
	if loadCost < leastWorthwhile {
		return 0
	}
	return max(loadCost/12, min(loadCost/6, smallComponent))
}

// LimitSeeks makes each length be loaded after so many seeks, whatever they cost. Call it before any query.
//
// It serves the tests and benchmarks of this module, and carries no promise.
func (ix *Index) LimitSeeks(seeks int) { ix.mostSeeks = &seeks }

// A seekable is a tableSource that can read single rows.
type seekable interface {
	Seeker(name string) (*store.Seeker, error)
}

// isRented reports whether a length is still read a row at a time.
func (ix *Index) isRented(length int) bool {
	return ix.lengthOrZero(length) > 0 && !ix.rentals[length].isOver.Load() && ix.lexicons[length].value.Load() == nil
}

// rent calls read with the rows of a length, and reports whether it could and all went well.
func (ix *Index) rent(length int, read func(*rowReader) error) bool {
	if !ix.isRented(length) {
		return false
	}
	counts := &ix.manifest.lengths[length]
	loadCost := loadCostPerWord*(counts.words+counts.spellings.words) + loadCostPerMember*counts.members
	return ix.rentals[length].use(ix, length, loadCost, read)
}

// rentTerms is rent, for the words that find gives.
func (ix *Index) rentTerms(length int, find func(*rowReader) ([]ID, error)) (terms []Term, isRead bool) {
	isRead = ix.rent(length, func(r *rowReader) error {
		ids, err := find(r)
		terms = make([]Term, len(ids))
		for i := 0; i < len(ids) && err == nil; i++ {
			terms[i], err = r.term(ids[i])
		}
		return err
	})
	return terms, isRead
}

func (r *rental) use(ix *Index, length, loadCost int, read func(*rowReader) error) bool {
	if r.isOver.Load() {
		return false
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	file, isSeekable := ix.tables.(seekable)
	if r.reader == nil && isSeekable && !r.isOver.Load() {
		r.reader = &rowReader{index: ix, file: file, length: length, allowance: allowanceFor(loadCost)}
		r.reader.seekers = map[string]*store.Seeker{}
		if ix.mostSeeks != nil {
			r.reader.allowance = *ix.mostSeeks
		}
	}
	if r.reader != nil && read(r.reader) == nil {
		return true
	}
	r.reader = nil
	r.isOver.Store(true)
	return false
}

var errRentalOver = errors.New("loading would be quicker")

// A rowReader reads the tables of one length, a row at a time.
type rowReader struct {
	index     *Index
	file      seekable
	length    int
	allowance int
	seekers   map[string]*store.Seeker
	// Scratch space.
	key, word []byte
}

// charge fails once the allowance is spent.
func (r *rowReader) charge(cost int) error {
	if r.index.mostSeeks != nil {
		cost = 1
	}
	r.allowance -= cost
	if r.allowance < 0 {
		return errRentalOver
	}
	return nil
}

// floor is [store.Seeker.Floor] on a kind of table.
func (r *rowReader) floor(kind string, key []byte) (store.Row, error) {
	if r.allowance <= 0 {
		return store.Row{}, errRentalOver
	}
	seeker := r.seekers[kind]
	if seeker == nil {
		var err error
		if seeker, err = r.file.Seeker(tableName(kind, r.length)); err != nil {
			return store.Row{}, err
		}
		r.seekers[kind] = seeker
	}
	pagesBefore := seeker.Pages()
	row, err := seeker.Floor(key)
	return row, cmp.Or(err, r.charge(seekCost+pageCost*(seeker.Pages()-pagesBefore)))
}
