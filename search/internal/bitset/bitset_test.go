package bitset

import (
	"testing"

	"github.com/wordladder/wordladder/index"
)

func TestASetHasOnlyWhatWasAdded(t *testing.T) {
	set := New(65)
	set.Add(0)
	set.Add(64)
	for id, want := range map[index.ID]bool{0: true, 1: false, 63: false, 64: true, 1000: false} {
		if set.Has(id) != want {
			t.Errorf("Has(%d) should be %v", id, want)
		}
	}
	if Set(nil).Has(0) {
		t.Error("a nil set has a member")
	}
}
