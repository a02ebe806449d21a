package search_test

import (
	"context"
	"fmt"
	"log"

	"github.com/wordladder/wordladder/index/builtin"
	"github.com/wordladder/wordladder/search"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func Example() {
	ctx := context.Background()
	ix, err := builtin.Open(ctx) // or index.Open("words.ladder")
	check(err)
	defer ix.Close()
	solver, err := search.New(ix, search.Options{})
	check(err)
	result, err := solver.Solve(ctx, "cold", "warm")
	check(err)
	fmt.Println(result.Steps, result.Ladder)
	// Output: 4 [cold cord card ward warm]
}

func ExampleSteps() {
	words := []string{"hot", "dot", "dog", "lot", "log", "cog"}
	fmt.Println(search.Steps(context.Background(), "hit", "cog", words))
	// Output: 4 <nil>
}

func ExampleSolver_Shortest() {
	ctx := context.Background()
	words := []string{"hot", "dot", "dog", "lot", "log", "cog"}
	solver, err := search.FromWords(ctx, words, search.Options{})
	check(err)

	ladders, err := solver.Shortest(ctx, "hit", "cog")
	check(err)
	fmt.Println(ladders.Count(), "ladders")
	for ladder := range ladders.All() {
		fmt.Println(ladder)
	}
	// Output:
	// 2 ladders
	// [hit hot dot dog cog]
	// [hit hot lot log cog]
}

func ExampleFromWords() {
	ctx := context.Background()
	solver, err := search.FromWords(ctx, []string{"Hot", "dot", "dog"}, search.Options{})
	check(err)
	result, err := solver.Solve(ctx, "hit", "dog")
	fmt.Println(result.Ladder, err)

	_, err = search.FromWords(ctx, []string{"hot", "hot dog"}, search.Options{})
	fmt.Println(err)
	// Output:
	// [hit hot dot dog] <nil>
	// words:2: "hot dog" is not a word: more than one word
}
