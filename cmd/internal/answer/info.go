package answer

import (
	"context"

	"github.com/wordladder/wordladder/index"
)

// maxTiers is the most ranks that are worth listing one by one.
const maxTiers = 16

// Info asks for a description of the dictionary.
type Info struct{ always }

// A Description answers Info.
type Description struct {
	Remarks
	index.Info
	// Tiers is nil unless there are a few. TierCount is how many there are.
	Tiers     []index.Tier `json:"tiers,omitempty"`
	TierCount int          `json:"-"`
}

// Answer reads every word of a ranked dictionary.
func (*Info) Answer(_ context.Context, d *Dictionary) (*Description, error) {
	tiers, err := d.Index.Tiers()
	description := &Description{Info: d.Index.Info(), TierCount: len(tiers)}
	if description.WorstRank > 1 && len(tiers) <= maxTiers {
		description.Tiers = tiers
	}
	for i, source := range description.Sources {
		description.Sources[i].Name = Printable(source.Name)
	}
	return description, err
}

// WriteJSON writes one object.
func (d *Description) WriteJSON(j *JSON) error { return WriteValue(j.Writer, d) }
