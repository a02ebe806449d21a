package answer

import (
	"fmt"

	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/search"
)

// A Scope chooses the graph of a [StatsRequest] or an [ExportRequest].
type Scope struct {
	Length, Top int
	Moves       search.Moves
	Clean       bool
}

func (s *Scope) appendParams(params []param.Param) []param.Param {
	return append(params, lengthParam(&s.Length), movesParam(&s.Moves), topParam(&s.Top), cleanParam(&s.Clean))
}

// Validate refuses one length of a graph that joins them all.
func (s *Scope) Validate(name param.Naming) error {
	if s.Length > 0 && s.Moves.JoinsLengths() {
		return param.InvalidError(fmt.Sprintf("%s makes one graph of all lengths, so it cannot go with %s",
			name("moves", string(s.Moves)), name("length", "")))
	}
	return nil
}
