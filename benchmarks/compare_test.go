package benchmarks

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/wordladder/wordladder/benchmarks/internal/pairs"
	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
)

func TestNaiveSolverIsCutOff(t *testing.T) {
	list, err := dictionaries.Read(t.Context(), dictionaries.Options{}, dictionaries.Slice("words", strings.Fields("hot dot dog lot log cog")))
	if err != nil {
		t.Fatal(err)
	}
	ix, err := index.New(t.Context(), list, index.Options{})
	if err != nil {
		t.Fatal(err)
	}
	timings, err := Compare(t.Context(), ix, Options{Pairs: 9, NaiveTime: time.Nanosecond})
	if err != nil || timings[0].Pairs != 0 || timings[2].Pairs != 9 || timings[2].SpeedUp != 0 {
		t.Errorf("%+v, %v", timings, err)
	}
}

func TestSummarize(t *testing.T) {
	drawn := []pairs.Pair{{From: "hot", To: "dog"}, {From: "hot", To: "cog"}}
	naive := run{search.Naive, []search.Result{{Steps: 2}}, []time.Duration{900}}
	fast := run{search.Bidirectional, []search.Result{{Steps: 2, Visited: 2}, {Steps: 3, Visited: 4}}, []time.Duration{10, 50}}
	timings, err := summarize([]run{naive, fast}, drawn)
	if want := (Timing{search.Bidirectional, 2, 30, 3, 90}); err != nil || timings[1] != want {
		t.Errorf("%+v, %v; the speed-up must come from the pairs that both answered", timings, err)
	}
	naive.results[0].Steps = 5
	if _, err := summarize([]run{naive, fast}, drawn); !errors.Is(err, ErrDisagreement) {
		t.Errorf("different answers gave %v", err)
	}
}
