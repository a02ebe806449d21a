package main

import (
	"context"
	_ "embed"
	"errors"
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

func hasModule(ctx context.Context, python, module string) bool {
	return command{args: []string{python, "-c", "import " + module}}.exec(ctx, nil) == nil
}

// runScript runs a script that prints the seconds it measured, and then its answers.
func runScript(ctx context.Context, python, script string, args ...string) (time.Duration, []int, error) {
	out, err := command{args: append([]string{python, "-c", script}, args...)}.output(ctx)
	if err != nil {
		return 0, nil, err
	}
	first, rest, _ := strings.Cut(out, " ")
	seconds, timeErr := strconv.ParseFloat(first, 64)
	answers, err := parseNumbers(rest)
	return time.Duration(seconds * float64(time.Second)), answers, errors.Join(timeErr, err)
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
