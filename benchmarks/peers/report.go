package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// A goal is the bound that a figure must reach, and one to aim for unless that is 0.
type goal struct{ must, aim float64 }

// A target is a measured figure and its goal.
type target struct {
	goal
	name    string
	basis   string // the measurements that the value comes from
	value   float64
	unit    string
	atLeast bool // whether the bounds are floors, and not ceilings
}

// faster records how many times faster ours is than theirs.
func (b *bench) faster(name string, ours, theirs time.Duration, g goal) {
	b.targets = append(b.targets, target{
		name:    name,
		basis:   showTime(ours) + " against " + showTime(theirs),
		value:   ratio(theirs, ours),
		unit:    "× faster",
		goal:    g,
		atLeast: true,
	})
}

// within records how many times as long ours takes as a baseline.
func (b *bench) within(name string, ours, baseline time.Duration, g goal) {
	b.targets = append(b.targets, target{
		name:  name,
		basis: showTime(ours) + " against " + showTime(baseline),
		value: ratio(ours, baseline),
		unit:  "×",
		goal:  g,
	})
}

// memory records a peak of memory, in megabytes.
func (b *bench) memory(name string, peak float64, g goal) {
	b.targets = append(b.targets, target{name: name, value: peak, unit: " MB", goal: g})
}

func (t target) reaches(bound float64) bool {
	if t.atLeast {
		return t.value >= bound
	}
	return t.value <= bound
}

func (t target) verdict() string {
	switch {
	case !t.reaches(t.must):
		return "**missed**"
	case t.aim > 0 && t.reaches(t.aim):
		return "aim met"
	default:
		return "met"
	}
}

func printTargets(targets []target) {
	if len(targets) == 0 {
		return
	}
	printHeader("Measure", "Measured", "Result", "Must", "Aim", "Verdict")
	for _, t := range targets {
		aim := ""
		if t.aim > 0 {
			aim = showNumber(t.aim)
		}
		printRow(t.name, t.basis, showNumber(t.value)+t.unit, showNumber(t.must), aim, t.verdict())
	}
}

func printHeader(cells ...string) {
	fmt.Println()
	printRow(cells...)
	fmt.Println("|" + strings.Repeat("---|", len(cells)))
}

func printRow(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

// showNumber returns x to three significant digits, with its thousands grouped.
func showNumber(x float64) string {
	if x < 1000 {
		return strconv.FormatFloat(x, 'g', 3, 64)
	}
	unit := math.Pow(10, math.Floor(math.Log10(x))-2)
	return showCount(int(math.Round(x/unit) * unit))
}

func showCount(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", showCount(n/1000), n%1000)
}

func showTime(d time.Duration) string {
	switch {
	case d < time.Millisecond:
		return showNumber(d.Seconds()*1e6) + " µs"
	case d < time.Second:
		return showNumber(d.Seconds()*1e3) + " ms"
	default:
		return showNumber(d.Seconds()) + " s"
	}
}

func showMegabytes(size float64) string { return showNumber(size) + " MB" }
