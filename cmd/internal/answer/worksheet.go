package answer

import (
	"github.com/wordladder/wordladder/cmd/internal/dictionary"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/worksheet"
)

// A WorksheetRequest asks for a sheet of clues. It makes a document, so it has no route.
type WorksheetRequest struct {
	noConflicts
	Moves   search.Moves
	Shuffle bool
}

// Params implements [Request].
func (r *WorksheetRequest) Params() []param.Param {
	return []param.Param{movesParam(&r.Moves), param.Switch(&r.Shuffle, "shuffle", "give the clues out of order")}
}

// Sheet returns a sheet to add ladders to, with the user's own clues over the built-in ones.
func (r *WorksheetRequest) Sheet(
	d *dictionary.Dictionary, ownClues map[string]string, wording worksheet.Wording,
) (*worksheet.Sheet, error) {
	options := worksheet.Options{Moves: r.Moves, Clues: d.Clues(ownClues), Shuffle: r.Shuffle, Wording: &wording}
	return worksheet.New(d.Index, options)
}
