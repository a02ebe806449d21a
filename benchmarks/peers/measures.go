package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/survey"
)

const measuredWords = 2000

// timeMeasures times the neighbourhood measures, and those of whole graphs.
func (b *bench) timeMeasures(ctx context.Context) error {
	american, err := b.plainEnglish(ctx, "american-english")
	if err != nil {
		return err
	}
	name := "`wamerican`"
	lexicon := american
	if b.enable != "" {
		name = "ENABLE"
		lexicon = dictionary{list: b.enable, index: b.path("enable.ladder")}
		if err := b.buildCommand(lexicon).exec(ctx, nil); err != nil {
			return err
		}
	}
	printHeader("Dictionary", "Words", "`measure` of 2,000", "Of one word", "Peak memory")
	return errors.Join(
		b.timeMeasureGrowth(ctx, name, lexicon),
		b.timeMeasureGrowth(ctx, "English", b.english),
		b.timeMeasureGrowth(ctx, "Polish", b.polish),
		b.timeOLD20(ctx, name, lexicon),
		b.timeAgainstIgraph(ctx, "`wamerican`", american, diameters),
		b.timeAgainstIgraph(ctx, name, lexicon, meanDistances),
		b.timeHan(ctx),
	)
}

// measureCommand writes a sample of a dictionary's words, and returns the command that measures them.
func (b *bench) measureCommand(d dictionary) (measure command, words []string, err error) {
	words, err = shuffledWords(d.list)
	if err != nil {
		return measure, nil, err
	}
	measure = b.command("measure", "--json", "--jobs", "1", "-i", d.index, "--from", b.path("stimuli.txt"))
	return measure, words, writeLines(b.path("stimuli.txt"), words[:measuredWords])
}

func (b *bench) timeMeasureGrowth(ctx context.Context, name string, d dictionary) error {
	measure, words, err := b.measureCommand(d)
	if err != nil {
		return err
	}
	times, err := medians(ctx, 3, measure.run, b.command("measure", "-i", d.index, words[0]).run)
	if err != nil {
		return err
	}
	peak, err := b.peakMegabytes(ctx, measure)
	if err != nil {
		return err
	}
	ix, err := index.Open(d.index)
	if err != nil {
		return err
	}
	wordCount := showNumber(float64(ix.Info().Words))
	printRow(name, wordCount, showTime(times[0]), showTime(times[1]), showMegabytes(peak))
	return ix.Close()
}

func (b *bench) timeOLD20(ctx context.Context, name string, d dictionary) error {
	measure, _, err := b.measureCommand(d)
	if err != nil {
		return err
	}
	label := "`measure --jobs 1` of 2,000 " + name + " words against rapidfuzz's `cdist`"
	return b.timeAgainstRapidfuzz(ctx, label, measure, d.list, goal{must: 5, aim: 20})
}

// timeAgainstRapidfuzz times a command against rapidfuzz on a list and the words of stimuli.txt.
func (b *bench) timeAgainstRapidfuzz(ctx context.Context, label string, measure command, list string, g goal) error {
	if !hasModule(ctx, b.networkitPython, "rapidfuzz") {
		fmt.Println("\nrapidfuzz: skipped, as it is not installed")
		return nil
	}
	out, err := measure.output(ctx)
	if err != nil {
		return err
	}
	var ours []int
	for line := range strings.Lines(out) {
		var row struct{ OLD20, PLD20 float64 } // it has one or the other
		if err := json.Unmarshal([]byte(line), &row); err != nil {
			return err
		}
		ours = append(ours, int(math.Round(20*(row.OLD20+row.PLD20))))
	}
	peer := scriptTrial(ours, b.networkitPython, rapidfuzzScript, list, b.path("stimuli.txt"))
	times, err := medians(ctx, 3, measure.run, peer)
	if err != nil {
		return err
	}
	b.faster(label, times[0], times[1], g)
	return nil
}

// scriptTrial returns a trial that runs a script, and fails unless its answers are ours.
func scriptTrial(ours []int, python, script string, args ...string) trial {
	return func(ctx context.Context) (time.Duration, error) {
		elapsed, theirs, err := runScript(ctx, python, script, args...)
		if err == nil && !slices.Equal(ours, theirs) {
			err = fmt.Errorf("for %v the peer finds %.300s, and ladder %.300s",
				args, fmt.Sprint(theirs), fmt.Sprint(ours))
		}
		return elapsed, err
	}
}

// A statistic is a figure that both ladder stats and igraph work out for each length.
type statistic struct {
	label  string
	means  bool   // mean distances, in place of diameters
	method string // igraph's name for it
	scale  int    // the figures must agree when multiplied by this and rounded
	goal   goal
}

var (
	diameters = statistic{
		label:  "`stats --jobs 1`",
		method: "diameter",
		scale:  1,
		goal:   goal{must: 30},
	}
	meanDistances = statistic{
		label:  "`stats --distances --jobs 1`",
		means:  true,
		method: "average_path_length",
		scale:  1e6,
		goal:   goal{must: 20, aim: 60},
	}
)

// parse returns the scaled figure of each length, from the JSON of ladder stats.
func (s statistic) parse(text string) ([]int, error) {
	var report map[string][]survey.LengthStats
	if err := json.Unmarshal([]byte(text), &report); err != nil {
		return nil, err
	}
	var figures []int
	for _, l := range report["lengths"] {
		figure := float64(l.Diameter)
		if s.means && l.MeanSteps != nil {
			figure = *l.MeanSteps
		}
		figures = append(figures, int(math.Round(figure*float64(s.scale))))
	}
	return figures, nil
}

func (b *bench) timeAgainstIgraph(ctx context.Context, name string, d dictionary, s statistic) error {
	if !hasModule(ctx, b.igraphPython, "igraph") {
		fmt.Println("\nigraph: skipped, as it is not installed")
		return nil
	}
	stats := b.command("stats", "--json", "--jobs", "1", "-i", d.index, "--distances="+strconv.FormatBool(s.means))
	out, err := stats.output(ctx)
	if err != nil {
		return err
	}
	ours, err := s.parse(out)
	if err != nil {
		return err
	}
	graph, err := b.command("export", "--format", "graphml", "-i", d.index).output(ctx)
	if err != nil {
		return err
	}
	graphPath := b.path("words.graphml")
	if err := writeText(graphPath, graph); err != nil {
		return err
	}
	peer := scriptTrial(ours, b.igraphPython, igraphScript, graphPath, s.method, strconv.Itoa(s.scale))
	times, err := medians(ctx, 3, stats.run, peer)
	if err != nil {
		return err
	}
	b.faster(s.label+" of "+name+" against igraph's `"+s.method+"`", times[0], times[1], s.goal)
	return nil
}

// timeHan times a graph on which the bounds for the diameter stall.
func (b *bench) timeHan(ctx context.Context) error {
	const letters = 6000
	const count = 196_000
	zipf := rand.NewZipf(rand.New(rand.NewPCG(seed, 0)), 1.000001, 1, letters-1)
	randomLetter := func() string { return string('一' + rune(zipf.Uint64())) }
	words := map[string]bool{}
	for len(words) < count {
		words[randomLetter()+randomLetter()] = true
	}
	if err := writeLines(b.path("han.txt"), slices.Collect(maps.Keys(words))); err != nil {
		return err
	}
	stats := b.command("stats", "--words", b.path("han.txt"))
	times, err := medians(ctx, 3, stats.run, sortCommand(b.polish.list).run)
	if err != nil {
		return err
	}
	b.within("`stats` of 196,000 two-letter Han words against `sort -u` of Polish", times[0], times[1], goal{must: 3})
	return nil
}
