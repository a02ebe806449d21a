package answer

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
)

// The requests in this file serve the page, and have no command.

// Outline asks for the shortest ladders in a form to draw.
type Outline struct {
	From, To string
	Widest   int
	Rules
}

// Params leaves out the two words.
func (r *Outline) Params() []Param {
	return append([]Param{countParam(&r.Widest, "widest", "at most `N` words for each step", "6")}, r.Rules.Params()...)
}

// A Drawing answers Outline.
type Drawing struct {
	Remarks
	LadderJSON
	Rungs []search.Rung `json:"rungs"`
}

// Answer searches.
func (r *Outline) Answer(ctx context.Context, d *Dictionary) (*Drawing, error) {
	solution, err := (&Solve{From: r.From, To: r.To, Search: Search{Count: true, Rules: r.Rules}}).Answer(ctx, d)
	if err != nil {
		return nil, err
	}
	drawing := &Drawing{solution.Remarks, ladderJSON(solution.Result), append([]search.Rung{}, solution.Ladders.Outline(cmp.Or(r.Widest, 6))...)}
	drawing.Ladders = solution.Ladders.Count().String()
	return drawing, nil
}

// WriteJSON writes one object.
func (d *Drawing) WriteJSON(j *JSON) error { return WriteValue(j.Writer, d) }

// Spell asks whether a word is listed, and if not what it may be a slip for.
type Spell struct {
	always
	Word   string
	Length int
}

// Params leaves out the word.
func (r *Spell) Params() []Param { return []Param{lengthParam(&r.Length)} }

// A Spelling answers Spell. Its suggestions are always clean.
type Spelling struct {
	Remarks
	Word        string   `json:"word"`
	Listed      bool     `json:"listed"`
	Suggestions []string `json:"suggestions"`
}

// Answer takes text that is no word as one that is not listed.
func (r *Spell) Answer(_ context.Context, d *Dictionary) (*Spelling, error) {
	word, rank, err := d.rank(r.Word)
	if _, noWord := errors.AsType[*index.WordError](err); err != nil && !noWord {
		return nil, err
	}
	reply := &Spelling{Word: Printable(word), Listed: rank > 0, Suggestions: []string{}}
	if !reply.Listed {
		reply.Suggestions = append(reply.Suggestions, d.suggestions(word, r.Length)...)
	}
	return reply, nil
}

// WriteJSON writes one object.
func (s *Spelling) WriteJSON(j *JSON) error { return WriteValue(j.Writer, s) }

// Board asks for what a game needs to know of the dictionary.
type Board struct{ always }

// A BoardFacts answers Board.
type BoardFacts struct {
	Remarks
	Words  int  `json:"words"`
	Ranked bool `json:"ranked"`
	// Lengths are those with any ladders, the best for a game first.
	Lengths []int `json:"lengths"`
	// Letters are for a keyboard, and empty if there are too many for one.
	Letters []string `json:"letters"`
}

// Answer reads the first few lengths.
func (*Board) Answer(_ context.Context, d *Dictionary) (*BoardFacts, error) {
	const sampledLengths, mostKeys, rarestShare = 3, 48, 2500
	facts := &BoardFacts{Words: d.info.Words, Ranked: d.info.WorstRank > 1, Lengths: d.gameLengths(), Letters: []string{}}
	uses, total := map[string]int{}, 0
	for _, length := range facts.Lengths[:min(len(facts.Lengths), sampledLengths)] {
		words, err := d.Index.Lexicon(length)
		if err != nil {
			return nil, err
		}
		for id := range index.ID(words.Len()) {
			for letter := range spelling.Letters(words.Word(id)) {
				uses[letter]++
			}
		}
		total += words.Len() * length
	}
	maps.DeleteFunc(uses, func(_ string, count int) bool { return count*rarestShare < total })
	if len(uses) <= mostKeys {
		facts.Letters = slices.AppendSeq(facts.Letters, maps.Keys(uses))
		slices.Sort(facts.Letters)
	}
	return facts, nil
}

// gameLengths leads with the classic four letters, unless few such words have neighbours, as in Korean.
func (d *Dictionary) gameLengths() []int {
	lengths := slices.DeleteFunc(slices.Clone(d.info.Lengths), func(l index.LengthInfo) bool { return l.Patterns == 0 })
	fault := func(l index.LengthInfo) int {
		fault := max(2*(l.Length-4), 3*(4-l.Length))
		if 5*l.Patterns < l.Words || l.Words < 100 {
			fault += spelling.MaxLetters
		}
		return fault
	}
	slices.SortFunc(lengths, func(a, b index.LengthInfo) int { return fault(a) - fault(b) })
	return slices.AppendSeq([]int{}, mapped(slices.Values(lengths), func(l index.LengthInfo) int { return l.Length }))
}

// WriteJSON writes one object.
func (b *BoardFacts) WriteJSON(j *JSON) error { return WriteValue(j.Writer, b) }
