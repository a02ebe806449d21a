package main

import (
	"bufio"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/search/survey"
)

func TestLadderOnATerminal(t *testing.T) {
	t.Setenv("TERM", "xterm")
	showColor := strings.NewReplacer("\x1b[1;4;33m", "<", "\x1b[0m", ">")
	for noColor, want := range map[string]string{
		"1": "    mäß\n 1  m[a]ß\n 2  maß[e]\n 3  aße  (drops [m])\n3 steps\n",
		"":  "    mäß\n 1  m<a>ß\n 2  maß<e>\n 3  aße  (drops <m>)\n3 steps\n",
	} {
		t.Setenv("NO_COLOR", noColor)
		var screen strings.Builder
		s := &session{out: bufio.NewWriter(&screen), enableColor: func() bool { return true }}
		s.drawLadder([]string{"mäß", "maß", "maße", "aße"}, nil)
		must(t, s.out.Flush())
		if got := showColor.Replace(screen.String()); got != want {
			t.Errorf("NO_COLOR=%s:\n%s", noColor, got)
		}
	}
}

func TestALadderOfFormsIsMarkedByItsLetters(t *testing.T) {
	t.Setenv("NO_COLOR", "1")
	var screen strings.Builder
	s := &session{out: bufio.NewWriter(&screen), enableColor: func() bool { return true }}
	s.drawLadder([]string{"knight", "kite", "tie"}, [][]string{{"N", "AY", "T"}, {"K", "AY", "T"}, {"K", "AY"}})
	must(t, s.out.Flush())
	want := "    N AY T   knight\n 1  [K] AY T   kite\n 2  K AY   tie  (drops [T])\n2 steps\n"
	if screen.String() != want {
		t.Errorf("got %q", screen.String())
	}
}

func TestHistogram(t *testing.T) {
	var screen strings.Builder
	s := &session{out: bufio.NewWriter(&screen)}
	stats := survey.LengthStats{
		Length:    3,
		Distances: &survey.Distances{MeanSteps: new(1.1), PairsBySteps: []int64{1000, 100}, Center: "cat"},
	}
	s.drawHistogram(stats, spelling.Rules{})
	must(t, s.out.Flush())
	want := "\n3 letters: a mean of 1.100 steps; the center is cat\n" +
		"  steps  pairs\n" +
		"      1  1,000  " + strings.Repeat("█", 50) + "\n" +
		"      2    100  █████\n"
	if got := screen.String(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
