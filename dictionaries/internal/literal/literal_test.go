package literal

import (
	"slices"
	"testing"
)

func TestMembersKeepTheirOrderAndOffsets(t *testing.T) {
	object := Value{Text: `{"dog": [1], "cat": "pet"}`}
	want := []Value{
		{Key: "dog", Text: "[1]", Offset: 8},
		{Key: "cat", Text: `"pet"`, Offset: 20},
	}
	if got := slices.Collect(object.Members()); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestCheckFindsTheFault(t *testing.T) {
	_, _, offset, err := Value{Text: `[1] [2 3]`}.Check()
	if err == nil || offset != 7 {
		t.Errorf("got %v at offset %d, want an error at 7", err, offset)
	}
}

func TestStringsOfSourceCode(t *testing.T) {
	const code = "words = ['cat', \"dog\"] # it's a list\nseen['hen'] = 1"
	arrays, strays := FindArrays(code)
	if len(arrays) != 1 || strays != 1 {
		t.Errorf("found %d arrays and %d strays, want one of each", len(arrays), strays)
	}
	want := []String{
		{Text: "cat", Line: 1, Array: 0},
		{Text: "dog", Line: 1, Array: 0},
		{Text: "hen", Line: 2, Array: -1},
	}
	if got := slices.Collect(Strings(code, arrays)); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
