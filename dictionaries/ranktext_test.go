package dictionaries

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
)

func rankedByText(t *testing.T, words []string, text []byte, jobs int) (*List, error) {
	t.Helper()
	options := Options{RankByText: []Source{Stream("text", bytes.NewReader(text))}, Jobs: jobs}
	return Read(t.Context(), options, Slice("words", words))
}

func TestALongTextIsCountedExactlyByAnyNumberOfJobs(t *testing.T) {
	words := []string{"eau", "été", "âme", "사랑들", "mer"}
	random := rand.New(rand.NewPCG(1, 2))
	counts := map[string]int{}
	var text bytes.Buffer
	for text.Len() < 5*passageBytes {
		word := words[random.IntN(len(words))]
		counts[word]++
		fmt.Fprintf(&text, "%s%s x%d ", word, []string{"", ",", ".\r\n", " —"}[random.IntN(4)], random.Int32())
	}
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err := writer.Write(text.Bytes())
	if err := errors.Join(err, writer.Close()); err != nil {
		t.Fatal(err)
	}
	wanted := map[string]int{}
	total := 0
	for word, count := range counts {
		total += count
		wanted[word] = 1
		for _, other := range counts {
			if other > count {
				wanted[word]++
			}
		}
	}
	for jobs, content := range map[int][]byte{1: text.Bytes(), 3: packed.Bytes()} {
		list, err := rankedByText(t, words, content, jobs)
		if err != nil {
			t.Fatal(err)
		}
		if got := maps.Collect(list.OfLength(3)); !maps.Equal(got, wanted) || list.Ranking().List.Kept != total {
			t.Errorf("%d jobs give %v from %d, not %v from %d", jobs, got, list.Ranking().List.Kept, wanted, total)
		}
	}
	if _, err := rankedByText(t, words, packed.Bytes()[:packed.Len()/2], 2); err == nil {
		t.Error("half a gzip was taken for a whole text")
	}
}

func TestATextThatIsNotUTF8IsRefusedWithItsLine(t *testing.T) {
	const lines = 50_000
	_, err := rankedByText(t, []string{"eau"}, []byte(strings.Repeat("de l'eau\n", lines)+"\xe9t\xe9\n"), 2)
	if located, isLocated := errors.AsType[*Error](err); !isLocated || located.Line != lines+1 {
		t.Errorf("got %v", err)
	}
}
