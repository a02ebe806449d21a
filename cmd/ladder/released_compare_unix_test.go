//go:build unix

package main

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	timingInText = regexp.MustCompile(`[\d.,]+(ns|µs|ms|×)`)
	timingInJSON = regexp.MustCompile(`("ns_per_query"|"speed_up"):[\d.e+-]+`)
	padding      = regexp.MustCompile(` +`)
)

// withoutTimings returns a command's output with blanks for what the clock decides, and for the padding around it.
func withoutTimings(command, output string) string {
	if !strings.HasPrefix(command, "ladder bench") {
		return output
	}
	output = timingInText.ReplaceAllString(output, "_")
	output = timingInJSON.ReplaceAllString(output, "$1:0")
	return padding.ReplaceAllString(output, " ")
}

// keepsOutput reports whether got has the released lines. A line of JSON may have gained fields.
func keepsOutput(got, released string) bool {
	return slices.EqualFunc(strings.Split(got, "\n"), strings.Split(released, "\n"), func(got, released string) bool {
		return keepsJSON(json.RawMessage(got), json.RawMessage(released))
	})
}

// keepsJSON reports whether got is the released value, but for new fields in its objects.
// What is not JSON must be the same text.
func keepsJSON(got, released json.RawMessage) bool {
	gotFields := objectFields(got)
	releasedFields := objectFields(released)
	if gotFields != nil && releasedFields != nil {
		for name, value := range releasedFields {
			if !keepsJSON(gotFields[name], value) {
				return false
			}
		}
		return true
	}
	if releasedItems := arrayItems(released); len(releasedItems) > 0 {
		return slices.EqualFunc(arrayItems(got), releasedItems, keepsJSON)
	}
	return string(got) == string(released)
}

// objectFields returns nil if value is not an object.
func objectFields(value json.RawMessage) map[string]json.RawMessage {
	var fields map[string]json.RawMessage
	if json.Unmarshal(value, &fields) != nil {
		return nil
	}
	return fields
}

// arrayItems returns nil if value is not an array.
func arrayItems(value json.RawMessage) []json.RawMessage {
	var items []json.RawMessage
	if json.Unmarshal(value, &items) != nil {
		return nil
	}
	return items
}

func TestTheGuardAllowsOnlyNewFields(t *testing.T) {
	const released = `{"a":1,"b":[{"c":null}],"d":[]}`
	for got, want := range map[string]bool{
		`{"a":1,"new":2,"b":[{"c":null,"new":3}],"d":[]}`: true,
		`{"a":"1","b":[{"c":null}],"d":[]}`:               false,
		`{"a":1,"b":[{}],"d":[]}`:                         false,
		`{"a":1,"b":[{"c":null}],"d":null}`:               false,
		`{"a":1,"b":[{"c":null},{"c":null}],"d":[]}`:      false,
		released + "\na new line":                         false,
	} {
		if keepsOutput(got, released) != want {
			t.Errorf("%s: want %v", got, want)
		}
	}
}
