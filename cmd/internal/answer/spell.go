package answer

import (
	"context"

	"github.com/wordladder/wordladder/cmd/internal/game"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/index"
)

// A SpellRequest asks whether a word is listed, and if not what it may be a typo for.
// It serves the page, and has no command.
type SpellRequest struct {
	noConflicts
	Word   string
	Length int
}

// Params implements [Request].
func (r *SpellRequest) Params() []param.Param {
	return []param.Param{lengthParam(&r.Length), param.Word(&r.Word, "word", "the `WORD`").AsArgument()}
}

// A SpellReply has suggestions only for a word that is not listed.
type SpellReply struct {
	Word        string   `json:"word"`
	Listed      bool     `json:"listed"`
	Suggestions []string `json:"suggestions"`
}

// Answer takes text that is no word as one that is not listed.
func (r *SpellRequest) Answer(_ context.Context, d *loaded.Dictionary) (*SpellReply, error) {
	term, err := d.Index.Lookup(r.Word)
	if err != nil && !index.IsNoWord(err) {
		return nil, err
	}
	reply := &SpellReply{Word: text.Printable(term.Word), Listed: term.Listed, Suggestions: []string{}}
	if !term.Listed {
		reply.Suggestions = orEmpty(game.Suggest(d, term.Word, r.Length))
	}
	return reply, nil
}

// WriteJSON writes one object.
func (r *SpellReply) WriteJSON(out JSON) error { return WriteValue(out.Writer, r) }
