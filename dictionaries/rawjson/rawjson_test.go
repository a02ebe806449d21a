package rawjson

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"
)

func TestSeriesAndMembers(t *testing.T) {
	const object = `{ "a\"" : [1,{"]":"\\"}] ,"b":-1e3}`
	got := slices.Collect(Series(object + "\r\n\"x\"null [] "))
	want := []Part{{Value: object}, {Value: `"x"`, Offset: 37}, {Value: "null", Offset: 40}, {Value: "[]", Offset: 45}}
	if !slices.Equal(got, want) {
		t.Errorf("the series is %+v", got)
	}
	got = slices.Collect(Members(object))
	want = []Part{{Key: `"a\""`, Value: `[1,{"]":"\\"}]`, Offset: 10}, {Key: `"b"`, Value: "-1e3", Offset: 30}}
	if !slices.Equal(got, want) {
		t.Errorf("the members are %+v", got)
	}
}

// Any text must be safe, and a valid object must give what encoding/json does.
func FuzzMembers(f *testing.F) {
	for _, seed := range []string{`{}`, `{"a":{"b":[]},"\u00e9":"\\"}`, `{"a"`, `{"`, `[1,`, `]`, `"\`, `{,`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for part := range Series(text) {
			got := map[string]string{}
			for member := range Members(part.Value) {
				got[string([]rune(Unquote(member.Key)))] = member.Value
			}
			var want map[string]json.RawMessage
			isSame := func(value string, raw json.RawMessage) bool { return value == string(raw) }
			if json.Unmarshal([]byte(part.Value), &want) == nil && !maps.EqualFunc(got, want, isSame) {
				t.Errorf("%s: got %v", part.Value, got)
			}
		}
	})
}
