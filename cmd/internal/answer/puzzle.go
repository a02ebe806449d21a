package answer

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wordladder/wordladder/cmd/internal/game"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/search/puzzle"
)

const (
	defaultPuzzleLength = 4
	defaultPar          = 5
)

// A PuzzleRequest asks for puzzles to be set, or graded.
type PuzzleRequest struct {
	// MaxLength is 0 unless the length is a range.
	Length, MaxLength int
	Count             int
	Clued             bool
	Pars              []puzzle.Par
	Seed              *uint64
	Unique            bool
	Varied            bool
	Daily             time.Time
	From, To          string
	Hide              []string
	ShowCrude         bool
	Rules

	// These come from files, so no parameter sets them.
	Pairs, Used []puzzle.Pair
	Dates       []time.Time
	HideList    []string
	OwnClues    map[string]string
}

// Params implements [Request].
func (r *PuzzleRequest) Params() []param.Param {
	count := param.Count(&r.Count, "n", "set `COUNT` puzzles", "1")
	count.Alias = "count"
	return []param.Param{
		lengthsParam(&r.Length, &r.MaxLength),
		{
			Name:    "steps",
			Type:    param.TextType,
			Usage:   "the `PAR`: 5, any of 5-6, or 3,4,5 in turn",
			Default: strconv.Itoa(defaultPar),
			Set:     r.setPars,
		},
		count,
		param.Seed(&r.Seed, "the same `S` gives the same puzzles", "a random one"),
		param.Number(&r.Top, "top", "both ends and one answer have rank `N` or better", "common words first"),
		param.Switch(&r.Unique, "unique", "only puzzles with exactly one shortest ladder"),
		param.Switch(&r.Clued, "clued", "every word of the answer has a clue, for a worksheet"),
		param.Switch(&r.Varied, "varied", "prefer ends that are uninflected, unalike and not yet used"),
		{
			Name:  "daily",
			Type:  param.TextType,
			Usage: "one varied puzzle a day from `DATE`, such as 2027-01-04",
			Set:   r.setDaily,
		},
		param.Word(&r.From, "from", "every puzzle starts at `WORD`"),
		param.Word(&r.To, "to", "every puzzle ends at `WORD`"),
		movesParam(&r.Moves),
		avoidParam(&r.Avoid),
		param.Words(&r.Hide, "hide", "`WORDS` that players may use, but that are never shown"),
		cleanParam(&r.Clean),
		showCrudeParam(&r.ShowCrude),
	}
}

// parseRange reads a number from 1, or two of them such as 3-5.
func parseRange(value string) (least, most int, isValid bool) {
	low, high, isRange := strings.Cut(strings.TrimSpace(value), "-")
	if !isRange {
		high = low
	}
	least, lowErr := strconv.Atoi(low)
	most, highErr := strconv.Atoi(high)
	return least, most, lowErr == nil && highErr == nil && least >= 1 && most >= least
}

// lengthsParam leaves maxLength at 0 unless it is given a range.
func lengthsParam(length, maxLength *int) param.Param {
	set := func(value string) error {
		least, most, isValid := parseRange(value)
		if !isValid {
			return fmt.Errorf("takes a whole number from 1, or a range such as 3-5, not %.48q", value)
		}
		*length = least
		if most > least {
			*maxLength = most
		}
		return nil
	}
	return param.Param{
		Name:      "length",
		Type:      param.RangeType,
		Min:       1,
		ServerMax: param.MostOverHTTP,
		Usage:     "words of `L` letters: 4, or any of 3-5",
		Default:   strconv.Itoa(defaultPuzzleLength),
		Set:       set,
	}
}

// FormatRange returns a length or a range, as it is typed.
func FormatRange(length, maxLength int) string {
	return puzzle.Par{Min: length, Max: max(length, maxLength)}.String()
}

func (r *PuzzleRequest) setPars(value string) error {
	for item := range strings.SplitSeq(value, ",") {
		least, most, isValid := parseRange(item)
		if !isValid {
			return fmt.Errorf("takes pars from 1, as in 5, 5-6 or 3,4,5, not %.48q", value)
		}
		r.Pars = append(r.Pars, puzzle.Par{Min: least, Max: most})
	}
	return nil
}

func (r *PuzzleRequest) setDaily(value string) error {
	date, err := time.Parse(time.DateOnly, value)
	if err != nil || date.IsZero() {
		return fmt.Errorf("takes a date such as 2027-01-04, not %.48q", value)
	}
	r.Daily = date
	return nil
}

// IsGrading reports whether the request names its pairs, so that none is chosen.
func (r *PuzzleRequest) IsGrading() bool { return r.Pairs != nil || r.hasBothEnds() }

func (r *PuzzleRequest) hasBothEnds() bool { return r.From != "" && r.To != "" }

// Validate refuses, for pairs that are given, the options that choose pairs.
func (r *PuzzleRequest) Validate(name param.Naming) error {
	if r.hasBothEnds() && r.Count > 1 {
		return param.InvalidError(name("from", "") + " and " + name("to", "") + " together make just one puzzle")
	}
	if err := name.AtMostOne([]param.Given{param.If(r.Clean, "clean"),
		param.If(r.ShowCrude, "show-crude")}); err != nil {
		return err
	}
	choosing := cmp.Or(
		param.If(r.From != "", "from"),
		param.If(r.To != "", "to"),
		param.If(r.Count > 0, "n"),
		param.If(r.Length > 0, "length"),
		param.If(r.Varied, "varied"),
		param.If(r.Seed != nil, "seed"),
	)
	return name.AtMostOne([]param.Given{param.If(r.Pairs != nil, "pairs"), choosing})
}

