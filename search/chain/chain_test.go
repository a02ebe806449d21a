package chain

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/index"
)

func indexOf(t *testing.T, words []string) *index.Index {
	t.Helper()
	list, err := dictionaries.Read(t.Context(), dictionaries.Options{}, dictionaries.Slice("words", words))
	if err != nil {
		t.Fatal(err)
	}
	ix, err := index.New(t.Context(), list, index.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return ix
}

// changes returns the positions at which two words of three letters differ.
func changes(a, b string) (positions []int) {
	for i := range 3 {
		if a[i] != b[i] {
			positions = append(positions, i)
		}
	}
	return positions
}

// allChains returns every chain that starts so, by brute force.
func allChains(words, start []string, steps int) (chains [][]string) {
	if len(start) > steps {
		return [][]string{start}
	}
	for _, next := range words {
		if len(start) == 0 || len(changes(start[len(start)-1], next)) == 1 && !slices.Contains(start, next) {
			chains = append(chains, allChains(words, append(slices.Clone(start), next), steps)...)
		}
	}
	return chains
}

func positionsChanged(chain []string) int {
	var positions []int
	for i := 1; i < len(chain); i++ {
		positions = append(positions, changes(chain[i-1], chain[i])...)
	}
	return len(slices.Compact(slices.Sorted(slices.Values(positions))))
}

// forTrials calls check with small dictionaries, and all their chains of some length.
func forTrials(t *testing.T, check func(ix *index.Index, options Options, words []string, all [][]string)) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(300) {
		var words []string
		for range 3 + random.IntN(9) {
			words = append(words, string([]byte{"abc"[random.IntN(3)], "abc"[random.IntN(3)], "abc"[random.IntN(3)]}))
		}
		words = slices.Compact(slices.Sorted(slices.Values(words)))
		options := Options{Length: 3, Steps: 1 + random.IntN(5), Seed: seed, Hide: words[:1]}
		check(indexOf(t, words), options, words, allChains(words[1:], nil, options.Steps))
	}
}

func isAmong(all [][]string, chain []string) bool {
	return slices.ContainsFunc(all, func(other []string) bool { return slices.Equal(other, chain) })
}

func TestChainsAgreeWithBruteForce(t *testing.T) {
	forTrials(t, func(ix *index.Index, options Options, words []string, all [][]string) {
		options.Count = 3
		result, err := Generate(t.Context(), ix, options)
		// Brute force finds each chain both ways round.
		if wanted := min(len(all)/2, 3); len(result.Chains) != wanted || errors.Is(err, ErrTooFew) != (wanted < 3) {
			t.Fatalf("%v, %+v: got %v, %v, of %d", words, options, result, err, len(all))
		}
		for _, chain := range result.Chains {
			if !isAmong(all, chain) {
				t.Errorf("%v, %+v: %v is no chain", words, options, chain)
			}
		}
		isMoreVaried := func(other []string) bool {
			return positionsChanged(other) > positionsChanged(result.Chains[0])
		}
		if slices.ContainsFunc(all, isMoreVaried) {
			t.Errorf("%v, %+v: %v leaves a position idle", words, options, result.Chains[0])
		}
		isApart := func(other []string) bool {
			return !slices.ContainsFunc(other, func(word string) bool {
				return slices.Contains(result.Chains[0], word)
			})
		}
		if slices.ContainsFunc(all, isApart) && !isApart(result.Chains[1]) {
			t.Errorf("%v, %+v: %v share a word", words, options, result.Chains)
		}
	})
}

func TestAnIncludedWordIsPlacedIfAnyChainHasIt(t *testing.T) {
	forTrials(t, func(ix *index.Index, options Options, words []string, all [][]string) {
		options.Include = words[len(words)/2+1:]
		if len(options.Include) == 0 {
			return
		}
		result, err := Generate(t.Context(), ix, options)
		var unplaced, placed []string
		for _, word := range options.Include {
			if slices.Contains(slices.Concat(all...), word) {
				placed = append(placed, word)
			} else {
				unplaced = append(unplaced, word)
			}
		}
		if !slices.Equal(result.Unplaced, unplaced) || (err == nil) != (placed != nil) {
			t.Errorf("%v, %+v: got %v, %v", words, options, result, err)
		}
		hasAll := func(chain []string) bool {
			return !slices.ContainsFunc(placed, func(word string) bool { return !slices.Contains(chain, word) })
		}
		if slices.ContainsFunc(all, hasAll) && len(result.Chains) > 1 {
			t.Errorf("%v, %+v: one chain would do for %v", words, options, result.Chains)
		}
		for _, chain := range result.Chains {
			if !isAmong(all, chain) {
				t.Errorf("%v, %+v: %v is no chain", words, options, chain)
			}
		}
	})
}

func TestFramesAndLettersAreThoseOfPhonics(t *testing.T) {
	words := strings.Fields("cat car caw cay cap sat sap tap oat eat")
	for want, options := range map[string]Options{
		"cap cat sap sat tap":         {Frames: []string{"cvc"}},
		"eat oat":                     {Frames: []string{"VVC"}},
		"sap sat tap":                 {Letters: "S, a, t, p"},
		"cap cat eat oat sap sat tap": {Frames: []string{"CVC"}, Vowels: "a"},
	} {
		options.Steps = 1
		options.Include = words
		result, err := Generate(t.Context(), indexOf(t, words), options)
		got := slices.Compact(slices.Sorted(slices.Values(slices.Concat(result.Chains...))))
		if strings.Join(got, " ") != want || err != nil {
			t.Errorf("%+v: got %v, %v", options, got, err)
		}
	}
}

func TestAHopelessSearchGivesUp(t *testing.T) {
	// Three large groups hang from aaa, and a chain can pass through only two.
	words := []string{"aaa"}
	for letter := range strings.SplitSeq("bcdefghijklmnop", "") {
		words = append(words, letter+"aa", "a"+letter+"a", "aa"+letter)
	}
	if _, err := Generate(t.Context(), indexOf(t, words), Options{Length: 3, Steps: 35}); !errors.Is(err, ErrGaveUp) {
		t.Errorf("got %v", err)
	}
}
