// Generate writes english.tsv.gz, wide.tsv.gz and NOTICE into the current folder, from
// Debian's scowl package.
package main

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"flag"
	"fmt"
	"iter"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

//go:embed excluded.txt
var excluded string

//go:embed everyday.txt
var everyday string

// Variant spellings bring grey, axe and donut, and count as this level or rarer.
const variantLevel = 50

// levels returns SCOWL's levels, commonest first. They stop at 70,
// above which SCOWL's licence is no longer simple.
func levels() []int { return []int{10, 20, 35, 40, 50, 55, 60, 70} }

func main() {
	lists := flag.String("lists", "/usr/share/dict/scowl", "folder of SCOWL's lists")
	copyright := flag.String("copyright", "/usr/share/doc/scowl/copyright", "SCOWL's copyright file")
	flag.Parse()
	if err := generate(*lists, *copyright); err != nil {
		log.Fatalf("%v (is Debian's scowl installed?)", err)
	}
}

// wordLevels has the level of each word.
type wordLevels map[string]int

func generate(lists, copyright string) error {
	standard, addition, err := chooseWords(lists)
	if err != nil {
		return err
	}
	notice, err := os.ReadFile(copyright)
	if err != nil {
		return err
	}
	// A higher score is commoner. The addition states the ranks that those
	// scores come to, so that no word's rank moves.
	scores := map[int]int{}
	ranks := map[int]int{}
	for i, level := range levels() {
		scores[level] = len(levels()) - i
		ranks[level] = 1 + standard.countBelow(level)
	}
	if err := writeTable("english.tsv.gz", "score", standard, scores); err != nil {
		return err
	}
	if err := writeTable("wide.tsv.gz", "rank", addition, ranks); err != nil {
		return err
	}
	return os.WriteFile("NOTICE", notice, 0o644)
}

// countBelow returns how many words are commoner than a level.
func (w wordLevels) countBelow(level int) int {
	count := 0
	for _, other := range w {
		if other < level {
			count++
		}
	}
	return count
}

// chooseWords returns the words of the standard dictionary, and those that the wide one adds.
func chooseWords(lists string) (standard, addition wordLevels, err error) {
	american := []string{"english", "american", "variant_1", "variant_2"}
	british := []string{"british", "british_z", "british_variant_1"}
	standard, err = readLevels(lists, american, keepAccents)
	if err != nil {
		return nil, nil, err
	}
	addition, err = readLevels(lists, slices.Concat(american, british), stripAccents)
	if err != nil {
		return nil, nil, err
	}
	for fields := range fieldsOfLines(everyday) {
		level, err := strconv.Atoi(fields[0])
		if err != nil {
			return nil, nil, err
		}
		for _, word := range fields[1:] {
			addition[word] = level
		}
	}
	for fields := range fieldsOfLines(excluded) {
		for _, word := range fields {
			delete(standard, word)
			delete(addition, word)
		}
	}
	for word := range standard {
		delete(addition, word)
	}
	return standard, addition, nil
}

// fieldsOfLines yields the fields of each line that has any, without its comment.
func fieldsOfLines(text string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for line := range strings.Lines(text) {
			line, _, _ = strings.Cut(line, "#")
			fields := strings.Fields(line)
			if len(fields) > 0 && !yield(fields) {
				return
			}
		}
	}
}

func keepAccents(text string) string { return text }

func stripAccents(text string) string {
	return regexp.MustCompile(`\p{Mn}`).ReplaceAllString(norm.NFD.String(text), "")
}

// readLevels returns the lowest level at which each word appears in some families of lists.
func readLevels(folder string, families []string, respell func(string) string) (wordLevels, error) {
	// Matched before any lower-casing, which keeps names and acronyms out.
	plainWord := regexp.MustCompile(`^[a-z]{2,}$`)
	words := wordLevels{}
	for _, family := range families {
		for _, listLevel := range levels() {
			level := listLevel
			if strings.Contains(family, "variant") {
				if listLevel > variantLevel {
					continue
				}
				level = variantLevel
			}
			content, err := os.ReadFile(filepath.Join(folder, fmt.Sprintf("%s-words.%d", family, listLevel)))
			if err != nil {
				return nil, err
			}
			for word := range strings.SplitSeq(respell(string(content)), "\n") {
				if plainWord.MatchString(word) {
					words.addLowest(word, level)
				}
			}
		}
	}
	return words, nil
}

// addLowest gives a word a level, unless it has a lower one.
func (w wordLevels) addLowest(word string, level int) {
	if known, ok := w[word]; !ok || level < known {
		w[word] = level
	}
}

// writeTable writes a gzip of the words, each with the number for its level.
func writeTable(path, heading string, words wordLevels, numbers map[int]int) error {
	var text bytes.Buffer
	fmt.Fprintf(&text, "word\t%s\n", heading)
	for _, word := range slices.Sorted(maps.Keys(words)) {
		fmt.Fprintf(&text, "%s\t%d\n", word, numbers[words[word]])
	}
	var packed bytes.Buffer
	writer, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return err
	}
	if _, err := writer.Write(text.Bytes()); err != nil {
		return err
	}
	if err := writer.Close(); err != nil {
		return err
	}
	return os.WriteFile(path, packed.Bytes(), 0o644)
}