// plan returns what the request asks of package puzzle.
func (r *PuzzleRequest) plan(d *loaded.Dictionary) (puzzle.Plan, error) {
	if err := r.checkLength(d); err != nil {
		return puzzle.Plan{}, err
	}
	avoid, err := r.avoided(d)
	if err != nil {
		return puzzle.Plan{}, err
	}
	hide, err := d.WordsOf("hide", r.Hide)
	if err != nil {
		return puzzle.Plan{}, err
	}
	plan := puzzle.Plan{
		Options: puzzle.Options{
			Length: r.Length,
			Count:  cmp.Or(r.Count, len(r.Pairs), 1),
			Seed:   seedOr(r.Seed),
			Top:    r.Top,
			Unique: r.Unique,
		},
		MaxLength: r.MaxLength,
		Pars:      r.Pars,
		Varied:    r.Varied,
		Daily:     r.Daily,
		From:      r.From,
		To:        r.To,
		Pairs:     r.Pairs,
		Dates:     r.Dates,
		Used:      r.Used,
		Moves:     r.Moves,
		Avoid:     avoid,
		Hide:      slices.Concat(hide, r.HideList),
	}
	if r.Pars == nil && !r.IsGrading() {
		plan.Pars = []puzzle.Par{{Min: defaultPar, Max: defaultPar}}
	}
	if r.Length == 0 && r.From == "" && r.To == "" {
		plan.Length = defaultPuzzleLength
	}
	if r.Clued {
		plan.Clued = slices.Collect(maps.Keys(d.Clues(r.OwnClues)))
		if len(plan.Clued) == 0 {
			return puzzle.Plan{}, param.InvalidError(d.Name("clued", "") +
				" needs clues, and the built-in ones are English; the command takes others with --clues")
		}
	}
	plan.Spread = !r.Daily.IsZero() && game.SpreadsWords(d)
	hidden, err := game.Hidden(d, game.Choice{ShowsCrude: r.ShowCrude, IsForChildren: r.Clued})
	game.Conceal(&plan, d, slices.Concat(hidden, unfitIf(r.Clean, d)))
	return plan, err
}

// checkLength refuses a length that is not that of each end that is named.
func (r *PuzzleRequest) checkLength(d *loaded.Dictionary) error {
	for _, end := range []string{r.From, r.To} {
		_, length, err := d.Index.Spell(end)
		isWord := err == nil && length > 0 // what is not is refused later
		if isWord && r.Length != 0 && (length < r.Length || length > max(r.Length, r.MaxLength)) {
			return param.InvalidError(fmt.Sprintf("%q has %s, so it cannot go with %s",
				end, d.Units(length), d.Name("length", FormatRange(r.Length, r.MaxLength))))
		}
	}
	return nil
}

// A PuzzleReply says how the puzzles were found.
type PuzzleReply struct {
	// Puzzles is nil if they were given out as they came.
	Puzzles []puzzle.Puzzle
	Found   int
	// Plan is what was asked for, with its defaults and its seed.
	Plan puzzle.Plan
	// Shortfall says why there are fewer puzzles than that, or is nil.
	Shortfall error
}

// Answer answers the request.
func (r *PuzzleRequest) Answer(ctx context.Context, d *loaded.Dictionary) (*PuzzleReply, error) {
	var puzzles []puzzle.Puzzle
	reply, err := r.Each(ctx, d, func(p puzzle.Puzzle) error {
		puzzles = append(puzzles, p)
		return nil
	})
	if err != nil {
		return nil, err
	}
	reply.Puzzles = puzzles
	return reply, nil
}

// Each is Answer, but gives visit each puzzle as it comes.
func (r *PuzzleRequest) Each(
	ctx context.Context, d *loaded.Dictionary, visit func(puzzle.Puzzle) error,
) (*PuzzleReply, error) {
	plan, err := r.plan(d)
	if err != nil {
		return nil, err
	}
	reply := &PuzzleReply{Plan: plan}
	err = puzzle.Each(ctx, d.Index, plan, func(p puzzle.Puzzle) error {
		reply.Found++
		return visit(p)
	})
	if err != nil && !puzzle.IsShortfall(err) {
		return nil, err
	}
	reply.Shortfall = err
	return reply, nil
}

// WritePuzzle writes one puzzle as a line of JSON.
func WritePuzzle(w io.Writer, p puzzle.Puzzle) error { return WriteValue(w, puzzleJSON(p)) }

// PuzzleJSON is one puzzle with its answer.
type PuzzleJSON struct {
	Date       string     `json:"date,omitempty"`
	From       string     `json:"from"`
	To         string     `json:"to"`
	Steps      int        `json:"steps"`
	Ladder     []string   `json:"ladder"`
	Letters    [][]string `json:"letters,omitzero"`
	Ladders    string     `json:"ladders"`
	Difficulty float64    `json:"difficulty"`
}

func puzzleJSON(p puzzle.Puzzle) PuzzleJSON {
	return PuzzleJSON{
		Date:       p.Date,
		From:       p.From,
		To:         p.To,
		Steps:      p.Steps,
		Ladder:     p.Ladder,
		Letters:    p.Letters,
		Ladders:    p.Ladders.String(),
		Difficulty: p.Difficulty,
	}
}

// WriteJSON writes a stream.
func (r *PuzzleReply) WriteJSON(out JSON) error { return writeEach(out, r.Puzzles, puzzleJSON) }
