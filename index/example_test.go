package index_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/index"
)

func Example() {
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	ctx := context.Background()
	folder, err := os.MkdirTemp("", "example")
	check(err)
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "words.ladder")

	source := dictionaries.Slice("words", []string{"hot", "dot", "dog"})
	list, err := dictionaries.Read(ctx, dictionaries.Options{}, source)
	check(err)
	check(index.Build(ctx, path, list, index.Options{}))

	change, err := index.Add(ctx, path, []string{"Lot", "hot"}, index.Options{})
	check(err)
	fmt.Println("new:", change.Changed, "already there:", change.Unchanged)

	ix, err := index.Open(path)
	check(err)
	defer ix.Close()
	matches, err := ix.Match("*ot")
	check(err)
	fmt.Println(matches)
	// Output:
	// new: [lot] already there: [hot]
	// [{dot 1} {hot 1} {lot 1}]
}
