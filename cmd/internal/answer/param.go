package answer

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Kind is the sort of value that a parameter takes.
type Kind int

// The kinds.
const (
	Switch Kind = iota
	Text
	Number
	Duration
	// Words is a list separated by commas, and may be given more than once.
	Words
)

// A Param is one option of a request, and is bound to that request's field.
type Param struct {
	Name  string
	Alias string
	Kind  Kind
	// Usage has the name of the value in backquotes. Default is as help shows it.
	Usage, Default string
	// Set's error reads on from the parameter's name.
	Set func(value string) error
}

// Naming returns what a face calls a parameter with a value, which may be empty.
type Naming func(name, value string) string

// An InvalidError is a request that makes no sense, whatever the dictionary.
type InvalidError string

func (e InvalidError) Error() string { return string(e) }

func switchParam(field *bool, name, usage string) Param {
	return Param{Name: name, Kind: Switch, Usage: usage, Set: func(value string) (err error) {
		if *field, err = strconv.ParseBool(value); err != nil {
			return fmt.Errorf("is true or false, not %.48q", value)
		}
		return nil
	}}
}

// textParam takes only the given choices, if there are any. The first is then the default.
func textParam[T ~string](field *T, name, usage string, choices ...string) Param {
	p := Param{Name: name, Kind: Text, Usage: usage, Set: func(value string) error {
		if *field = T(value); len(choices) > 0 && value != "" && !slices.Contains(choices, value) {
			return fmt.Errorf("is %s, not %.48q", strings.Join(choices, " or "), value)
		}
		return nil
	}}
	if len(choices) > 0 {
		p.Default = choices[0]
	}
	return p
}

// WordParam is for a word that may be left out, but not left empty.
func WordParam(field *string, name, usage string) Param {
	return Param{Name: name, Kind: Text, Usage: usage, Set: func(value string) error {
		if *field = value; value == "" {
			return errors.New("needs a word")
		}
		return nil
	}}
}

// countParam is a whole number from 1, so its field is 0 only if it was not given.
func countParam(field *int, name, usage, byDefault string) Param {
	return Param{Name: name, Kind: Number, Usage: usage, Default: byDefault, Set: func(value string) (err error) {
		if *field, err = strconv.Atoi(value); err != nil || *field < 1 {
			return fmt.Errorf("takes a whole number from 1, not %.48q", value)
		}
		return nil
	}}
}

func seedParam(field **uint64, usage, byDefault string) Param {
	return Param{Name: "seed", Kind: Number, Usage: usage, Default: byDefault, Set: func(value string) error {
		seed, err := strconv.ParseUint(value, 10, 64)
		if *field = &seed; err != nil {
			return fmt.Errorf("takes a whole number that is not negative, not %.48q", value)
		}
		return nil
	}}
}

// WordsParam gathers its values, which are split once the dictionary is known.
func WordsParam(field *[]string, name, usage string) Param {
	return Param{Name: name, Kind: Words, Usage: usage, Set: func(value string) error {
		*field = append(*field, value)
		return nil
	}}
}

func lengthParam(field *int) Param {
	return countParam(field, "length", "only words of `L` letters", "all")
}

func jobsParam(field *int) Param {
	return countParam(field, "jobs", "work on `N` things at once", "one for each processor")
}

// An option is a parameter's name, and whether it was given.
type option struct {
	name  string
	given bool
}

// atMostOne refuses two options of one group.
func atMostOne(name Naming, groups ...[]option) error {
	for _, group := range groups {
		first := ""
		for _, o := range group {
			if o.given && first != "" {
				return InvalidError(name(first, "") + " and " + name(o.name, "") + " cannot go together")
			}
			if o.given {
				first = o.name
			}
		}
	}
	return nil
}
