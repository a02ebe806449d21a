package answer

import (
	"context"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/index"
)

// maxTiers is the most ranks that are worth listing one by one.
const maxTiers = 16

// An InfoRequest asks for a description of the dictionary.
type InfoRequest struct{ noParams }

// An InfoReply describes the dictionary.
type InfoReply struct {
	index.Info
	// Tiers is nil unless there are a few. TierCount is how many there are.
	Tiers     []index.Tier `json:"tiers,omitempty"`
	TierCount int          `json:"-"`
}

// Answer answers the request.
func (*InfoRequest) Answer(_ context.Context, d *loaded.Dictionary) (*InfoReply, error) {
	tiers, err := d.Tiers()
	if err != nil {
		return nil, err
	}
	reply := &InfoReply{Info: d.Index.Info(), TierCount: len(tiers)}
	if d.IsRanked() && len(tiers) <= maxTiers {
		reply.Tiers = tiers
	}
	for i, source := range reply.Sources {
		reply.Sources[i].Name = text.Printable(source.Name)
	}
	return reply, nil
}

// WriteJSON writes one object.
func (r *InfoReply) WriteJSON(out JSON) error { return WriteValue(out.Writer, r) }
