package neighborhood_test

import (
	"context"
	"fmt"
	"log"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/neighborhood"
)

func ExampleMeasurer_Measure() {
	ctx := context.Background()
	words := []string{"cat", "cot", "coat", "act", "dog"}
	list, err := dictionaries.Read(ctx, dictionaries.Options{}, dictionaries.Slice("words", words))
	if err != nil {
		log.Fatal(err)
	}
	ix, err := index.New(ctx, list, index.Options{})
	if err != nil {
		log.Fatal(err)
	}
	measurer, err := neighborhood.New(ix, neighborhood.Options{Nearest: 4})
	if err != nil {
		log.Fatal(err)
	}
	m, err := measurer.Measure(ctx, "cat")
	fmt.Println(m.N, m.Neighbors, m.Transposed, m.OLD20, err)
	// Output: 1 [coat cot] 1 1.75 <nil>
}
