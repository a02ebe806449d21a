package index

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// This file reads single words and patterns from their rows.

// A storedWord is one of a table that is encoded as words are. Its text is empty if it is past the last.
type storedWord struct {
	id   ID
	text string
	rank int
}

// block returns the one that has an ID, and the first ID in it.
func (r *rowReader) block(kind string, id ID) (first ID, _ decoder, err error) {
	r.key = binary.BigEndian.AppendUint32(r.key[:0], uint32(id))
	row, err := r.floor(kind, r.key)
	if err != nil {
		return 0, decoder{}, err
	}
	if len(row.Key) != len(r.key) {
		return 0, decoder{}, errMalformed
	}
	return ID(binary.BigEndian.Uint32(row.Key)), decoder{rest: row.Value}, nil
}

// scan returns the first word that passes a test, from the start of the block that has an ID.
func (r *rowReader) scan(kind string, size wordsSize, from ID, isWanted func(ID, []byte) bool) (storedWord, error) {
	for int(from) < size.words {
		id, d, err := r.block(kind, from)
		if err != nil {
			return storedWord{}, err
		}
		for r.word = r.word[:0]; d.more(); id++ {
			kept, added, rank := d.readWordEntry(size.worstRank)
			if d.failed || kept > len(r.word) || int(id) >= size.words {
				return storedWord{}, errMalformed
			}
			r.word = append(r.word[:kept], added...)
			if !isWanted(id, r.word) {
				continue
			}
			if len(r.word) == 0 || hasControl(r.word, 0) {
				return storedWord{}, errMalformed
			}
			return storedWord{id: id, text: string(r.word), rank: rank}, r.charge(wordCost)
		}
		if id <= from {
			return storedWord{}, errMalformed
		}
		from = id
	}
	return storedWord{id: from}, nil
}

func (r *rowReader) wordAt(kind string, size wordsSize, wanted ID) (storedWord, error) {
	word, err := r.scan(kind, size, wanted, func(id ID, _ []byte) bool { return id == wanted })
	if err == nil && word.text == "" {
		return word, errMalformed
	}
	return word, err
}

// lowerBound returns the first word that does not sort before some text. It is not before the given ID.
func (r *rowReader) lowerBound(kind string, size wordsSize, text string, from ID) (storedWord, error) {
	// Each block starts with a whole word, so they can be bisected. The steps double until one goes too far.
	low, high := from, ID(size.words)
	for step := ID(wordsInABlock); low+wordsInABlock < high; step *= 2 {
		middle := low + (high-low)/2
		if from > 0 && step < middle-low {
			middle = low + step
		}
		_, d, err := r.block(kind, middle)
		if err != nil {
			return storedWord{}, err
		}
		if _, firstWord, _ := d.readWordEntry(size.worstRank); string(firstWord) > text {
			high = middle
		} else {
			low = middle
		}
	}
	return r.scan(kind, size, low, func(_ ID, word []byte) bool { return string(word) >= text })
}

// wordsInABlock is fewer than most blocks have.
const wordsInABlock = 64

// find returns a word, and whether a table has it.
func (r *rowReader) find(kind string, size wordsSize, text string) (_ storedWord, found bool, err error) {
	word, err := r.lowerBound(kind, size, text, 0)
	return word, word.text == text && text != "", err
}

// numberAt returns one of a table from encodeIDs, which must be below a limit.
func (r *rowReader) numberAt(kind string, position ID, limit int) (ID, error) {
	at, d, err := r.block(kind, position)
	if err != nil {
		return 0, err
	}
	number := 0
	for ; at <= position; at++ {
		number = d.readID(kind, number)
	}
	if d.failed || number < 0 || number >= limit {
		return 0, errMalformed
	}
	return ID(number), r.charge(wordCost)
}

func (r *rowReader) counts() *lengthCounts { return &r.index.manifest.lengths[r.length] }

func (r *rowReader) form(id ID) (storedWord, error) {
	return r.wordAt(wordsTable, r.counts().wordsSize, id)
}

// term is [Lexicon.Term].
func (r *rowReader) term(id ID) (Term, error) {
	form, err := r.form(id)
	term := Term{Word: form.text, Form: form.text, Length: r.length, Listed: true, ID: id, Rank: form.rank}
	spellings := r.counts().spellings
	if err != nil || spellings.words == 0 {
		return term, err
	}
	number, err := r.numberAt(shownTable, id, spellings.words)
	if err != nil {
		return term, err
	}
	shown, err := r.wordAt(spellingsTable, spellings, number)
	term.Word = shown.text
	return term, err
}

