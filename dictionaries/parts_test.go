package dictionaries

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// A ranked list is read from the top, so it gives the report to compare with.
func TestAListReadInPartsIsAsIfReadFromTheTop(t *testing.T) {
	var text strings.Builder
	text.WriteString("My long list of words\n\n")
	for i := uint32(0); text.Len() < 4*partBytes; i++ {
		fmt.Fprintln(&text, wordFor(i, "abcdefghij"))
		if i%9000 == 8999 {
			text.WriteString("# a comment\n\nlead(2)\nc4t\n")
		}
	}
	text.WriteString("last")
	var lists [2]*List
	for i, ranked := range []bool{false, true} {
		var err error
		lists[i], err = Read(t.Context(), Options{Ranked: ranked}, Stream("list", strings.NewReader(text.String())))
		must(t, err)
	}
	got, want := lists[0].Reports()[0], lists[1].Reports()[0]
	if !reflect.DeepEqual(got, want) || !slices.Equal(lists[0].Words(), lists[1].Words()) || got.Comments < 4 {
		t.Errorf("\n got %+v\nwant %+v", got, want)
	}
}

func TestALexiconReadInPartsIsAsIfReadFromTheTop(t *testing.T) {
	var text strings.Builder
	text.WriteString("word\tipa\r\n")
	for i := uint32(0); text.Len() < 4*partBytes; i++ {
		// Each word comes again in a later part, with another sound.
		fmt.Fprintf(&text, "%s\t/%s/\r\n", wordFor(i%7000, "abcdefghij"), wordFor(i, "ptkbdɡaiuə"))
		if i%5000 == 4999 {
			text.WriteString("# a comment\r\n\r\nlead(2)\t/lɛd/, /liːd/\r\nsilent\t\r\n")
		}
	}
	var lists [2]*List
	for i, ranked := range []bool{false, true} {
		var err error
		lists[i], err = readTexts(t, withSounds(Options{Ranked: ranked, Format: CMUdict}), "list", text.String())
		must(t, err)
	}
	got, want := lists[0].Reports()[0], lists[1].Reports()[0]
	if !reflect.DeepEqual(got, want) || got.OtherPronunciations < 7000 || got.Skipped[NoPronunciation].Count < 4 {
		t.Errorf("\n got %+v\nwant %+v", got, want)
	}
	for _, length := range lists[1].Lengths() {
		if !slices.Equal(lists[0].Pronunciations(length), lists[1].Pronunciations(length)) {
			t.Errorf("the words of %d letters have other pronunciations", length)
		}
	}
}
