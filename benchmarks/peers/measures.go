package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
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
	name, lexicon := "`wamerican`", american
	if b.enable != "" {
		name, lexicon = "ENABLE", dictionary{b.enable, b.path("enable.ladder")}
		if _, err := b.command("build", lexicon.list, "-o", lexicon.index).run(ctx); err != nil {
			return err
		}
	}
	printHeader("Dictionary", "Words", "`measure` of 2,000", "Of one word", "Peak memory")
	return errors.Join(b.timeMeasureGrowth(ctx, name, lexicon), b.timeMeasureGrowth(ctx, "English", b.english), b.timeMeasureGrowth(ctx, "Polish", b.polish),
		b.timeOLD20(ctx, name, lexicon), b.timeAgainstIgraph(ctx, "`wamerican`", american, false), b.timeAgainstIgraph(ctx, name, lexicon, true), b.timeHan(ctx))
}

// measureCommand writes a sample of a dictionary's words, and returns the command that measures them.
func (b *bench) measureCommand(d dictionary) (measure command, words []string, err error) {
	if words, err = shuffledWords(d.list); err != nil {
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
	peak, peakErr := b.peakMegabytes(ctx, measure)
	if err := cmp.Or(err, peakErr); err != nil {
		return err
	}
	ix, err := index.Open(d.index)
	if err != nil {
		return err
	}
	printRow(name, showNumber(float64(ix.Info().Words)), showTime(times[0]), showTime(times[1]), showNumber(peak)+" MB")
	return ix.Close()
}

func (b *bench) timeOLD20(ctx context.Context, name string, d dictionary) error {
	if !hasModule(ctx, b.networkitPython, "rapidfuzz") {
		fmt.Println("\nrapidfuzz: skipped, as it is not installed")
		return nil
	}
	measure, _, err := b.measureCommand(d)
	if err != nil {
		return err
	}
	out, err := measure.output(ctx)
	var ours []int
	for line := range strings.Lines(out) {
		var row struct{ OLD20 float64 }
		err = cmp.Or(err, json.Unmarshal([]byte(line), &row))
		ours = append(ours, int(math.Round(20*row.OLD20)))
	}
	if err != nil {
		return err
	}
	times, err := medians(ctx, 3, measure.run, scriptTrial(ours, b.networkitPython, rapidfuzzScript, d.list, b.path("stimuli.txt")))
	if err == nil {
		b.faster("`measure --jobs 1` of 2,000 "+name+" words against rapidfuzz's `cdist`", times[0], times[1], 5, 20)
	}
	return err
}

// scriptTrial fails unless the script's answers are ours.
func scriptTrial(ours []int, python, script string, args ...string) trial {
	return func(ctx context.Context) (time.Duration, error) {
		elapsed, theirs, err := runScript(ctx, python, script, args...)
		if err == nil && !slices.Equal(ours, theirs) {
			err = fmt.Errorf("for %v the peer finds %.300s, and ladder %.300s", args, fmt.Sprint(theirs), fmt.Sprint(ours))
		}
		return elapsed, err
	}
}

// timeAgainstIgraph compares diameters, or mean distances to six places.
func (b *bench) timeAgainstIgraph(ctx context.Context, name string, d dictionary, means bool) error {
	if !hasModule(ctx, b.igraphPython, "igraph") {
		fmt.Println("\nigraph: skipped, as it is not installed")
		return nil
	}
	label, method, scale, must, aim := "`stats --jobs 1`", "diameter", 1, 30.0, 0.0
	if means {
		label, method, scale, must, aim = "`stats --distances --jobs 1`", "average_path_length", 1e6, 20, 60
	}
	stats := b.command("stats", "--json", "--jobs", "1", "-i", d.index, "--distances="+strconv.FormatBool(means))
	out, statsErr := stats.output(ctx)
	graph, exportErr := b.command("export", "--format", "graphml", "-i", d.index).output(ctx)
	var report map[string][]survey.LengthStats
	if err := errors.Join(statsErr, exportErr, json.Unmarshal([]byte(out), &report), os.WriteFile(b.path("words.graphml"), []byte(graph), 0o644)); err != nil {
		return err
	}
	var ours []int
	for _, l := range report["lengths"] {
		result := float64(l.Diameter)
		if means && l.MeanSteps != nil {
			result = *l.MeanSteps
		}
		ours = append(ours, int(math.Round(result*float64(scale))))
	}
	times, err := medians(ctx, 3, stats.run, scriptTrial(ours, b.igraphPython, igraphScript, b.path("words.graphml"), method, strconv.Itoa(scale)))
	if err == nil {
		b.faster(label+" of "+name+" against igraph's `"+method+"`", times[0], times[1], must, aim)
	}
	return err
}

// timeHan times a graph on which the bounds for the diameter stall.
func (b *bench) timeHan(ctx context.Context) error {
	const letters, count = 6000, 196_000
	zipf, words := rand.NewZipf(rand.New(rand.NewPCG(seed, 0)), 1.000001, 1, letters-1), map[string]bool{}
	for len(words) < count {
		words[string([]rune{'一' + rune(zipf.Uint64()), '一' + rune(zipf.Uint64())})] = true
	}
	if err := writeLines(b.path("han.txt"), slices.Collect(maps.Keys(words))); err != nil {
		return err
	}
	times, err := medians(ctx, 3, b.command("stats", "--words", b.path("han.txt")).run, sortCommand(b.polish.list).run)
	if err == nil {
		b.within("`stats` of 196,000 two-letter Han words against `sort -u` of Polish", times[0], times[1], 3, 0)
	}
	return err
}
