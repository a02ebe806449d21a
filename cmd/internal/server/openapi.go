package server

import (
	"cmp"
	"net/http"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/cmd/internal/answer"
)

// The parts of OpenAPI 3.1 that the description uses.
type (
	document struct {
		OpenAPI string                          `json:"openapi"`
		Info    map[string]string               `json:"info"`
		Paths   map[string]map[string]operation `json:"paths"`
	}
	operation struct {
		ID          string          `json:"operationId"`
		Summary     string          `json:"summary"`
		Parameters  []parameter     `json:"parameters,omitempty"`
		RequestBody *body           `json:"requestBody,omitempty"`
		Responses   map[string]body `json:"responses"`
	}
	parameter struct {
		Name        string  `json:"name"`
		In          string  `json:"in"`
		Required    bool    `json:"required,omitempty"`
		Description string  `json:"description"`
		Schema      *schema `json:"schema"`
	}
	body struct {
		Description string                        `json:"description"`
		Content     map[string]map[string]*schema `json:"content"`
	}
	schema struct {
		Type       []string           `json:"type,omitempty"`
		Properties map[string]*schema `json:"properties,omitempty"`
		Required   []string           `json:"required,omitempty"`
		Items      *schema            `json:"items,omitempty"`
		AnyOf      []*schema          `json:"anyOf,omitempty"`
		Maximum    int                `json:"maximum,omitempty"`
	}
)

func bodyOf(description, contentType string, s *schema) body {
	return body{description, map[string]map[string]*schema{contentType: {"schema": s}}}
}

func typed(name string) *schema { return &schema{Type: []string{name}} }

// describeAPI is made from the routes themselves, so it cannot fall behind them.
func describeAPI(version string, l limits) document {
	doc := document{"3.1.0", map[string]string{"title": "wordladder", "version": version}, map[string]map[string]operation{
		"/healthz":          {"get": {ID: "healthz", Summary: "The server is up", Responses: map[string]body{"200": bodyOf("It is", "application/json", typed("object"))}}},
		"/api/openapi.json": {"get": {ID: "openapi", Summary: "This description", Responses: map[string]body{"200": bodyOf("It", "application/json", typed("object"))}}},
	}}
	failure := schemaOf(reflect.TypeFor[errorJSON]())
	for _, r := range routes() {
		reply := new(schema)
		for _, shape := range r.reply {
			reply.AnyOf = append(reply.AnyOf, schemaOf(shape))
		}
		op := operation{ID: path.Base(r.path), Summary: r.summary, Parameters: describeParams(r.newCall(), l), Responses: map[string]body{
			"200":     bodyOf("The answer, which may be no", r.contentType(), reply),
			"400":     bodyOf("A bad, unknown or oversized parameter", "application/json", failure),
			"default": bodyOf("The server is busy, out of time, or cannot read its index", "application/json", failure),
		}}
		if r.method == http.MethodPost {
			op.RequestBody = new(bodyOf("Two words a line", "text/plain", typed("string")))
		}
		doc.Paths[r.path] = map[string]operation{strings.ToLower(r.method): op}
	}
	return doc
}

func describeParams(c call, l limits) (described []parameter) {
	for _, p := range c.params() {
		s := typed(cmp.Or(map[answer.Kind]string{answer.Switch: "boolean", answer.Number: "integer"}[p.Kind], "string"))
		if isCount(p) {
			s.Maximum = l.count
		}
		description := strings.ReplaceAll(p.Usage, "`", "")
		if p.Default != "" {
			description += " (default: " + p.Default + ")"
		}
		required := !c.optional && slices.ContainsFunc(c.words, func(word answer.Param) bool { return word.Name == p.Name })
		described = append(described, parameter{p.Name, "query", required, description, s})
	}
	return described
}

func schemaOf(t reflect.Type) *schema {
	switch t.Kind() {
	case reflect.Pointer:
		s := schemaOf(t.Elem())
		s.Type = append(s.Type, "null")
		return s
	case reflect.Slice:
		return &schema{Type: []string{"array"}, Items: schemaOf(t.Elem())}
	case reflect.Struct:
		return objectSchema(t)
	case reflect.String:
		return typed("string")
	case reflect.Bool:
		return typed("boolean")
	case reflect.Float64:
		return typed("number")
	default:
		return typed("integer")
	}
}

func objectSchema(t reflect.Type) *schema {
	s := &schema{Type: []string{"object"}, Properties: map[string]*schema{}}
	for _, field := range reflect.VisibleFields(t) {
		name, omitted, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" || name == "-" {
			continue
		}
		mayBeAbsent := omitted != "" || len(field.Index) > 1 && t.Field(field.Index[0]).Type.Kind() == reflect.Pointer
		if s.Properties[name] = schemaOf(field.Type); !mayBeAbsent {
			s.Required = append(s.Required, name)
		}
		if field.Tag.Get("null") != "" {
			s.Properties[name].Type = append(s.Properties[name].Type, "null")
		}
	}
	return s
}
