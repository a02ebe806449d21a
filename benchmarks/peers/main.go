// Peers times wordladder beside other programs, and against its own targets.
// It prints the tables of docs/benchmarks.md and draws its plot. Run it with
// "make bench", on an idle Linux machine.
//
// Every target is a ratio of two things measured in the same run. It exits 1 if
// any two engines disagree; a target that is missed is marked in the table.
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
	release         string
	hunspell        string
	networkitPython string
	igraphPython    string
	dictionaries    string
	enable          string
	cmudict         string
	plot            string

	scratch string // a temporary folder
	english dictionary
	polish  dictionary
	targets []target
}

// A dictionary is a word list and its index.
type dictionary struct{ list, index string }

func main() {
	var b bench
	flag.StringVar(&b.ladder, "ladder", "ladder", "the command to time")
	flag.StringVar(&b.release, "release", "", "a release of the command, to time beside it on the slowest jobs")
	flag.StringVar(&b.hunspell, "hunspell", "/usr/share/hunspell", "folder with Debian's hunspell-it and hunspell-hu")
	flag.StringVar(&b.dictionaries, "dictionaries", "/usr/share/dict",
		"folder with Debian's wamerican, wamerican-insane, wfrench and wpolish")
	flag.StringVar(&b.networkitPython, "networkit", "python3", "a Python that has NetworKit and rapidfuzz")
	flag.StringVar(&b.enable, "enable", "", "the ENABLE word list, for the measures; without it they use wamerican")
	flag.StringVar(&b.cmudict, "cmudict", "", "the CMU Pronouncing Dictionary, for the index of sounds")
	flag.StringVar(&b.igraphPython, "igraph", "/usr/bin/python3", "a Python that has igraph")
	flag.StringVar(&b.plot, "plot", "scaling.svg", "where to draw the plot")
	only := flag.String("only", "",
		"only these parts, with commas: "+
			"queries, rules, order, commands, waits, measures, forms, server, loads, scaling, familiar")
	crowded := flag.String("crowd", "", "only query this index from many goroutines")
	watched := flag.String("bystander", "", "only ask the server at this address for cheap solves")
	flag.Parse()
	log.SetFlags(0)
	ctx := context.Background()
	var err error
	switch {
	case *crowded != "":
		err = crowd(ctx, *crowded)
	case *watched != "":
		err = standBy(ctx, *watched)
	default:
		err = b.run(ctx, *only)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// run runs the parts that only names, or all if it is empty, and prints the targets.
func (b *bench) run(ctx context.Context, only string) error {
	scratch, err := os.MkdirTemp("", "wordladder-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	b.scratch = scratch
	if err := b.buildDictionaries(ctx); err != nil {
		return fmt.Errorf("%w\nIt needs Debian's wamerican, wamerican-insane, wfrench, wpolish and time", err)
	}
	parts := []struct {
		name string
		run  func(context.Context) error
	}{
		{"queries", b.timeQueries},
		{"rules", b.timeRules},
		{"order", b.timeToOrder},
		{"commands", b.timeCommands},
		{"waits", b.timeWaits},
		{"measures", b.timeMeasures},
		{"forms", b.timeForms},
		{"server", b.timeServer},
		{"loads", b.loadServer},
		{"scaling", b.timeScaling},
		{"familiar", measureDetours},
	}
	for _, part := range parts {
		if only != "" && !strings.Contains(only, part.name) {
			continue
		}
		if err := part.run(ctx); err != nil {
			return err
		}
	}
	printTargets(b.targets)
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
