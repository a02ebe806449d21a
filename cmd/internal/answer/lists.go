package answer

import (
	"context"
	"fmt"
	"slices"

	"github.com/wordladder/wordladder/search"
)

// A WordList is "no" if it is empty.
type WordList struct {
	Remarks
	Words []string
}

func (g *game) wordList(words []string, ifNone string) *WordList {
	if len(words) == 0 {
		g.sayNo(ifNone + g.rules.under(g.dictionary.name))
	}
	return &WordList{g.Remarks, words}
}

// WriteJSON writes one array.
func (l *WordList) WriteJSON(j *JSON) error {
	return WriteValue(j.Writer, append([]string{}, l.Words...))
}

// A DistanceList is words with their steps from or to another.
type DistanceList struct {
	Remarks
	Distances []search.Distance
}

// DistanceJSON has null steps for a dead end.
type DistanceJSON struct {
	Word  string `json:"word"`
	Steps *int   `json:"steps"`
}

// WriteJSON writes a stream.
func (l *DistanceList) WriteJSON(j *JSON) error {
	return writeStream(j, mapped(slices.Values(l.Distances), func(d search.Distance) DistanceJSON {
		return DistanceJSON{d.Word, orNull(d.Steps, d.Steps != search.Unreachable)}
	}))
}

// Match asks for the words that fit a pattern.
type Match struct {
	Pattern string
	Filters
}

// Answer matches.
func (r *Match) Answer(_ context.Context, d *Dictionary) (*WordList, error) {
	g, err := (&Rules{Filters: r.Filters}).game(d, "")
	if err != nil {
		return nil, err
	}
	words, err := g.Match(r.Pattern)
	return g.wordList(words, fmt.Sprintf("no word matches %q", r.Pattern)), err
}

// Distances asks for every word that a word reaches.
type Distances struct {
	Word string
	Rules
}

// Answer searches.
func (r *Distances) Answer(ctx context.Context, d *Dictionary) (*DistanceList, error) {
	g, err := r.game(d, "")
	if err == nil {
		err = g.checkStart(ctx, r.Word)
	}
	if err != nil {
		return nil, err
	}
	distances, err := g.Distances(ctx, r.Word)
	return &DistanceList{g.Remarks, distances}, err
}
