package index

import (
	"cmp"
	"encoding/binary"
	"iter"
	"slices"
	"sync"

	"github.com/wordladder/wordladder/store"
)

// spellings are those of the forms of one length, in an index where the two differ.
type spellings struct {
	// sorted has every spelling with its own rank, in code-point order. Its IDs are the spellings' numbers.
	sorted *Lexicon
	// forms has the ID of each spelling's form.
	forms []ID
	// shown has, for each form, the number of its commonest spelling, or of the first of those.
	shown []ID
	// byForm has the numbers of each form's spellings, commonest first.
	byForm func() *lists
}

// Spellings yields each spelling of a word with its own rank: the commonest
// first, and then in code-point order. The first is [Lexicon.Word]. There is
// only that one unless the index's rules make forms.
func (l *Lexicon) Spellings(id ID) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		if l.spellings == nil {
			yield(Entry{Word: l.Form(id), Rank: l.Rank(id)})
			return
		}
		sorted := l.spellings.sorted
		for _, number := range l.spellings.byForm().at(int(id)) {
			if !yield(Entry{Word: sorted.Form(number), Rank: sorted.Rank(number)}) {
				return
			}
		}
	}
}

// allSpellings yields every spelling in code-point order, each with its own rank.
func (l *Lexicon) allSpellings(yield func(Term) bool) {
	if l.spellings == nil {
		for id := range ID(l.Len()) {
			if !yield(l.Term(id)) {
				return
			}
		}
		return
	}
	sorted := l.spellings.sorted
	for number, id := range l.spellings.forms {
		term := l.Term(id)
		term.Word = sorted.Form(ID(number))
		term.Rank = sorted.Rank(ID(number))
		if !yield(term) {
			return
		}
	}
}

// find returns the ID of a listed spelling's form.
func (s *spellings) find(word string) (ID, bool) {
	number, listed := s.sorted.findOften(word)
	if !listed {
		return 0, false
	}
	return s.forms[number], true
}

func (s *spellings) groupByForm() *lists {
	groups := &lists{starts: make([]uint32, len(s.shown)+1), items: make([]ID, len(s.forms))}
	for _, form := range s.forms {
		groups.starts[form]++
	}
	sizesToEnds(groups.starts)
	for number, form := range slices.Backward(s.forms) {
		groups.prepend(int(form), ID(number))
	}
	byRank := func(a, b ID) int { return cmp.Compare(s.sorted.Rank(a), s.sorted.Rank(b)) }
	for form := range groups.len() {
		slices.SortStableFunc(groups.at(form), byRank)
	}
	return groups
}

// encodeIDs stores the table forms or shown, in blocks that are keyed like those of words.
func encodeIDs(kind string, ids []ID) *store.Table {
	table := new(store.Table)
	var block []byte
	var first, previous ID
	for position, id := range ids {
		if kind == shownTable {
			block = binary.AppendVarint(block, int64(id)-int64(previous))
		} else {
			block = appendNumber(block, int(id))
		}
		previous = id
		isFull := len(block) > blockSize-binary.MaxVarintLen32
		if isFull || position == len(ids)-1 {
			table.Append(blockKey(first), block)
			block = block[:0]
			first = ID(position + 1)
			previous = 0
		}
	}
	return table
}

// readID reads one of those. Spellings are mostly in the order of their forms, so shown has differences.
func (d *decoder) readID(kind string, previous int) int {
	number := d.readNumber()
	if kind != shownTable {
		return number
	}
	return previous + (number>>1 ^ -(number & 1))
}

// decodeSpellings joins sorted spellings to the words whose forms a table gives them.
// Each word must have a spelling, and the rank of its commonest.
func decodeSpellings(table *store.Table, sorted, words *Lexicon) (*spellings, error) {
	const none = ^ID(0)
	s := &spellings{
		sorted: sorted,
		forms:  make([]ID, 0, sorted.Len()),
		shown:  slices.Repeat([]ID{none}, words.Len()),
	}
	unshown := words.Len()
	for _, block := range table.All() {
		d := decoder{rest: block}
		for d.more() {
			form := ID(d.readNumber())
			number := ID(len(s.forms))
			if d.failed || int(form) >= words.Len() || int(number) == sorted.Len() {
				return nil, errMalformed
			}
			if s.shown[form] == none && sorted.Rank(number) == words.Rank(form) {
				s.shown[form] = number
				unshown--
			}
			s.forms = append(s.forms, form)
		}
	}
	if len(s.forms) != sorted.Len() || unshown > 0 {
		return nil, errMalformed
	}
	s.byForm = sync.OnceValue(s.groupByForm)
	return s, nil
}
