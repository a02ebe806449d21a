package benchmarks

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/wordladder/wordladder/benchmarks/internal/draw"
	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
)

func TestNaiveSolverIsCutOff(t *testing.T) {
	source := dictionaries.Slice("words", strings.Fields("hot dot dog lot log cog"))
	list, err := dictionaries.Read(t.Context(), dictionaries.Options{}, source)
	if err != nil {
		t.Fatal(err)
	}
	ix, err := index.New(t.Context(), list, index.Options{})
	if err != nil {
		t.Fatal(err)
	}
	timings, err := Compare(t.Context(), ix, Options{Pairs: 9, NaiveTime: time.Nanosecond})
	if err != nil {
		t.Fatal(err)
	}
	naive := timings[0]
	bidirectional := timings[2]
	if naive.Pairs != 0 || bidirectional.Pairs != 9 || bidirectional.SpeedUp != 0 {
		t.Errorf("%+v", timings)
	}
}

func TestSummarize(t *testing.T) {
	drawn := []draw.Pair{{From: "hot", To: "dog"}, {From: "hot", To: "cog"}}
	naive := run{
		algorithm: search.Naive,
		results:   []search.Result{{Steps: 2}},
		times:     []time.Duration{900},
	}
	fast := run{
		algorithm: search.Bidirectional,
		results:   []search.Result{{Steps: 2, Visited: 2}, {Steps: 3, Visited: 4}},
		times:     []time.Duration{10, 50},
	}
	timings, err := summarize([]run{naive, fast}, drawn)
	want := Timing{Algorithm: search.Bidirectional, Pairs: 2, PerQuery: 30, Visited: 3, SpeedUp: 90}
	if err != nil || timings[1] != want {
		t.Errorf("%+v, %v; the speed-up must come from the pairs that both answered", timings, err)
	}
	naive.results[0].Steps = 5
	if _, err := summarize([]run{naive, fast}, drawn); !errors.Is(err, ErrDisagreement) {
		t.Errorf("different answers gave %v", err)
	}
}

func TestTheCountIsThatOfTheTimedSearch(t *testing.T) {
	source := dictionaries.Slice("words", strings.Fields("cat cot dot dog ebb"))
	list, err := dictionaries.Read(t.Context(), dictionaries.Options{}, source)
	if err != nil {
		t.Fatal(err)
	}
	ix, err := index.New(t.Context(), list, index.Options{})
	if err != nil {
		t.Fatal(err)
	}
	// These are BFS's counts, which have the target only if it is reached.
	// The shortcut for unconnected ends would count none.
	for target, want := range map[string]float64{"dog": 4, "ebb": 4} {
		timings, err := Compare(t.Context(), ix, Options{From: "cat", To: target})
		if err != nil || timings[1].Visited != want {
			t.Errorf("to %s: %+v, %v", target, timings, err)
		}
	}
}
