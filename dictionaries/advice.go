package dictionaries

import (
	"github.com/wordladder/wordladder/dictionaries/internal/advice"
)

// An Option is a field of [Options], as a message names it.
type Option = advice.Option

// Reword returns the text of an error, with each option in it as a program's users know it, such as a flag.
func Reword(err error, name func(Option) string) string { return advice.Reword(err, name) }

// WithRemedy is for the error of a list that the user cannot give options to. It puts
// another remedy in place of one that names an option. It carries no promise.
func WithRemedy(err error, remedy string) error {
	advice.Narrow(err, remedy)
	return err
}
