package store

import (
	"bytes"
	"cmp"
	"slices"
	"testing"
)

// checkSeeksAt returns errWrongData if any key, present or absent, gets another row than the new edition has.
func checkSeeksAt(path string) error {
	f, err := Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	var failures []error
	for _, name := range []string{"small", "large"} {
		seeker, err := f.Seeker(name)
		if err != nil {
			return err
		}
		// A failure stops no later seek, each of which must be right or fail too.
		check := func(key []byte, want Row) {
			got, err := seeker.Floor(key)
			if err == nil && (!bytes.Equal(got.Key, want.Key) || !bytes.Equal(got.Value, want.Value) ||
				got.Number != want.Number) {
				err = errWrongData
			}
			failures = append(failures, err)
		}
		row := Row{Number: -1}
		check([]byte("a"), row)
		for key, value := range newSample[name].All() {
			row = Row{Key: key, Value: value, Number: row.Number + 1}
			if row.Number%7 == 0 {
				check(key, row)
				check(append(key, '+'), row)
			}
		}
	}
	if slices.Contains(failures, errWrongData) {
		return errWrongData
	}
	return cmp.Or(failures...)
}

var newSample = sampleTables("new")

func TestSeeksFindEachRowAndEachGap(t *testing.T) {
	path, _ := updatedSample(t)
	must(t, checkSeeksAt(path))
}
