// Textbook is the plain way to query a persistent index of patterns: one bbolt Get for each, and no checks.
// Given a file and two words, it prints the steps between them, by bidirectional BFS.
package main

import (
	"fmt"
	"log"
	"os"
	"strings"

	bolt "go.etcd.io/bbolt"
)

func main() {
	db, err := bolt.Open(os.Args[1], 0, &bolt.Options{ReadOnly: true})
	if err != nil {
		log.Fatal(err)
	}
	tx, err := db.Begin(false)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(steps(tx.Bucket([]byte("patterns")), os.Args[2], os.Args[3]))
}

func steps(patterns *bolt.Bucket, from, to string) int {
	sideOf := map[string]int{from: 1, to: 2}
	near, far := []string{from}, []string{to}
	for steps := 1; len(near) > 0; steps++ {
		var next []string
		for _, word := range near {
			for at, letter := range word {
				pattern := word[:at] + "*" + word[at+len(string(letter)):]
				for other := range strings.FieldsSeq(string(patterns.Get([]byte(pattern)))) {
					if sideOf[other] == 0 {
						sideOf[other] = sideOf[word]
						next = append(next, other)
					} else if sideOf[other] != sideOf[word] {
						return steps
					}
				}
			}
		}
		if near = next; len(far) < len(near) {
			near, far = far, near
		}
	}
	return 0
}
