package index

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/wordladder/wordladder/store"
)

func encodeRanks(ranks map[string]int) (*store.Table, wordsSize) {
	words := collectLexicon(0, func(yield func(word string, rank int) bool) {
		for _, word := range slices.Sorted(maps.Keys(ranks)) {
			if !yield(word, ranks[word]) {
				return
			}
		}
	})
	return encodeWords(words), sizeOf(words)
}

func TestAScanFindsEachRankAndNoOther(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	// So few letters make many words begin alike, and é and è share a byte.
	letters := []string{"a", "b", "é", "è"}
	randomWord := func() string {
		word := ""
		for range 1 + random.IntN(7) {
			word += letters[random.IntN(len(letters))]
		}
		return word
	}
	for _, worstRank := range []int{1, 300} {
		ranks := map[string]int{}
		for range 1500 {
			ranks[randomWord()] = 1 + random.IntN(worstRank)
		}
		table, size := encodeRanks(ranks)
		if table.Len() < 2 {
			t.Fatal("the words should fill several blocks")
		}
		queries := slices.Collect(maps.Keys(ranks))
		for range 1500 {
			queries = append(queries, randomWord())
		}
		for _, word := range queries {
			if got, err := scanForRank(table, size, word); err != nil || got != ranks[word] {
				t.Fatalf("%q has rank %d (error %v), want %d", word, got, err, ranks[word])
			}
		}
	}
}

func TestAScanRefusesAMalformedTable(t *testing.T) {
	size := wordsSize{words: 1, bytes: 3, worstRank: 3}
	for fault, block := range map[string]string{
		"cut short":        "\x00\x03ca",
		"rank of zero":     "\x00\x03cat\x00",
		"rank beyond size": "\x00\x03cat\x04",
	} {
		table := new(store.Table)
		table.Append([]byte{0, 0, 0, 0}, []byte(block))
		if _, err := scanForRank(table, size, "cat"); !errors.Is(err, errMalformed) {
			t.Errorf("%s: got error %v", fault, err)
		}
	}
}
