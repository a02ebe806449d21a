package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// A target is a figure with the bound that it must reach, and perhaps one to aim for.
type target struct {
	measure, basis string
	value          float64
	unit           string
	must, aim      float64
	atLeast        bool
}

// faster records how many times faster ours is than theirs.
func (b *bench) faster(measure string, ours, theirs time.Duration, must, aim float64) {
	b.targets = append(b.targets, target{measure, showTime(ours) + " against " + showTime(theirs), ratio(theirs, ours), "× faster", must, aim, true})
}

// within records how many times as long ours takes as a yardstick.
func (b *bench) within(measure string, ours, yardstick time.Duration, must, aim float64) {
	b.targets = append(b.targets, target{measure, showTime(ours) + " against " + showTime(yardstick), ratio(ours, yardstick), "×", must, aim, false})
}

func (t target) reaches(bound float64) bool {
	return t.atLeast && t.value >= bound || !t.atLeast && t.value <= bound
}

func printTargets(targets []target) {
	if len(targets) == 0 {
		return
	}
	printHeader("Measure", "Measured", "Result", "Must", "Aim", "Verdict")
	for _, t := range targets {
		aim, verdict := "", "met"
		if t.aim > 0 {
			aim = showNumber(t.aim)
		}
		if !t.reaches(t.must) {
			verdict = "**missed**"
		} else if t.aim > 0 && t.reaches(t.aim) {
			verdict = "aim met"
		}
		printRow(t.measure, t.basis, showNumber(t.value)+t.unit, showNumber(t.must), aim, verdict)
	}
}

func printHeader(cells ...string) {
	fmt.Println()
	printRow(cells...)
	fmt.Println("|" + strings.Repeat("---|", len(cells)))
}

func printRow(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

// showNumber keeps three digits, and groups thousands.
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
