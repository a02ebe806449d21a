// Package param describes the parameters of a request. The command's flags,
// and the server's query parameters, limits and OpenAPI document, all follow
// from these descriptions.
package param

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Type is the sort of value that a parameter takes.
type Type int

// The types.
const (
	SwitchType Type = iota
	TextType
	NumberType
	// RangeType is a number, or two of them such as 3-5.
	RangeType
	// WordsType is a list separated by commas, and may be given more than once.
	WordsType
)

// A Place says where a parameter can be given.
type Place int

// The places.
const (
	FlagAndQuery Place = iota
	// FlagOnly has no meaning over HTTP.
	FlagOnly
	// QueryOnly is for what the command takes as its arguments.
	QueryOnly
)

// MostOverHTTP is the most things that one request to the server may ask to have made.
const MostOverHTTP = 1000

// A Param is one option of a request, and is bound to that request's field.
type Param struct {
	Name  string
	Alias string
	Type  Type
	// IsProse is set for text whose commas and spaces make no list.
	IsProse bool
	Place   Place
	// Required is for a query. The command counts its arguments itself.
	Required bool

	// Usage has the name of the value in backquotes. Default is as help shows it.
	Usage, Default string
	// Choices, if any, are the only values.
	Choices []string
	// Min is the least value of a number. ServerMax, unless 0, is the greatest over HTTP.
	Min, ServerMax int

	// Set checks a value and stores it. Its error reads on from the parameter's name.
	Set func(value string) error
}

// AsFlagOnly returns the parameter for the command alone.
func (p Param) AsFlagOnly() Param {
	p.Place = FlagOnly
	return p
}

// AsArgument returns the parameter as one that a query must have, and that the command takes without a flag.
func (p Param) AsArgument() Param {
	p.Place = QueryOnly
	p.Required = true
	return p
}

// AsOptionalArgument is like [Param.AsArgument], for one that may be left out.
func (p Param) AsOptionalArgument() Param {
	p.Place = QueryOnly
	return p
}

// Switch returns a parameter that is on or off.
func Switch(field *bool, name, usage string) Param {
	return Param{Name: name, Type: SwitchType, Usage: usage, Set: func(value string) error {
		on, err := strconv.ParseBool(value)
		if err != nil {
			return fmt.Errorf("is true or false, not %.48q", value)
		}
		*field = on
		return nil
	}}
}

// Choice returns a parameter that takes one of some values. The first is the default, and "" asks for that.
func Choice[T ~string](field *T, name, usage string, choices []string) Param {
	set := func(value string) error {
		if value != "" && !slices.Contains(choices, value) {
			return fmt.Errorf("is %s, not %.48q", strings.Join(choices, " or "), value)
		}
		*field = T(value)
		return nil
	}
	return Param{Name: name, Type: TextType, Usage: usage, Default: choices[0], Choices: choices, Set: set}
}

// Word returns a parameter for text that may be left out, but not left empty.
func Word(field *string, name, usage string) Param {
	return Param{Name: name, Type: TextType, Usage: usage, Set: func(value string) error {
		if value == "" {
			return errors.New("needs a word")
		}
		*field = value
		return nil
	}}
}

// Words returns a parameter that gathers its values, which are split once the dictionary is known.
func Words(field *[]string, name, usage string) Param {
	return Param{Name: name, Type: WordsType, Usage: usage, Set: func(value string) error {
		*field = append(*field, value)
		return nil
	}}
}

// Number returns a parameter for a whole number from 1, so its field is 0 only if it was not given.
func Number(field *int, name, usage, byDefault string) Param {
	set := func(value string) error {
		number, err := strconv.Atoi(value)
		if err != nil || number < 1 {
			return fmt.Errorf("takes a whole number from 1, not %.48q", value)
		}
		*field = number
		return nil
	}
	return Param{Name: name, Type: NumberType, Usage: usage, Default: byDefault, Min: 1, Set: set}
}

// Count returns a [Number] that says how many things to make, and so is bounded over HTTP.
func Count(field *int, name, usage, byDefault string) Param {
	p := Number(field, name, usage, byDefault)
	p.ServerMax = MostOverHTTP
	return p
}

// Seed returns the parameter "seed". Its field is nil if it was not given.
func Seed(field **uint64, usage, byDefault string) Param {
	return Param{Name: "seed", Type: NumberType, Usage: usage, Default: byDefault, Set: func(value string) error {
		seed, err := strconv.ParseUint(value, 10, 64)
		if err != nil {
			return fmt.Errorf("takes a whole number that is not negative, not %.48q", value)
		}
		*field = &seed
		return nil
	}}
}
