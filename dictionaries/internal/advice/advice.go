// Package advice makes messages that name options, so that a program can show each under its own name for it.
package advice

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// An Option is a field of dictionaries.Options.
type Option struct {
	// Name is the field's, such as Encoding or Spelling.Allow.
	Name string
	// Value is one to give it, or empty.
	Value string
}

// Set returns the option with a value.
func (o Option) Set(value string) Option { return Option{Name: o.Name, Value: value} }

func (o Option) String() string {
	if o.Value == "" {
		return "Options." + o.Name
	}
	return fmt.Sprintf("Options.%s = %q", o.Name, o.Value)
}

// The options that messages name.
var (
	Affixes        = Option{Name: "Affixes"}
	Allow          = Option{Name: "Spelling.Allow"}
	Column         = Option{Name: "Column"}
	CountColumn    = Option{Name: "CountColumn"}
	Decimal        = Option{Name: "Decimal"}
	Digraphs       = Option{Name: "Spelling.Digraphs"}
	Encoding       = Option{Name: "Encoding"}
	Exclude        = Option{Name: "Exclude"}
	Extract        = Option{Name: "Extract"}
	Format         = Option{Name: "Format"}
	IgnoreAccents  = Option{Name: "Spelling.IgnoreAccents"}
	Jamo           = Option{Name: "Spelling.Jamo"}
	KeepLetters    = Option{Name: "Spelling.KeepLetters"}
	Lang           = Option{Name: "Spelling.Lang"}
	MaxLength      = Option{Name: "MaxLength"}
	RankByText     = Option{Name: "RankByText"}
	RankBy         = Option{Name: "RankBy"}
	Ranked         = Option{Name: "Ranked"}
	Repeats        = Option{Name: "Repeats"}
	SameLetters    = Option{Name: "Spelling.SameLetters"}
	SkipLines      = Option{Name: "SkipLines"}
	SoundColumn    = Option{Name: "SoundColumn"}
	SoundSeparator = Option{Name: "SoundSeparator"}
	IgnoreTones    = Option{Name: "Spelling.IgnoreTones"}
	Sounds         = Option{Name: "Spelling.Sounds"}
	Strict         = Option{Name: "Strict"}
	StripAccents   = Option{Name: "Spelling.StripAccents"}
)

// An Error is a message that may name options.
type Error struct {
	error
	format string
	args   []any
}

// Errorf is like [fmt.Errorf], and keeps the arguments that are of type [Option].
func Errorf(format string, args ...any) error {
	return &Error{error: fmt.Errorf(format, args...), format: format, args: args}
}

func (e *Error) Unwrap() error { return e.error }

// Reword returns the text of an error, with each option in it under another name.
func Reword(err error, name func(Option) string) string {
	text := err.Error()
	var causes []error
	switch err := err.(type) { //nolint:errorlint // it walks the tree itself
	case *Error:
		args := slices.Clone(err.args)
		for i, arg := range args {
			switch arg := arg.(type) {
			case Option:
				args[i] = name(arg)
			case error:
				args[i] = errors.New(Reword(arg, name))
			}
		}
		return fmt.Errorf(err.format, args...).Error()
	case interface{ Unwrap() error }:
		causes = []error{err.Unwrap()}
	case interface{ Unwrap() []error }:
		causes = err.Unwrap()
	}
	for _, cause := range causes {
		if cause != nil {
			text = strings.Replace(text, cause.Error(), Reword(cause, name), 1)
		}
	}
	return text
}
