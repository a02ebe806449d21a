// Peers times wordladder beside other programs.
// It prints the tables of docs/benchmarks.md and draws its plot. Run it with
// "make bench", on an idle Linux machine.
//
// It exits 1 if any two programs disagree.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// A bench is the programs and files of one run.
type bench struct {
	// These are set by the flags, whose help describes them.
	ladder          string
	hunspell        string
	networkitPython string
	igraphPython    string
	dictionaries    string
	plot            string

	scratch string // a temporary folder
	english dictionary
	polish  dictionary
}

// A dictionary is a word list and its index.
type dictionary struct{ list, index string }

func main() {
	var b bench
	flag.StringVar(&b.ladder, "ladder", "ladder", "the command to time")
	flag.StringVar(&b.hunspell, "hunspell", "/usr/share/hunspell", "folder with Debian's hunspell-it")
	flag.StringVar(&b.dictionaries, "dictionaries", "/usr/share/dict",
		"folder with Debian's wamerican, wamerican-insane and wpolish")
	flag.StringVar(&b.networkitPython, "networkit", "python3", "a Python that has NetworKit and rapidfuzz")
	flag.StringVar(&b.igraphPython, "igraph", "/usr/bin/python3", "a Python that has igraph")
	flag.StringVar(&b.plot, "plot", "scaling.svg", "where to draw the plot")
	only := flag.String("only", "",
		"only these parts, with commas: queries, single, sequences, commands, measures, growth, server")
	watched := flag.String("bystander", "", "only ask the server at this address for cheap solves")
	flag.Parse()
	log.SetFlags(0)
	ctx := context.Background()
	var err error
	if *watched != "" {
		err = standBy(ctx, *watched)
	} else {
		err = b.run(ctx, *only)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// run runs the parts that only names, or all if it is empty.
func (b *bench) run(ctx context.Context, only string) error {
	scratch, err := os.MkdirTemp("", "wordladder-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	b.scratch = scratch
	if err := b.buildDictionaries(ctx); err != nil {
		return fmt.Errorf("%w\nIt needs Debian's wamerican, wamerican-insane, wpolish and time", err)
	}
	parts := []struct {
		name string
		run  func(context.Context) error
	}{
		{"queries", b.timeQueries},
		{"single", b.timeSingleQueries},
		{"sequences", b.timeSequences},
		{"commands", b.timeCommands},
		{"measures", b.timeMeasures},
		{"growth", b.timeScaling},
		{"server", b.loadServer},
	}
	for _, part := range parts {
		if only != "" && !strings.Contains(only, part.name) {
			continue
		}
		if err := part.run(ctx); err != nil {
			return err
		}
	}
	return nil
}

// buildDictionaries indexes the English and the Polish that most parts use.
func (b *bench) buildDictionaries(ctx context.Context) error {
	english, err := b.plainEnglish(ctx, "american-english-insane")
	if err != nil {
		return err
	}
	b.english = english
	b.polish = dictionary{list: filepath.Join(b.dictionaries, "polish"), index: b.path("polish.ladder")}
	return b.buildCommand(b.polish).exec(ctx, nil)
}

func (b *bench) buildCommand(d dictionary) command { return b.command("build", d.list, "-o", d.index) }

// scratchDictionary returns the paths for a list and its index in the scratch folder.
func (b *bench) scratchDictionary(name string) dictionary {
	return dictionary{list: b.path(name + ".txt"), index: b.path(name + ".ladder")}
}

// path returns the path of a file in the scratch folder.
func (b *bench) path(name string) string { return filepath.Join(b.scratch, name) }

// plainEnglish indexes the lower-case a–z words of one of Debian's lists.
func (b *bench) plainEnglish(ctx context.Context, name string) (dictionary, error) {
	d := b.scratchDictionary(name)
	text, err := os.ReadFile(filepath.Join(b.dictionaries, name))
	if err != nil {
		return d, err
	}
	words := regexp.MustCompile(`(?m)^[a-z]+$`).FindAllString(string(text), -1)
	if err := writeLines(d.list, words); err != nil {
		return d, err
	}
	return d, b.buildCommand(d).exec(ctx, nil)
}
