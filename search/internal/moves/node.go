package moves

import (
	"math"

	"github.com/wordladder/wordladder/index"
)

// A Node is a word or a hub of a [Graph]. Words are numbered first.
type Node = index.ID

// NoNode is the number of no node of any graph.
const NoNode Node = math.MaxUint32
