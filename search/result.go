package search

import "github.com/wordladder/wordladder/search/internal/engine"

// A Reason says why there is no ladder, or why one is illegal.
type Reason string

// The reasons.
const (
	UnknownWord      Reason = "unknown-word"
	DifferentLengths Reason = "different-lengths"
	NotConnected     Reason = "not-connected"
	Filtered         Reason = "filtered" // only Top or Avoid is in the way
	NotOneStep       Reason = "not-one-step"
	WrongStart       Reason = "wrong-start"    // a ladder does not begin where its puzzle does
	NoSuchLadder     Reason = "no-such-ladder" // none has the Shape that was asked for
	GaveUp           Reason = "gave-up"        // the search for a Shape reached its limit of work
)

// A Result answers a question about two words.
type Result struct {
	// From and To are the words as the index spells them.
	From, To string
	// Reason is empty if there is a ladder.
	Reason Reason
	// Steps is 0 if there is no ladder, and from a word to itself.
	Steps int
	// Ladder runs from From to To. [Solver.Steps] leaves it nil.
	Ladder []string
	// Unlisted is set if From is not in the dictionary, which is allowed but often a typo.
	Unlisted bool
	// Visited counts the distinct words on all the levels of the search, its ends included. That is exact for
	// [Solver.Trace] and under [Options.Measured]. Other searches may stop in mid-level, and count a word twice.
	Visited int
}

// Found reports whether there is a ladder. It is false for the zero Result,
// which is what comes beside an error.
func (r Result) Found() bool {
	isZero := r.To == "" && r.Steps == 0 && r.Ladder == nil
	return r.Reason == "" && !isZero
}

// resultOf turns the engine's answer back into text.
func resultOf(query engine.Query, answer engine.Answer) Result {
	return Result{
		From:     query.From.Word,
		To:       query.To.Word,
		Reason:   Reason(answer.Outcome),
		Steps:    answer.Steps,
		Ladder:   answer.Ladder,
		Unlisted: !query.From.Listed,
		Visited:  answer.Visited,
	}
}
