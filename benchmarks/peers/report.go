package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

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
