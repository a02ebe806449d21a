package answer

import (
	"github.com/wordladder/wordladder/cmd/internal/param"
)

// A Request is one question, with its parameters as fields. It serves one call.
type Request interface {
	// Params returns the parameters, bound to this request's fields.
	Params() []param.Param
	// Validate returns a [param.InvalidError] for parameters that cannot go together.
	Validate(param.Naming) error
}

// A Reply is an answer, which may be "no".
type Reply interface {
	WriteJSON(JSON) error
}

// noConflicts is embedded by requests whose parameters can all go together.
type noConflicts struct{}

// Validate has nothing to refuse.
func (noConflicts) Validate(param.Naming) error { return nil }

// noParams is embedded by requests that have no parameters.
type noParams struct{ noConflicts }

// Params returns none.
func (noParams) Params() []param.Param { return nil }