// lookUp is [Index.Lookup] for text that has been spelt.
func (r *rowReader) lookUp(spelt Term) (Term, error) {
	counts := r.counts()
	if counts.spellings.words > 0 {
		spelling, isListed, err := r.find(spellingsTable, counts.spellings, spelt.Word)
		if err != nil {
			return spelt, err
		}
		if isListed {
			return r.termOfSpelling(spelling)
		}
	}
	if spelt.Form == "" {
		return spelt, errMalformed
	}
	form, isListed, err := r.find(wordsTable, counts.wordsSize, spelt.Form)
	if err != nil || !isListed {
		return spelt, err
	}
	return r.term(form.id)
}

func (r *rowReader) termOfSpelling(spelling storedWord) (Term, error) {
	id, err := r.numberAt(formsTable, spelling.id, r.counts().words)
	if err != nil {
		return Term{}, err
	}
	form, err := r.form(id)
	return Term{Word: spelling.text, Form: form.text, Length: r.length, Listed: true, ID: id, Rank: form.rank}, err
}

// pattern returns the node and the words of the pattern with a wildcard between two texts, if words share it.
func (r *rowReader) pattern(prefix, suffix string) (hub ID, members []ID, err error) {
	r.key = append(append(append(r.key[:0], prefix...), wildcard), suffix...)
	row, err := r.floor(patternsTable, r.key)
	if err != nil || !bytes.Equal(row.Key, r.key) {
		return 0, nil, err
	}
	counts := r.counts()
	members = make([]ID, len(row.Value)) // each takes a byte or more
	members = members[:decodeMembers(members, row.Value, counts.words)]
	if len(members) < 2 || row.Number < 0 || row.Number >= counts.patterns {
		return 0, nil, errMalformed
	}
	return ID(counts.words + row.Number), members, r.charge(loadCostPerMember * len(members))
}

// matches returns the words that have one letter between two texts. A pattern that only
// one word has is not stored, so that word is sought among those with the prefix.
func (r *rowReader) matches(prefix, suffix string) ([]ID, error) {
	_, members, err := r.pattern(prefix, suffix)
	if err != nil || members != nil {
		return members, err
	}
	counts := r.counts()
	if !counts.hasOneRunePerLetter {
		return nil, errRentalOver
	}
	var word storedWord
	for sought := prefix; ; {
		word, err = r.lowerBound(wordsTable, counts.wordsSize, sought, word.id)
		rest, hasPrefix := strings.CutPrefix(word.text, prefix)
		if err != nil || !hasPrefix || rest == "" {
			return nil, err
		}
		letter := spelling.First(rest)
		switch sought = prefix + letter + suffix; {
		case word.text == sought:
			return []ID{word.id}, nil
		case word.text > sought:
			sought = prefix + letter + "\xff" // after all that have this letter
		}
	}
}

// near is [Lexicon.NearForm], for a word of any of the three lengths.
func (r *rowReader) near(word Term) ([]ID, error) {
	var ids []ID
	for at := 0; ; {
		prefix := word.Form[:at]
		letter := spelling.First(word.Form[at:])
		found, err := r.nearAt(word, prefix, letter, word.Form[at+len(letter):])
		if err != nil {
			return nil, err
		}
		ids = append(ids, found...)
		if letter == "" {
			break
		}
		at += len(letter)
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}

// nearAt returns the words that an edit at one letter gives. At the end of the word that letter is empty.
func (r *rowReader) nearAt(word Term, prefix, letter, suffix string) ([]ID, error) {
	switch {
	case r.length > word.Length:
		return r.matches(prefix, letter+suffix)
	case letter == "":
		return nil, nil
	case r.length < word.Length:
		shorter, isListed, err := r.find(wordsTable, r.counts().wordsSize, prefix+suffix)
		if !isListed || !isOneEdit(word.Form, shorter.text) {
			return nil, err
		}
		return []ID{shorter.id}, err
	case word.Listed:
		_, members, err := r.pattern(prefix, suffix)
		return slices.DeleteFunc(members, func(id ID) bool { return id == word.ID }), err
	default:
		return r.matches(prefix, suffix)
	}
}
