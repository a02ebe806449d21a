package server

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// fits reports whether a value is what a schema describes, with no field that it does not name.
func fits(value json.RawMessage, s *schema) bool {
	if s.AnyOf != nil {
		return slices.ContainsFunc(s.AnyOf, func(option *schema) bool { return fits(value, option) })
	}
	kind := cmp.Or(map[byte]string{'{': "object", '[': "array", '"': "string", 'n': "null", 't': "boolean", 'f': "boolean"}[value[0]], "number")
	var fields map[string]json.RawMessage
	var items []json.RawMessage
	switch {
	case !slices.Contains(s.Type, kind):
		return slices.Contains(s.Type, "integer") && json.Unmarshal(value, new(int)) == nil && kind == "number"
	case json.Unmarshal(value, &items) == nil:
		return !slices.ContainsFunc(items, func(item json.RawMessage) bool { return !fits(item, s.Items) })
	case json.Unmarshal(value, &fields) != nil:
		return true
	}
	for name, field := range fields {
		if s.Properties[name] == nil || !fits(field, s.Properties[name]) {
			return false
		}
	}
	return !slices.ContainsFunc(s.Required, func(name string) bool { return fields[name] == nil })
}

func TestRealRepliesFitTheDescription(t *testing.T) {
	s, doc := serverFor(t, Options{}, nil), document{}
	must(t, json.Unmarshal(send(t.Context(), s, "GET /api/openapi.json").Body.Bytes(), &doc))
	untried := maps.Clone(doc.Paths)
	for request := range strings.FieldsSeq(`solve?from=hit&to=cog solve?from=hot&to=cgo solve?from=hot&to=cog&count=true solve?from=hot&to=cog&all=true
		solve?from=hot&to=cog&trace=true solve?from=hot check?ladder=hot,dot check?ladder=hot,cog check?ladder=hot&to=cog check?ladder=dot&from=hot&to=cog
		neighbors?word=hot neighbors?word=dot&toward=cog&avoid=lot,log neighbors?word=hot,zzz&count=true match?pattern=_o_ match?pattern=z distances?word=hot
		puzzle?length=3&steps=2&daily=2027-01-04 puzzle?length=9 bench?from=hot&to=cog bench?from=hot&to=cgo stats?length=3 stats?length=9 info
		stats?distances=true&moves=edit stats?distances=true&top=1 measure?words=hot,zzz,4 measure?words=hot&list=true&nearest=2
		outline?from=hot&to=cog outline?from=hot&to=cgo spell?word=hto daily?date=2027-01-04 board batch?count=true`) {
		name, query, _ := strings.Cut(request, "?")
		delete(untried, "/api/"+name)
		for method, op := range doc.Paths["/api/"+name] {
			reply := send(t.Context(), s, strings.ToUpper(method)+" /api/"+request+" hot cog\nhot\n")
			described := op.Responses[strconv.Itoa(reply.Code)].Content[reply.Header().Get("Content-Type")]["schema"]
			for values := json.NewDecoder(reply.Body); values.More(); {
				var value json.RawMessage
				if must(t, values.Decode(&value)); described == nil || !fits(value, described) || fits([]byte(`{"other":1}`), described) {
					t.Errorf("%s: %d %s does not fit", request, reply.Code, value)
				}
			}
			given, _ := url.ParseQuery(query)
			for name := range given {
				if !slices.ContainsFunc(op.Parameters, func(p parameter) bool { return p.Name == name }) {
					t.Errorf("%s: %s is not described", request, name)
				}
			}
		}
	}
	if left := slices.Sorted(maps.Keys(untried)); !slices.Equal(left, []string{"/api/openapi.json", "/healthz"}) {
		t.Errorf("not tried: %v", left)
	}
}
