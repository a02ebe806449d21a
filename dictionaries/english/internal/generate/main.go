// Generate writes english.tsv.gz and NOTICE into the current folder, from
// Debian's scowl package.
package main

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

//go:embed excluded.txt
var excluded string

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
	levelOf, err := readLevels(lists)
	if err != nil {
		return err
	}
	for line := range strings.Lines(excluded) {
		line, _, _ = strings.Cut(line, "#")
		for word := range strings.FieldsSeq(line) {
			delete(levelOf, word)
		}
	}
	packed, err := pack(levelOf)
	if err != nil {
		return err
	}
	notice, err := os.ReadFile(copyright)
	if err != nil {
		return err
	}
	return errors.Join(os.WriteFile("english.tsv.gz", packed, 0o644), os.WriteFile("NOTICE", notice, 0o644))
}

// readLevels returns the lowest level at which each word appears.
func readLevels(folder string) (map[string]int, error) {
	// Matched before any lower-casing, which keeps names and acronyms out.
	plain := regexp.MustCompile(`^[a-z]{2,}$`)
	levelOf := map[string]int{}
	for _, level := range levels() {
		families := map[string]int{"english": level, "american": level}
		if level <= variantLevel {
			families["variant_1"], families["variant_2"] = variantLevel, variantLevel
		}
		for family, counted := range families {
			text, err := os.ReadFile(filepath.Join(folder, fmt.Sprintf("%s-words.%d", family, level)))
			if err != nil {
				return nil, err
			}
			for word := range strings.SplitSeq(string(text), "\n") {
				if known, ok := levelOf[word]; plain.MatchString(word) && (!ok || counted < known) {
					levelOf[word] = counted
				}
			}
		}
	}
	return levelOf, nil
}

// pack scores each word by how far its level lies below the last, so that a
// higher score is commoner.
func pack(levelOf map[string]int) ([]byte, error) {
	var text, packed bytes.Buffer
	text.WriteString("word\tscore\n")
	for _, word := range slices.Sorted(maps.Keys(levelOf)) {
		fmt.Fprintf(&text, "%s\t%d\n", word, len(levels())-slices.Index(levels(), levelOf[word]))
	}
	writer, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	_, err = writer.Write(text.Bytes())
	err = errors.Join(err, writer.Close())
	return packed.Bytes(), err
}
