package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wordladder/wordladder/search/survey"
)

const measuredWords = 2000

// timeMeasures times the neighbourhood measures, and those of whole graphs.
func (b *bench) timeMeasures(ctx context.Context) error {
	american, err := b.plainEnglish(ctx, "american-english")
	if err != nil {
		return err
	}
	printHeader("Command", "Its time", "Peer", "Its time", "Ratio")
	return errors.Join(
		b.timeAgainstRapidfuzz(ctx, american),
		b.timeAgainstIgraph(ctx, american, diameters),
		b.timeAgainstIgraph(ctx, american, meanDistances),
	)
}

// race times a command in turn with its peer, and prints their row.
func race(ctx context.Context, name string, ours command, peerName string, peer trial) error {
	times, err := medians(ctx, 3, ours.run, peer)
	if err == nil {
		printRow(name, showTime(times[0]), peerName, showTime(times[1]), showNumber(ratio(times[1], times[0]))+"×")
	}
	return err
}

func (b *bench) timeAgainstRapidfuzz(ctx context.Context, d dictionary) error {
	if !hasModule(ctx, b.networkitPython, "rapidfuzz") {
		return nil
	}
	words, err := shuffledWords(d.list)
	if err != nil {
		return err
	}
	stimuli := b.path("stimuli.txt")
	if err := writeLines(stimuli, words[:measuredWords]); err != nil {
		return err
	}
	measure := b.command("measure", "--json", "--jobs", "1", "-i", d.index, "--from", stimuli)
	out, err := measure.output(ctx)
	if err != nil {
		return err
	}
	var ours []int
	for line := range strings.Lines(out) {
		var row struct{ OLD20 float64 }
		if err := json.Unmarshal([]byte(line), &row); err != nil {
			return err
		}
		ours = append(ours, int(math.Round(20*row.OLD20)))
	}
	peer := scriptTrial(ours, b.networkitPython, rapidfuzzScript, d.list, stimuli)
	return race(ctx, "`measure` of 2,000 words", measure, "rapidfuzz's `cdist`", peer)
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
}

var (
	diameters = statistic{
		label:  "`stats`",
		method: "diameter",
		scale:  1,
	}
	meanDistances = statistic{
		label:  "`stats --distances`",
		means:  true,
		method: "average_path_length",
		scale:  1e6,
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

func (b *bench) timeAgainstIgraph(ctx context.Context, d dictionary, s statistic) error {
	if !hasModule(ctx, b.igraphPython, "igraph") {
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
	return race(ctx, s.label, stats, "igraph's `"+s.method+"`", peer)
}
