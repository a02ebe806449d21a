// Generate writes english.tsv.gz, wide.tsv.gz and NOTICE into the current folder, from
// Debian's scowl package.
package main

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"errors"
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

// levels stop at 70, above which SCOWL's licence is no longer simple.
func levels() []int { return []int{10, 20, 35, 40, 50, 55, 60, 70} }

func main() {
	lists := flag.String("lists", "/usr/share/dict/scowl", "folder of SCOWL's lists")
	copyright := flag.String("copyright", "/usr/share/doc/scowl/copyright", "SCOWL's copyright file")
	flag.Parse()
	if err := generate(*lists, *copyright); err != nil {
		log.Fatalf("%v (is Debian's scowl installed?)", err)
	}
}

func generate(lists, copyright string) error {
	standard, standardErr := readLevels(lists, false, "english", "american", "variant_1", "variant_2")
	wide, wideErr := readLevels(lists, true, "english", "american", "variant_1", "variant_2", "british", "british_z", "british_variant_1")
	notice, noticeErr := os.ReadFile(copyright)
	if err := errors.Join(standardErr, wideErr, noticeErr); err != nil {
		return err
	}
	for fields := range lines(everyday) {
		level, err := strconv.Atoi(fields[0])
		if err != nil {
			return err
		}
		for _, word := range fields[1:] {
			wide[word] = level
		}
	}
	for fields := range lines(excluded) {
		for _, word := range fields {
			delete(standard, word)
			delete(wide, word)
		}
	}
	maps.DeleteFunc(wide, func(word string, _ int) bool { return standard[word] != 0 })
	// A higher score is commoner. The addition states the ranks that those scores come to, so that no word's rank moves.
	score := func(level int) int { return len(levels()) - slices.Index(levels(), level) }
	ranks := map[int]int{}
	for _, level := range levels() {
		ranks[level] = 1 + len(slices.DeleteFunc(slices.Collect(maps.Values(standard)), func(other int) bool { return other >= level }))
	}
	return errors.Join(
		pack("english.tsv.gz", "score", standard, score),
		pack("wide.tsv.gz", "rank", wide, func(level int) int { return ranks[level] }),
		os.WriteFile("NOTICE", notice, 0o644))
}

// lines yields the fields of those that have any, less their comments.
func lines(text string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for line := range strings.Lines(text) {
			line, _, _ = strings.Cut(line, "#")
			if fields := strings.Fields(line); len(fields) > 0 && !yield(fields) {
				return
			}
		}
	}
}

// readLevels returns the lowest level at which each word appears.
func readLevels(folder string, stripAccents bool, families ...string) (map[string]int, error) {
	// Matched before any lower-casing, which keeps names and acronyms out.
	plain, accents := regexp.MustCompile(`^[a-z]{2,}$`), regexp.MustCompile(`\p{Mn}`)
	levelOf := map[string]int{}
	for _, family := range families {
		for _, level := range levels() {
			counted := level
			if strings.Contains(family, "variant") {
				if counted = variantLevel; level > variantLevel {
					continue
				}
			}
			content, err := os.ReadFile(filepath.Join(folder, fmt.Sprintf("%s-words.%d", family, level)))
			if err != nil {
				return nil, err
			}
			if stripAccents {
				content = accents.ReplaceAll(norm.NFD.Bytes(content), nil)
			}
			for word := range strings.SplitSeq(string(content), "\n") {
				if known, ok := levelOf[word]; plain.MatchString(word) && (!ok || counted < known) {
					levelOf[word] = counted
				}
			}
		}
	}
	return levelOf, nil
}

func pack(path, heading string, levelOf map[string]int, number func(level int) int) error {
	var text, packed bytes.Buffer
	fmt.Fprintf(&text, "word\t%s\n", heading)
	for _, word := range slices.Sorted(maps.Keys(levelOf)) {
		fmt.Fprintf(&text, "%s\t%d\n", word, number(levelOf[word]))
	}
	writer, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return err
	}
	_, err = writer.Write(text.Bytes())
	return errors.Join(err, writer.Close(), os.WriteFile(path, packed.Bytes(), 0o644))
}
