package engine

import (
	"context"
	"errors"
	"slices"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/moves"
	"github.com/wordladder/wordladder/search/internal/shaped"
)

// A ShapedQuery asks for ladders that repeat no word.
type ShapedQuery struct {
	Query
	// Via are the words to pass through, in order. Like the target, they may be of any rank.
	Via []index.Term
	// Steps is the length of the ladders, or 0 for the shortest that there are.
	Steps int
	// OneOrder allows no two words to be neighbours unless they are adjacent.
	OneOrder bool
}

// CommonestShaped finds one ladder of a shape, and prefers common words.
func (e *Engine) CommonestShaped(ctx context.Context, query ShapedQuery) (Answer, error) {
	return e.answerShaped(ctx, query, func(graph shapedSpace, shape shaped.Shape) (Answer, error) {
		ladder, err := shaped.Commonest(ctx, graph, shape)
		return graph.answerOf(ladder), err
	})
}

// CountShaped counts the ladders of a shape. If it gives up, the count is of those that it found.
func (e *Engine) CountShaped(ctx context.Context, query ShapedQuery) (_ Answer, ladders int64, err error) {
	answer, err := e.answerShaped(ctx, query, func(graph shapedSpace, shape shaped.Shape) (Answer, error) {
		count, steps, err := shaped.Count(ctx, graph, shape)
		ladders = count
		if count == 0 {
			return Answer{Outcome: NoSuchLadder}, err
		}
		return Answer{Steps: steps}, err
	})
	return answer, ladders, err
}

// EachShaped shows visit every ladder of a shape in code-point order, for as long as it returns true.
// The outcome says if there was none, or if the search gave up before the last.
func (e *Engine) EachShaped(ctx context.Context, query ShapedQuery, visit func(Answer) bool) (Outcome, error) {
	answer, err := e.answerShaped(ctx, query, func(graph shapedSpace, shape shaped.Shape) (Answer, error) {
		last := Answer{Outcome: NoSuchLadder}
		err := shaped.Each(ctx, graph, shape, func(ladder []node) bool {
			last = graph.answerOf(ladder)
			return graph.Err() == nil && visit(last)
		})
		return last, err
	})
	return answer.Outcome, err
}

// answerShaped runs find, unless the words alone rule a ladder out.
func (e *Engine) answerShaped(
	ctx context.Context, query ShapedQuery, find func(shapedSpace, shaped.Shape) (Answer, error),
) (Answer, error) {
	stops := slices.Concat([]index.Term{query.From}, query.Via, []index.Term{query.To})
	if outcome := judgeStops(query.Rules, stops); outcome != Found {
		return Answer{Outcome: outcome}, nil
	}
	var answer Answer
	findInSpace := func(w *workspace, _ context.Context) (bool, error) {
		if err := w.load(query.Via...); err != nil {
			return false, err
		}
		graph := shapedSpace{space: &w.space, via: map[node]string{}}
		shape := shaped.Shape{Steps: query.Steps, OneOrder: query.OneOrder}
		for _, stop := range stops {
			shape.Stops = append(shape.Stops, w.space.nodeOf(stop))
		}
		for _, word := range query.Via {
			graph.via[w.space.nodeOf(word)] = word.Word
		}
		var err error
		answer, err = find(graph, shape)
		return true, err
	}
	_, err := e.search(ctx, query.Query, byShape, moves.FastLinks, findInSpace)
	if errors.Is(err, shaped.ErrGaveUp) {
		return Answer{Outcome: GaveUp}, nil
	}
	return answer, err
}

// judgeStops returns why no ladder can pass through some words in order, or else Found.
func judgeStops(rules Rules, stops []index.Term) Outcome {
	start, others := stops[0], stops[1:]
	isUnlisted := func(word index.Term) bool { return !word.Listed }
	hasOtherLength := func(word index.Term) bool { return word.Length != start.Length }
	switch {
	case start.Form == "" || slices.ContainsFunc(others, isUnlisted):
		return UnknownWord
	case !rules.Moves.JoinsLengths() && slices.ContainsFunc(others, hasOtherLength):
		return DifferentLengths
	case slices.ContainsFunc(others, rules.Filter.Avoids):
		return NoSuchLadder
	default:
		return Found
	}
}

// A shapedSpace is a space as package shaped sees it.
type shapedSpace struct {
	*space
	// via has those words as they were named.
	via map[node]string
}

func (s shapedSpace) Links(n node) []node { return s.linksOfAny(n) }

func (s shapedSpace) Word(word node) string {
	if named, isVia := s.via[word]; isVia && word != s.source && word != s.target {
		return named
	}
	return s.word(word)
}

func (s shapedSpace) answerOf(ladder []node) Answer {
	if ladder == nil {
		return Answer{Outcome: NoSuchLadder}
	}
	answer := Answer{Steps: len(ladder) - 1}
	for _, word := range ladder {
		answer.Ladder = append(answer.Ladder, s.Word(word))
	}
	return answer
}
