// Embedded carries its word list inside it and needs no file, so it also runs
// as WebAssembly.
package main

import (
	"context"
	_ "embed"
	"fmt"
	"log"
	"strings"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
)

//go:embed words.txt
var words string

func main() {
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	source := dictionaries.Stream("words.txt", strings.NewReader(words))
	list, err := dictionaries.Read(ctx, dictionaries.Options{}, source)
	if err != nil {
		return err
	}
	ix, err := index.New(ctx, list, index.Options{})
	if err != nil {
		return err
	}
	solver, err := search.New(ix, search.Options{})
	if err != nil {
		return err
	}
	result, err := solver.Solve(ctx, "hit", "cog")
	if err != nil {
		return err
	}
	fmt.Println(result.Ladder)
	return nil
}
