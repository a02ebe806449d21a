package index

import (
	"cmp"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A Walk is a length's [Index.PatternGraph], with the same nodes and links, of which it reads only what it is
// asked for. It loads the graph if that would be quicker. It is for one search, on one goroutine.
//
// It serves the rest of this module, and carries no promise.
type Walk struct {
	index  *Index
	length int
	// links has those of the words that have been asked for, and of their hubs.
	links map[ID][]ID
	// loaded is nil until the length has been loaded. If that fails, err is set.
	loaded *Graph
	err    error
}

// Walk returns nil for a length that is better had whole, from [Index.Graph].
//
// It serves the rest of this module, and carries no promise.
func (ix *Index) Walk(length int) *Walk {
	if !ix.isRented(length) {
		return nil
	}
	return &Walk{index: ix, length: length, links: map[ID][]ID{}}
}

// Err returns why the index could not be read. Every answer since then has been empty.
func (w *Walk) Err() error { return w.err }

// Len returns the number of words.
func (w *Walk) Len() int { return w.index.Len(w.length) }

// Nodes returns the number of words and hubs.
func (w *Walk) Nodes() int { return w.Len() + w.index.manifest.lengths[w.length].patterns }

// rent reports whether read could be done. If not, the graph is loaded, or else there is an error.
func (w *Walk) rent(read func(*rowReader) error) bool {
	if w.loaded != nil || w.err != nil {
		return false
	}
	if w.index.rent(w.length, read) {
		return true
	}
	w.links = nil
	w.loaded, w.err = w.index.PatternGraph(w.length)
	return false
}

// Links is [Graph.Links], for a word or for a hub that has been among some links.
func (w *Walk) Links(node ID) (links []ID) {
	isRead := w.rent(func(r *rowReader) (err error) {
		var isKnown bool
		if links, isKnown = w.links[node]; !isKnown {
			links, err = w.readLinks(r, node)
		}
		return cmp.Or(err, r.charge(loadCostPerMember*(1+len(links))))
	})
	switch {
	case isRead:
		return links
	case w.loaded != nil:
		return w.loaded.Links(node)
	default:
		return nil
	}
}

func (w *Walk) readLinks(r *rowReader, word ID) (hubs []ID, err error) {
	form, err := r.form(word)
	if err != nil {
		return nil, err
	}
	at := 0
	for letter := range spelling.Letters(form.text) {
		hub, members, err := r.pattern(form.text[:at], form.text[at+len(letter):])
		if err != nil {
			return nil, err
		}
		if members != nil {
			hubs = append(hubs, hub)
			w.links[hub] = members
		}
		at += len(letter)
	}
	slices.Sort(hubs)
	slices.Reverse(hubs)
	w.links[word] = hubs
	return hubs, nil
}

// Gather is [Graph.Gather].
func (w *Walk) Gather(buffer, nodes []ID) []ID {
	if w.loaded != nil {
		return w.loaded.Gather(buffer, nodes)
	}
	for _, node := range nodes {
		buffer = append(buffer, w.Links(node)...)
	}
	return buffer
}

// Near appends the words that are one step from a word of the same length.
func (w *Walk) Near(ids []ID, word Term) []ID {
	var near []ID
	isRead := w.rent(func(r *rowReader) (err error) {
		near, err = r.near(word)
		return err
	})
	if !isRead && w.loaded != nil {
		return w.loaded.NearForm(ids, word.Form)
	}
	return append(ids, near...)
}

// Term is [Lexicon.Term].
func (w *Walk) Term(id ID) (term Term) {
	isRead := w.rent(func(r *rowReader) (err error) {
		term, err = r.term(id)
		return err
	})
	if !isRead && w.loaded != nil {
		return w.loaded.Term(id)
	}
	return term
}

// Rank is [Lexicon.Rank].
func (w *Walk) Rank(id ID) int {
	form := storedWord{rank: 1}
	isRead := w.index.manifest.lengths[w.length].worstRank == 1 || w.rent(func(r *rowReader) (err error) {
		form, err = r.form(id)
		return err
	})
	if !isRead && w.loaded != nil {
		return w.loaded.Rank(id)
	}
	return max(form.rank, 1)
}
