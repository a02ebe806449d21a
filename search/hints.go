package search

import (
	"context"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/engine"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// Hints says where each step from a word leads.
type Hints struct {
	// Result is that of [Solver.Steps].
	Result
	// Neighbors has the steps left from each, nearest first and then in
	// code-point order, with the Unreachable last. It is nil if there is no ladder.
	Neighbors []Distance
}

// Toward ranks the neighbours of a word by how near they are to a target.
func (s *Solver) Toward(ctx context.Context, word, target string) (Hints, error) {
	query, err := s.newQuery(ctx, word, target)
	if err != nil {
		return Hints{}, err
	}
	result, err := s.answer(ctx, query, (*engine.Engine).Steps)
	if err != nil || !result.Found() {
		return Hints{Result: result}, err
	}

	neighbors := map[moves.WordID]string{}
	add := func(neighbor index.Term) { neighbors[moves.IDOf(neighbor)] = neighbor.Word }
	if err := s.visitNeighbors(query.From, add); err != nil {
		return Hints{}, err
	}
	if s.rules.Moves.Allows(query.From, query.To) {
		add(query.To) // the target may be as rare as it likes
	}
	distances, err := s.distancesTo(ctx, query.To, neighbors)
	if err != nil {
		return Hints{}, err
	}
	return Hints{Result: result, Neighbors: distances}, nil
}

// distancesTo returns the steps from some words to a target, in the order of [Hints.Neighbors].
// It takes each word out of pending as the search reaches it.
func (s *Solver) distancesTo(
	ctx context.Context, target index.Term, pending map[moves.WordID]string,
) ([]Distance, error) {
	var distances []Distance
	err := s.engine.Explore(ctx, s.rules, target, moves.HubLinks, func(level engine.Level) bool {
		start := len(distances)
		for i := range level.Len() {
			id := moves.IDOf(level.Term(i))
			if word, wanted := pending[id]; wanted {
				distances = append(distances, Distance{Word: word, Steps: level.Depth})
				delete(pending, id)
			}
		}
		sortByWord(distances[start:])
		return len(pending) > 0
	})
	reached := len(distances)
	for _, word := range pending {
		distances = append(distances, Distance{Word: word, Steps: Unreachable})
	}
	sortByWord(distances[reached:])
	return distances, err
}
