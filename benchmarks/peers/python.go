package main

import (
	"context"
	_ "embed"
	"log"
	"strconv"
	"strings"
	"time"
)

//go:embed networkit_steps.py
var networkitScript string

//go:embed igraph_lengths.py
var igraphScript string

//go:embed rapidfuzz_old20.py
var rapidfuzzScript string

// hasModule reports whether a peer is installed, and says so if it is not.
func hasModule(ctx context.Context, python, module string) bool {
	probe := command{args: []string{python, "-c", "import " + module}}
	if probe.exec(ctx, nil) != nil {
		log.Printf("skipping %s, which %s lacks", module, python)
		return false
	}
	return true
}

// runScript runs a script that prints the seconds it measured, and then its answers.
func runScript(ctx context.Context, python, script string, args ...string) (time.Duration, []int, error) {
	interpreter := command{args: append([]string{python, "-c", script}, args...)}
	out, err := interpreter.output(ctx)
	if err != nil {
		return 0, nil, err
	}
	first, rest, _ := strings.Cut(out, " ")
	seconds, err := strconv.ParseFloat(first, 64)
	if err != nil {
		return 0, nil, err
	}
	answers, err := parseNumbers(rest)
	return time.Duration(seconds * float64(time.Second)), answers, err
}

func parseNumbers(text string) ([]int, error) {
	var numbers []int
	for field := range strings.FieldsSeq(text) {
		number, err := strconv.Atoi(field)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, number)
	}
	return numbers, nil
}
