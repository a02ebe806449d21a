package answer

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/wordladder/wordladder/search"
)

// Neighbors asks for the words one step from a word, or for counts of them.
type Neighbors struct {
	// Words is one word, or for Count any number.
	Words []string
	// Toward is nil unless the steps left to a word are wanted.
	Toward *string
	Count  bool
	Rules
}

// Params leaves out the words.
func (r *Neighbors) Params() []Param {
	return append([]Param{
		{Name: "toward", Kind: Text, Usage: "add the steps left to `WORD`, nearest first", Set: func(word string) error {
			r.Toward = &word
			return nil
		}},
		switchParam(&r.Count, "count", "give a table of counts"),
	}, r.Rules.Params()...)
}

// Validate refuses what has no meaning for a table of counts, or without one.
func (r *Neighbors) Validate(name Naming) error {
	switch {
	case !r.Count && len(r.Words) != 1:
		return InvalidError(fmt.Sprintf("neighbors takes one word, but was given %d", len(r.Words)))
	case r.Count && r.Moves == search.Change:
		return InvalidError(fmt.Sprintf("%s has a column for every kind of move, so it cannot go with %s", name("count", ""), name("moves", string(search.Change))))
	}
	return atMostOne(name, []option{{"count", r.Count}, {"toward", r.Toward != nil}})
}

// Answer gives a [WordList], a [DistanceList] for Toward, or a [CountList] for Count.
func (r *Neighbors) Answer(ctx context.Context, d *Dictionary) (Reply, error) {
	g, err := r.game(d, "")
	if err != nil {
		return nil, err
	}
	if r.Count {
		return countNeighbors(ctx, g, d.splitWords(r.Words))
	}
	word := r.Words[0]
	if err := g.checkStart(ctx, word); err != nil {
		return nil, err
	}
	if r.Toward != nil {
		hints, err := g.Toward(ctx, word, *r.Toward)
		g.explain(ctx, hints.Result)
		return &DistanceList{g.Remarks, hints.Neighbors}, err
	}
	words, err := g.Neighbors(word)
	return g.wordList(words, fmt.Sprintf("%q has no neighbors", word)), err
}

// A CountList is the counts for some words that were given together.
type CountList struct {
	Remarks
	Counts []search.NeighborCount
}

func countNeighbors(ctx context.Context, g *game, words []string) (Reply, error) {
	list := &CountList{Remarks: g.Remarks}
	for _, word := range words {
		count, err := g.CountNeighbors(word)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		list.Counts = append(list.Counts, count)
	}
	return list, nil
}

// WriteJSON writes a stream.
func (l *CountList) WriteJSON(j *JSON) error { return writeStream(j, slices.Values(l.Counts)) }

// CountStream answers Count for any number of words, one a line, in TSV or JSON.
func (r *Neighbors) CountStream(d *Dictionary, asJSON bool) (*Stream, error) {
	g, err := r.game(d, "")
	if err != nil {
		return nil, err
	}
	return &Stream{Remarks: g.Remarks, linesPerBlock: fastBlock, answer: func(_ context.Context, out *bytes.Buffer, word string) error {
		count, err := g.CountNeighbors(word)
		switch {
		case isBadLine(err) && asJSON:
			_ = WriteValue(out, map[string]string{"word": Printable(word), "reason": string(badLine)}) // a buffer cannot fail
		case isBadLine(err):
			fmt.Fprintf(out, "%s\t-\t-\t-\n", Printable(word))
		case err != nil:
		case asJSON:
			err = WriteValue(out, count)
		default:
			fmt.Fprintf(out, "%s\t%d\t%d\t%d\n", count.Word, count.Changed, count.Added, count.Removed)
		}
		return err
	}}, nil
}
