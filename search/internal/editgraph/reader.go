package editgraph

import (
	"context"
	"slices"

	"github.com/wordladder/wordladder/index"
)

// A length is flattened once one word in wordsPerLookUp has been looked up
// singly, which by then has cost about half as much.
const wordsPerLookUp = 32

// A flood that has passed one word in so many is likely to reach every length.
const wordsPerFlooded = 128

// A Reader gives one search the links of a Graph. After a length fails to load
// or the context ends it gives no more, so the search soon stops and can ask why.
type Reader struct {
	*Graph
	ctx     context.Context
	err     error
	scratch []index.ID
	// untilFlattening is how many more nodes a flood gathers before all lengths are flattened. It is 0 for no flood.
	untilFlattening int
}

// Begin readies the Reader for a new search. A flood is one that goes as far as it can.
func (r *Reader) Begin(ctx context.Context, isFlood bool) {
	const leastFlooded = 10_000 // fewer words are soon looked up
	r.ctx = ctx
	r.err = nil
	r.untilFlattening = 0
	if isFlood {
		r.untilFlattening = max(r.Len()/wordsPerFlooded, leastFlooded)
	}
}

// Err returns the first failure since Begin.
func (r *Reader) Err() error { return r.err }

// Gather appends the links of all the nodes to buffer, and may overwrite its spare capacity.
func (r *Reader) Gather(buffer, nodes []index.ID) []index.ID {
	if r.untilFlattening > 0 {
		r.countFlooded(len(nodes))
	}
	for _, node := range nodes {
		if r.err != nil {
			break
		}
		segment, id := r.Locate(node)
		flat := r.flat[segment].Load()
		if flat == nil {
			buffer = r.lookUp(buffer, segment, id)
			continue
		}
		// Whole strides are copied, since the end of a shorter loop could not be predicted.
		from := int(flat.starts[id])
		to := int(flat.starts[id+1])
		at := len(buffer)
		buffer = slices.Grow(buffer, to-from+stride)[:at+to-from]
		room := buffer[:cap(buffer)]
		for {
			chunk := [stride]index.ID(flat.items[from : from+stride])
			*(*[stride]index.ID)(room[at : at+stride]) = chunk
			from += stride
			at += stride
			if from >= to {
				break
			}
		}
	}
	return buffer
}

// countFlooded flattens all the lengths at once when the time comes, which keeps the processors busier.
func (r *Reader) countFlooded(nodes int) {
	r.untilFlattening -= nodes
	if r.untilFlattening <= 0 {
		_ = r.FlattenAll(r.ctx) // a length that cannot be read matters only if the search reaches it
	}
}

// Links returns the nodes next to a node. Do not change them, or keep them past the next call.
func (r *Reader) Links(node index.ID) []index.ID {
	segment, id := r.Locate(node)
	if flat := r.flat[segment].Load(); flat != nil && r.err == nil {
		return flat.at(id)
	}
	r.scratch = r.lookUp(r.scratch[:0], segment, id)
	return r.scratch
}

// lookUp appends the links of one node: the same, in the same order, as the flat arrays will have.
func (r *Reader) lookUp(links []index.ID, segment int, id index.ID) []index.ID {
	if r.err == nil {
		r.err = r.ctx.Err()
	}
	if r.err != nil {
		return links
	}
	length := segment % hubSegments
	graph, err := r.index.Graph(length)
	if err != nil {
		r.err = err
		return links
	}
	if segment >= hubSegments {
		return r.appendChanged(links, graph, length, index.ID(graph.Len())+id)
	}
	// While one goroutine flattens a length, the others go on without waiting.
	state := &r.lengths[length]
	worthFlattening := state.lookUps.Add(wordsPerLookUp) > int64(graph.Len())
	if worthFlattening && state.flattening.TryLock() {
		r.err = r.flatten(r.ctx, graph, length)
		state.flattening.Unlock()
	}
	links = r.appendChanged(links, graph, length, id)
	links = r.AppendNear(links, graph.Form(id), length-1)
	return r.AppendNear(links, graph.Form(id), length+1)
}

// AppendNear appends the words of one length that are a step from a form, which need not be listed.
func (r *Reader) AppendNear(links []index.ID, form string, length int) []index.ID {
	if r.err != nil {
		return links
	}
	words, err := r.index.Lexicon(length)
	if err != nil {
		r.err = err
		return links
	}
	start := len(links)
	links = words.NearForm(links, form)
	shift(links[start:], r.firsts[length])
	return links
}
