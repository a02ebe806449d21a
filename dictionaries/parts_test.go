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
