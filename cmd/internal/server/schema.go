package server

import (
	"reflect"
	"strings"
)

// A schema is as much of JSON Schema as the API's description uses.
type schema struct {
	Type       []string           `json:"type,omitempty"`
	Properties map[string]*schema `json:"properties,omitempty"`
	Required   []string           `json:"required,omitempty"`
	Items      *schema            `json:"items,omitempty"`
	AnyOf      []*schema          `json:"anyOf,omitempty"`
	Enum       []string           `json:"enum,omitempty"`
	Minimum    int                `json:"minimum,omitempty"`
	Maximum    int                `json:"maximum,omitempty"`
}

func typed(name string) *schema { return &schema{Type: []string{name}} }

// schemaOf describes the JSON that a Go type is written as.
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

// objectSchema describes a struct. A field with the tag "null" may be null though it is no pointer.
func objectSchema(t reflect.Type) *schema {
	s := &schema{Type: []string{"object"}, Properties: map[string]*schema{}}
	for _, field := range reflect.VisibleFields(t) {
		name, omitOption, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" || name == "-" {
			continue
		}
		property := schemaOf(field.Type)
		if field.Tag.Get("null") != "" {
			property.Type = append(property.Type, "null")
		}
		s.Properties[name] = property

		isBehindPointer := len(field.Index) > 1 && t.Field(field.Index[0]).Type.Kind() == reflect.Pointer
		if omitOption == "" && !isBehindPointer {
			s.Required = append(s.Required, name)
		}
	}
	return s
}
