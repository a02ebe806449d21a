package chain

import (
	"cmp"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/engine"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// tierRanks are the worst ranks of the tiers that follow the clued words. A class with clues is spared the last.
var tierRanks = []int{4000, 12_000, math.MaxInt}

// A word is one that a chain may use.
type word struct {
	index.Term
	letters []string
	// tier is 0 for a word that is included or clued.
	tier int
	// neighbors is nil until they are needed.
	neighbors []*word

	// isWanted is set while an included word is in no chain, and isOnPath while the search stands on it.
	isWanted, isOnPath bool
	// uses counts the earlier chains that have it.
	uses int
}

// A pool is the words that chains may use. It looks each up when a search first comes to it.
type pool struct {
	index         *index.Index
	network       moves.Network
	lesson        lesson
	hidden, clued *moves.WordSet
	// The words' tiers are up to lastTier.
	lastTier int
	// words has nil for a word that may not be used.
	words        map[moves.WordID]*word
	named        map[string]*word
	included     []*word
	starts       []*word
	hasAllStarts bool
	// work counts what the search has cost, in about the time of following one link.
	work int
	// err is the first failure to read the index.
	err error
}

func newPool(ix *index.Index, options Options) (*pool, error) {
	if ix == nil {
		return nil, errors.New("the index is nil")
	}
	if options.Steps < 1 || options.Count < 0 {
		return nil, errors.New("a chain's steps must be positive, and its count cannot be negative")
	}
	kind, err := moves.Named(string(options.Moves))
	if err != nil {
		return nil, err
	}
	p := &pool{
		index:    ix,
		network:  engine.New(ix).Network(kind),
		lastTier: len(tierRanks),
		words:    map[moves.WordID]*word{},
		named:    map[string]*word{},
	}
	if len(options.Clued) > 0 {
		p.lastTier--
	}
	var hideErr, cluedErr, lessonErr error
	p.hidden, hideErr = moves.NewWordSet(ix, options.Hide)
	p.clued, cluedErr = moves.NewWordSet(ix, options.Clued)
	p.lesson, lessonErr = newLesson(ix, options, kind.JoinsLengths())
	if err := cmp.Or(hideErr, cluedErr, lessonErr); err != nil {
		return nil, err
	}
	for _, text := range options.Include {
		if err := p.include(text); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func (p *pool) include(text string) error {
	term, err := p.index.Lookup(text)
	if err != nil && !index.IsNoWord(err) {
		return err
	}
	letters := p.index.Letters(term)
	if !term.Listed || !p.lesson.fits(letters) {
		return nil
	}
	id := moves.IDOf(term)
	if p.words[id] == nil {
		p.words[id] = &word{Term: term, letters: letters}
		p.included = append(p.included, p.words[id])
	}
	// A homophone of an earlier word is not in a chain that shows that one.
	if p.words[id].Word == term.Word {
		p.named[text] = p.words[id]
	}
	return nil
}

// wordOf returns nil for a word that may not be used.
func (p *pool) wordOf(term index.Term) *word {
	w, isKnown := p.words[moves.IDOf(term)]
	if isKnown || !slices.Contains(p.lesson.lengths, term.Length) {
		return w
	}
	w = &word{Term: term, letters: p.index.Letters(term)}
	if !p.clued.Has(term) {
		w.tier = 1 + slices.IndexFunc(tierRanks, func(worst int) bool { return term.Rank <= worst })
	}
	if w.tier > p.lastTier || p.hidden.Has(term) || !p.lesson.fits(w.letters) {
		w = nil
	}
	p.words[moves.IDOf(term)] = w
	return w
}

func (p *pool) neighborsOf(w *word) []*word {
	const workPerLetter = 60
	if w.neighbors == nil {
		w.neighbors = []*word{}
		err := p.network.Neighbors(w.Term, func(term index.Term) {
			if neighbor := p.wordOf(term); neighbor != nil {
				w.neighbors = append(w.neighbors, neighbor)
			}
		})
		p.err = cmp.Or(p.err, err)
		p.work += workPerLetter * w.Length
		// The order in which the index gives them is no part of what a seed decides.
		slices.SortFunc(w.neighbors, func(a, b *word) int { return strings.Compare(a.Form, b.Form) })
	}
	p.work += 1 + len(w.neighbors)
	return w.neighbors
}

// findStarts lists the words in a random order. Of very many, it takes some from all along the list.
func (p *pool) findStarts(random *rand.Rand) {
	const mostStarts = 100_000
	total := 0
	for _, length := range p.lesson.lengths {
		total += p.index.Len(length)
	}
	stride := 1 + total/mostStarts
	p.hasAllStarts = stride == 1
	for _, length := range p.lesson.lengths {
		words, err := p.index.Lexicon(length)
		if err != nil {
			p.err = err
			return
		}
		for id := 0; id < words.Len(); id += stride {
			if w := p.wordOf(words.Term(index.ID(id))); w != nil {
				p.starts = append(p.starts, w)
			}
		}
	}
	random.Shuffle(len(p.starts), func(i, j int) { p.starts[i], p.starts[j] = p.starts[j], p.starts[i] })
}
