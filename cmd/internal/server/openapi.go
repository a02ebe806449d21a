package server

import (
	"reflect"
	"strings"

	"github.com/wordladder/wordladder/cmd/internal/param"
)

// The parts of OpenAPI 3.1 that the description uses.
type (
	document struct {
		OpenAPI string                          `json:"openapi"`
		Info    map[string]string               `json:"info"`
		Servers []location                      `json:"servers"`
		Paths   map[string]map[string]operation `json:"paths"`
	}
	location struct {
		URL string `json:"url"`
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
)

func bodyOf(description, contentType string, s *schema) body {
	return body{Description: description, Content: map[string]map[string]*schema{contentType: {"schema": s}}}
}

// describeAPI returns the OpenAPI document. It is made from the routes themselves, so it cannot fall behind them.
func describeAPI(version string) document {
	doc := document{
		OpenAPI: "3.1.0",
		Info:    map[string]string{"title": "wordladder", "version": version},
		// This is relative to the document's own address, so it holds under any path.
		Servers: []location{{URL: ".."}},
		Paths: map[string]map[string]operation{
			"/healthz":          {"get": describeFixed("healthz", "The server is up", "It is")},
			"/api/openapi.json": {"get": describeFixed("openapi", "This description", "It")},
		},
	}
	for _, r := range routes() {
		doc.Paths[r.path] = map[string]operation{strings.ToLower(r.method()): describeRoute(r)}
	}
	return doc
}

// describeFixed describes a path that always gives the same object.
func describeFixed(id, summary, reply string) operation {
	responses := map[string]body{"200": bodyOf(reply, "application/json", typed("object"))}
	return operation{ID: id, Summary: summary, Responses: responses}
}

func describeRoute(r route) operation {
	reply := new(schema)
	for _, replyType := range r.replies {
		reply.AnyOf = append(reply.AnyOf, schemaOf(replyType))
	}
	failure := schemaOf(reflect.TypeFor[errorJSON]())
	op := operation{
		ID:      strings.ReplaceAll(strings.TrimPrefix(r.path, "/api/"), "/", "-"),
		Summary: r.summary,
		Responses: map[string]body{
			"200":     bodyOf("The answer, which may be no", r.contentType(), reply),
			"400":     bodyOf("A bad, unknown or oversized parameter", "application/json", failure),
			"default": bodyOf("The server is busy, out of time, or cannot read its index", "application/json", failure),
		},
	}
	for _, p := range r.newCall().request.Params() {
		if p.Place != param.FlagOnly {
			op.Parameters = append(op.Parameters, describeParam(p))
		}
	}
	if r.body != "" {
		op.RequestBody = new(bodyOf(r.body, "text/plain", typed("string")))
		op.Responses["415"] = bodyOf("The body is not plain text", "application/json", failure)
	}
	return op
}

var jsonTypes = map[param.Type]string{
	param.SwitchType: "boolean",
	param.NumberType: "integer",
	param.RangeType:  "integer",
	param.TextType:   "string",
	param.WordsType:  "string",
}

func describeParam(p param.Param) parameter {
	values := typed(jsonTypes[p.Type])
	if p.Type == param.RangeType {
		values.Type = append(values.Type, "string")
	}
	values.Enum = p.Choices
	values.Minimum = p.Min
	values.Maximum = p.ServerMax
	description := strings.ReplaceAll(p.Usage, "`", "")
	if p.Default != "" {
		description += " (default: " + p.Default + ")"
	}
	return parameter{Name: p.Name, In: "query", Required: p.Required, Description: description, Schema: values}
}
