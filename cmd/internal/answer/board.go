package answer

import (
	"context"

	"github.com/wordladder/wordladder/cmd/internal/dictionary"
	"github.com/wordladder/wordladder/search/puzzle"
)

// A BoardRequest asks for what a game needs to know of the dictionary. It serves the page, and has no command.
type BoardRequest struct{ noParams }

// A BoardReply has the lengths and letters to offer a player.
type BoardReply struct {
	Words  int  `json:"words"`
	Ranked bool `json:"ranked"`
	// Lengths are those with any ladders, the best for a game first.
	Lengths []int `json:"lengths"`
	// Letters are for a keyboard, and empty if there are too many for one.
	Letters []string `json:"letters"`
}

// Answer implements [Question].
func (*BoardRequest) Answer(_ context.Context, d *dictionary.Dictionary) (*BoardReply, error) {
	letters, err := d.Letters()
	if err != nil {
		return nil, err
	}
	return &BoardReply{
		Words:   d.Info.Words,
		Ranked:  d.IsRanked(),
		Lengths: puzzle.GameLengths(d.Index),
		Letters: letters,
	}, nil
}

// WriteJSON writes one object.
func (r *BoardReply) WriteJSON(out JSON) error { return WriteValue(out.Writer, r) }
