package answer

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/wordladder/wordladder/cmd/internal/game"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/search/chain"
)

const defaultChainSteps = 8

// A ChainRequest asks for word chains.
type ChainRequest struct {
	noConflicts
	Options       chain.Options
	Seed          *uint64
	Frames        []string
	Hide, Include []string
	ShowCrude     bool
	// These come from files, so no parameter sets them.
	HideList, IncludeList []string
	OwnClues              map[string]string
}

// Params implements [Request].
func (r *ChainRequest) Params() []param.Param {
	o := &r.Options
	count := param.Count(&o.Count, "n", "make `COUNT` chains", "1, or as few as use the included words")
	count.Alias = "count"
	return []param.Param{
		param.Count(&o.Steps, "steps", "each chain has `N` steps", strconv.Itoa(defaultChainSteps)),
		count,
		lengthsParam(&o.Length, &o.MaxLength),
		param.Words(&r.Frames, "frame", "words have one of these `ORDERS` of consonants and vowels, such as CVC,CCVC"),
		param.Word(&o.Vowels, "vowels", "the `LETTERS` that are vowels, in place of aeiou"),
		param.Word(&o.Letters, "letters", "words use only these `LETTERS`, such as satpin"),
		param.Words(&r.Include, "include", "use all these `WORDS`").AsOptionalArgument(),
		param.Seed(&r.Seed, "the same `S` gives the same chains", "a random one"),
		movesParam(&o.Moves),
		param.Words(&r.Hide, "hide", "`WORDS` that are never chosen"),
		showCrudeParam(&r.ShowCrude),
	}
}

// A ChainReply has the chains that were found.
type ChainReply struct {
	chain.Result
	Seed uint64
	// Shortfall says why there are too few, or is nil.
	Shortfall error
}

// Answer answers the request.
func (r *ChainRequest) Answer(ctx context.Context, d *loaded.Dictionary) (*ChainReply, error) {
	hide, hideErr := d.WordsOf("hide", r.Hide)
	hidden, err := game.Hidden(d, game.Choice{ShowsCrude: r.ShowCrude, IsForChildren: true})
	if err := cmp.Or(hideErr, err); err != nil {
		return nil, err
	}
	options := r.Options
	options.Steps = cmp.Or(options.Steps, defaultChainSteps)
	options.Seed = seedOr(r.Seed)
	options.Include = slices.Concat(d.SplitLadder(r.Include...), r.IncludeList)
	options.Hide = slices.Concat(hide, r.HideList, hidden)
	options.Clued = slices.Collect(maps.Keys(d.Clues(r.OwnClues)))
	for _, frames := range r.Frames {
		options.Frames = append(options.Frames, strings.Fields(strings.ReplaceAll(frames, ",", " "))...)
	}
	if options.Length == 0 && options.Frames == nil && options.Include == nil {
		options.Length = defaultPuzzleLength
	}
	result, err := chain.Generate(ctx, d.Index, options)
	if err != nil && !errors.Is(err, chain.ErrTooFew) && !errors.Is(err, chain.ErrGaveUp) {
		return nil, err
	}
	return &ChainReply{Result: result, Seed: options.Seed, Shortfall: err}, nil
}

// seedOr returns a seed that is short enough to type, if none was given.
func seedOr(given *uint64) uint64 {
	if given != nil {
		return *given
	}
	return rand.Uint64N(1_000_000_000)
}

// ChainJSON is one chain.
type ChainJSON struct {
	Steps  int      `json:"steps"`
	Ladder []string `json:"ladder"`
}

// WriteJSON writes a stream. A client is told if there is no chain only because the search gave up.
func (r *ChainReply) WriteJSON(out JSON) error {
	if out.AsArray && len(r.Chains) == 0 && errors.Is(r.Shortfall, chain.ErrGaveUp) {
		return r.Shortfall
	}
	return writeEach(out, r.Chains, func(words []string) ChainJSON { return ChainJSON{len(words) - 1, words} })
}
