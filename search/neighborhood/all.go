package neighborhood

import (
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/parallel"
	"github.com/wordladder/wordladder/index"
)

// An outcome is what [Measurer.Measure] returned for one text.
type outcome struct {
	measures Measures
	err      error
}

// errStopped ends the work once the last result has been yielded.
var errStopped = errors.New("no more results are wanted")

// All measures many texts in parallel, and yields their results in order. After
// an [*index.WordError] it goes on with the next text; any other error is the last.
func (m *Measurer) All(ctx context.Context, texts []string) iter.Seq2[Measures, error] {
	const largestBlock = 256
	jobs := parallel.Jobs(m.options.Jobs)
	blockSize := min(len(texts)/jobs+1, largestBlock)
	return func(yield func(Measures, error) bool) {
		err := parallel.Pipeline[[]string, []outcome]{
			Jobs:    jobs,
			Backlog: jobs,
			Produce: parallel.Each(slices.Collect(slices.Chunk(texts, blockSize))),
			Work:    m.measureBlock,
			Consume: func(outcomes []outcome) error {
				for _, o := range outcomes {
					wantsMore := yield(o.measures, o.err)
					isFatal := o.err != nil && !index.IsNoWord(o.err)
					if !wantsMore || isFatal {
						return errStopped
					}
				}
				return nil
			},
		}.Run(ctx)
		if err != nil && !errors.Is(err, errStopped) {
			yield(Measures{}, err)
		}
	}
}

// measureBlock takes the shortest texts first, so that a few tables stay in the processor's cache.
func (m *Measurer) measureBlock(ctx context.Context, texts []string) ([]outcome, error) {
	order := make([]int, len(texts))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return len(texts[a]) - len(texts[b]) })
	outcomes := make([]outcome, len(texts))
	for _, i := range order {
		outcomes[i].measures, outcomes[i].err = m.Measure(ctx, texts[i])
	}
	return outcomes, nil
}
