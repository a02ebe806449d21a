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
	ladder, networkitPython, igraphPython string
	dictionaries, enable, scratch, plot   string

	english, polish dictionary
	targets         []target
}

// A dictionary is a word list and its index.
type dictionary struct{ list, index string }

func main() {
	var b bench
	flag.StringVar(&b.ladder, "ladder", "ladder", "the command to time")
	flag.StringVar(&b.dictionaries, "dictionaries", "/usr/share/dict", "folder with Debian's wamerican, wamerican-insane and wpolish")
	flag.StringVar(&b.networkitPython, "networkit", "python3", "a Python that has NetworKit and rapidfuzz")
	flag.StringVar(&b.enable, "enable", "", "the ENABLE word list, for the measures; without it they use wamerican")
	flag.StringVar(&b.igraphPython, "igraph", "/usr/bin/python3", "a Python that has igraph")
	flag.StringVar(&b.plot, "plot", "scaling.svg", "where to draw the plot")
	only := flag.String("only", "", "run only these parts: queries, rules, commands, measures, server, scaling or familiar, separated by commas")
	crowded := flag.String("crowd", "", "only query this index from many goroutines")
	flag.Parse()
	log.SetFlags(0)
	run := func(ctx context.Context) error { return b.run(ctx, *only) }
	if *crowded != "" {
		run = func(ctx context.Context) error { return crowd(ctx, *crowded) }
	}
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func (b *bench) run(ctx context.Context, only string) (err error) {
	if b.scratch, err = os.MkdirTemp("", "wordladder-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	b.polish = dictionary{filepath.Join(b.dictionaries, "polish"), b.path("polish.ladder")}
	if b.english, err = b.plainEnglish(ctx, "american-english-insane"); err == nil {
		_, err = b.command("build", b.polish.list, "-o", b.polish.index).run(ctx)
	}
	if err != nil {
		return fmt.Errorf("%w\nThe benchmark needs Debian's wamerican, wamerican-insane, wpolish and time", err)
	}
	for _, part := range []struct {
		name string
		run  func(context.Context) error
	}{{"queries", b.timeQueries}, {"rules", b.timeRules}, {"commands", b.timeCommands}, {"measures", b.timeMeasures}, {"server", b.timeServer}, {"scaling", b.timeScaling}, {"familiar", measureDetours}} {
		if only == "" || strings.Contains(only, part.name) {
			if err := part.run(ctx); err != nil {
				return err
			}
		}
	}
	printTargets(b.targets)
	return nil
}

func (b *bench) path(name string) string { return filepath.Join(b.scratch, name) }

// plainEnglish indexes the lower-case a–z words of one of Debian's lists.
func (b *bench) plainEnglish(ctx context.Context, name string) (dictionary, error) {
	d := dictionary{b.path(name + ".txt"), b.path(name + ".ladder")}
	text, err := os.ReadFile(filepath.Join(b.dictionaries, name))
	if err != nil {
		return d, err
	}
	if err := writeLines(d.list, regexp.MustCompile(`(?m)^[a-z]+$`).FindAllString(string(text), -1)); err != nil {
		return d, err
	}
	_, err = b.command("build", d.list, "-o", d.index).run(ctx)
	return d, err
}

func writeLines(path string, lines []string) error {
	return os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o644)
}
