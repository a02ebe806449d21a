package main

import (
	"math/rand/v2"
	"os"
	"strings"
)

func readWords(path string) ([]string, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return strings.Fields(string(text)), nil
}

// shuffledWords returns the words of a list in a random order, which is the same in every run.
func shuffledWords(path string) ([]string, error) {
	words, err := readWords(path)
	if err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(seed, 0))
	random.Shuffle(len(words), func(i, j int) {
		words[i], words[j] = words[j], words[i]
	})
	return words, nil
}

func writeText(path, text string) error { return os.WriteFile(path, []byte(text), 0o644) }

func writeLines(path string, lines []string) error {
	return writeText(path, strings.Join(lines, "\n")+"\n")
}

// megabytes returns the size of a file.
func megabytes(path string) (float64, error) {
	info, err := os.Stat(path)
	if err != nil {
		return 0, err
	}
	return float64(info.Size()) / 1e6, nil
}
