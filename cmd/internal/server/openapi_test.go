package server

import (
	"encoding/json"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// jsonTypeOf returns JSON Schema's name for the type of a value.
func jsonTypeOf(value json.RawMessage) string {
	switch value[0] {
	case '{':
		return "object"
	case '[':
		return "array"
	case '"':
		return "string"
	case 'n':
		return "null"
	case 't', 'f':
		return "boolean"
	default:
		return "number"
	}
}

// fits reports whether a value is what a schema describes, with no field that it does not name.
func fits(value json.RawMessage, s *schema) bool {
	if s.AnyOf != nil {
		return slices.ContainsFunc(s.AnyOf, func(option *schema) bool { return fits(value, option) })
	}
	name := jsonTypeOf(value)
	if name == "number" && slices.Contains(s.Type, "integer") {
		return json.Unmarshal(value, new(int)) == nil
	}
	switch {
	case !slices.Contains(s.Type, name):
		return false
	case name == "array":
		return itemsFit(value, s.Items)
	case name == "object":
		return fieldsFit(value, s)
	default:
		return true
	}
}

func itemsFit(array json.RawMessage, s *schema) bool {
	var items []json.RawMessage
	if json.Unmarshal(array, &items) != nil {
		return false
	}
	return !slices.ContainsFunc(items, func(item json.RawMessage) bool { return !fits(item, s) })
}

func fieldsFit(object json.RawMessage, s *schema) bool {
	var fields map[string]json.RawMessage
	if json.Unmarshal(object, &fields) != nil {
		return false
	}
	for name, field := range fields {
		if s.Properties[name] == nil || !fits(field, s.Properties[name]) {
			return false
		}
	}
	return !slices.ContainsFunc(s.Required, func(name string) bool { return fields[name] == nil })
}

// everyShape has a request for each shape of reply that a route can give.
const everyShape = `
	solve?from=hit&to=cog solve?from=hot&to=cgo solve?from=hot&to=cog&count=true solve?from=hot&to=cog&all=true
	solve?from=hot&to=cog&trace=true solve?from=hot
	check?ladder=hot,dot check?ladder=hot,cog check?ladder=hot&to=cog check?ladder=dot&from=hot&to=cog
	neighbors?word=hot neighbors?word=dot&toward=cog&avoid=lot,log neighbors?word=hot,zzz&count=true
	match?pattern=_o_ match?pattern=z
	distances?word=hot
	puzzle?length=3&steps=2&daily=2027-01-04 puzzle?length=9
	chain?length=3&steps=2 chain?length=9 compare?from=hit&to=cog compare?from=hot&to=cgo worksheet?ladders=hot,dot
	bench?from=hot&to=cog bench?from=hot&to=cgo
	stats?length=3 stats?length=9 stats?distances=true&moves=edit stats?distances=true&top=1
	measure?words=hot,zzz,4 measure?words=hot&list=true&nearest=2
	minimal-pairs minimal-pairs?a=d&b=l
	outline?from=hot&to=cog outline?from=hot&to=cgo
	info spell?word=hto daily?date=2027-01-04 batch?count=true check/batch
	solve?from=hot&to=cog&via=lot&count=true solve?from=hot&to=cog&exactly=9&one-order=true&all=true
	neighbors?word=hot&count=true&moves=anagram`

func descriptionOf(t *testing.T, s *Server) document {
	t.Helper()
	var doc document
	must(t, json.Unmarshal(send(t.Context(), s, "GET /api/openapi.json").Body.Bytes(), &doc))
	return doc
}

func TestRealRepliesFitTheDescription(t *testing.T) {
	s := serverFor(t, Options{}, nil)
	doc := descriptionOf(t, s)
	untried := maps.Clone(doc.Paths)
	for request := range strings.FieldsSeq(everyShape) {
		name, query, _ := strings.Cut(request, "?")
		delete(untried, "/api/"+name)
		for method, op := range doc.Paths["/api/"+name] {
			checkReply(t, s, strings.ToUpper(method)+" /api/"+request+" hot cog\nhot\n", op)
			given, _ := url.ParseQuery(query)
			for name := range given {
				if !slices.ContainsFunc(op.Parameters, func(p parameter) bool { return p.Name == name }) {
					t.Errorf("%s: %s is not described", request, name)
				}
			}
		}
	}
	left := slices.Sorted(maps.Keys(untried))
	if !slices.Equal(left, []string{"/api/openapi.json", "/healthz"}) {
		t.Errorf("not tried: %v", left)
	}
}

func checkReply(t *testing.T, s *Server, request string, op operation) {
	t.Helper()
	reply := send(t.Context(), s, request)
	described := op.Responses[strconv.Itoa(reply.Code)].Content[reply.Header().Get("Content-Type")]["schema"]
	if described == nil || fits([]byte(`{"other":1}`), described) {
		t.Fatalf("%s: status %d has no description, or one that anything fits", request, reply.Code)
	}
	if reply.Header().Get("Content-Type") == htmlDocument {
		if !strings.HasPrefix(reply.Body.String(), "<!DOCTYPE") || reply.Header().Get("Content-Security-Policy") == "" {
			t.Errorf("%s is no document with a policy", request)
		}
		return
	}
	values := json.NewDecoder(reply.Body)
	for values.More() {
		var value json.RawMessage
		must(t, values.Decode(&value))
		if !fits(value, described) {
			t.Errorf("%s: %d %s does not fit", request, reply.Code, value)
		}
	}
}

func TestTheDescriptionSaysWhereTheAPIIsAndWhatMayBeChosen(t *testing.T) {
	doc := descriptionOf(t, serverFor(t, Options{}, nil))
	mounted, err := url.Parse("https://game.example/ladder/api/openapi.json")
	must(t, err)
	root, err := mounted.Parse(doc.Servers[0].URL)
	if err != nil || root.Path != "/ladder/" {
		t.Errorf("the server is at %v, %v", root, err)
	}
	choices := map[string][]string{}
	for _, p := range doc.Paths["/api/solve"]["get"].Parameters {
		choices[p.Name] = p.Schema.Enum
	}
	if !slices.Contains(choices["moves"], "edit") || len(choices["algorithm"]) != 3 {
		t.Errorf("the choices are %v", choices)
	}
}
