package dictionaries

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// zipfSummary spells out the Zipf values that some words have, as "cat=8.00 cot=7.00".
func zipfSummary(frequencies *Frequencies) string {
	var listed []string
	for _, word := range []string{"cat", "Cot", "dog", "don't", "zebra", ""} {
		if zipf, ok := frequencies.Zipf(word); ok {
			listed = append(listed, fmt.Sprintf("%s=%.2f", word, zipf))
		}
	}
	return strings.Join(listed, " ")
}

func TestFrequencies(t *testing.T) {
	const counted = "cat=8.00 Cot=7.00"
	for _, r := range []reading{
		{name: "repeats and skipped entries", text: "don't 890\ncat 60\nCat 40\ncot 10\ndog 0\n", want: counted},
		{name: "rank and count", text: "rank,word,count\n1,the,890\n2,cat,100\n3,cot,10\n4,dog,\n", want: counted},
		{name: "logarithm and count", text: "word,log_freq,freq\nthe,2.9,890\ncat,2,100\ncot,1,10\n", want: counted},
		{name: "decimal commas", text: "word;freq\nthe;8,9\ncat;1\ncot;0,1\n", want: counted},
		{name: "JSON", text: `{"the": 890, "cat": 100, "cot": 10}`, want: counted},
		{name: "sounds", text: "the 890\ncat 100\ncot 10\n", want: counted, options: withSounds(Options{})},
		{
			name: "zipf",
			text: "Word\tFreq\tZipf-value\ncat\t9\t4.5\ncot\t1\t-0.5\ncat\t1\t3\n",
			want: "cat=4.50 Cot=-0.50",
		},
		{name: "no counts", text: "cat\ncot\n", want: "error: no counts"},
		{name: "ranks", text: "word,rank\ncat,1\ncot,2\n", want: "error: only ranks"},
		{name: "logarithms", text: "word,log_freq\ncat,1.5\ncot,2\n", want: "error: logarithms"},
		{name: "zeros", text: "word,count\ncat,0\ncot,0\n", want: "error: add up to nothing"},
	} {
		t.Run(r.name, func(t *testing.T) {
			source := Stream(r.name, strings.NewReader(r.text))
			frequencies, report, err := ReadFrequencies(t.Context(), r.options, source)
			if cause, wantsError := strings.CutPrefix(r.want, "error: "); wantsError {
				if err == nil || !strings.Contains(err.Error(), cause) {
					t.Errorf("got %v, want an error about %q", err, cause)
				}
				return
			}
			if got := zipfSummary(frequencies); got != r.want || report.Kept == 0 {
				t.Errorf("got %q of %d words and %v, want %q", got, report.Kept, err, r.want)
			}
		})
	}
}

func TestNoFrequenciesListNothing(t *testing.T) {
	if got := zipfSummary(nil) + zipfSummary(new(Frequencies)); got != "" {
		t.Errorf("they list %q", got)
	}
}

func TestTheSameLettersAreOneWordInAListOfCounts(t *testing.T) {
	options := Options{Spelling: spelling.Rules{SameLetters: "ş=ș"}}
	frequencies, _, err := ReadFrequencies(t.Context(), options,
		Stream("counts", strings.NewReader("şi 9\nși 1\nde 90\n")))
	must(t, err)
	if zipf, listed := frequencies.Zipf("și"); !listed || math.Abs(zipf-8) > 1e-9 {
		t.Errorf("got %v, %v", zipf, listed)
	}
}
