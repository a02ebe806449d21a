package dictionaries_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/wordladder/wordladder/dictionaries"
)

func ExampleRead() {
	csv := strings.NewReader("Word;Freq\nCat;90,5\ndog;80\nhot dog;60\ncog;0,5\n")
	source := dictionaries.Stream("pets.csv", csv)
	list, err := dictionaries.Read(context.Background(), dictionaries.Options{}, source)
	if err != nil {
		log.Fatal(err)
	}
	for word, rank := range list.OfLength(3) {
		fmt.Println(word, rank)
	}
	fmt.Println("skipped:", list.Reports()[0].Skipped["phrase"].Examples[0].Quoted)
	// Output:
	// cat 1
	// cog 3
	// dog 2
	// skipped: "hot dog"
}
