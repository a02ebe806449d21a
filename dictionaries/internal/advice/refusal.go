package advice

import (
	"errors"
	"slices"
)

// A RefusalError is a reason not to read a file. It keeps its remedy apart, since not every file can be given options.
type RefusalError struct {
	// Line is 0 if the fault is not at one line.
	Line    int
	Problem error
	// Remedy may be nil.
	Remedy error
}

// Refuse returns a RefusalError. Its remedy is made as by [Errorf].
func Refuse(line int, problem error, remedy string, args ...any) error {
	return &RefusalError{Line: line, Problem: problem, Remedy: Errorf(remedy, args...)}
}

func (r *RefusalError) Error() string {
	if r.Remedy == nil {
		return r.Problem.Error()
	}
	return r.Problem.Error() + "; " + r.Remedy.Error()
}

func (r *RefusalError) Unwrap() []error {
	if r.Remedy == nil {
		return []error{r.Problem}
	}
	return []error{r.Problem, r.Remedy}
}

// Narrow gives the refusal in an error another remedy, if its own names an option that cannot be given.
func Narrow(err error, remedy string, available ...Option) {
	refusal, isRefusalError := errors.AsType[*RefusalError](err)
	if !isRefusalError || refusal.Remedy == nil {
		return
	}
	Reword(refusal.Remedy, func(option Option) string {
		if !slices.Contains(available, option.Set("")) {
			refusal.Remedy = errors.New(remedy)
		}
		return option.Name
	})
}
