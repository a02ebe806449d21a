package answer

import (
	"context"
	"encoding/json"
	"io"
	"iter"
)

// A Request is one question, with its parameters as fields.
type Request interface {
	Params() []Param
	// Validate returns an [InvalidError] for parameters that cannot go together.
	Validate(Naming) error
}

// always is embedded by requests that are always valid. It has no parameters.
type always struct{}

// Params returns none.
func (always) Params() []Param { return nil }

// Validate has nothing to refuse.
func (always) Validate(Naming) error { return nil }

// A Question is a Request whose answer is a Reply of one type.
type Question[R Reply] interface {
	Request
	Answer(context.Context, *Dictionary) (R, error)
}

// A Reply is an answer, which may be "no".
type Reply interface {
	Remark() Remarks
	WriteJSON(*JSON) error
}

// Remarks are what a person should be told beside an answer. They are no part of its JSON.
type Remarks struct {
	Warnings []string `json:"-"`
	// IsNo is set if the answer is "no". Why is then the reason, unless the answer itself gives that.
	IsNo bool   `json:"-"`
	Why  string `json:"-"`
}

// Remark returns the remarks of the reply that embeds them.
func (r Remarks) Remark() Remarks { return r }

func (r *Remarks) warn(text string) { r.Warnings = append(r.Warnings, text) }

func (r *Remarks) sayNo(why string) { r.IsNo, r.Why = true, why }

// JSON writes replies. A stream of values is one a line, or else one array.
type JSON struct {
	Writer  io.Writer
	AsArray bool
}

// WriteValue writes one line of JSON.
func WriteValue[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func writeStream[T any](j *JSON, values iter.Seq[T]) (err error) {
	punctuate := func(text string) {
		if j.AsArray && err == nil {
			_, err = io.WriteString(j.Writer, text)
		}
	}
	punctuate("[")
	separator := ""
	for value := range values {
		if punctuate(separator); err == nil {
			separator, err = ",", WriteValue(j.Writer, value)
		}
		if err != nil {
			return err
		}
	}
	punctuate("]\n")
	return err
}

// mapped yields what convert makes of each item.
func mapped[A, B any](items iter.Seq[A], convert func(A) B) iter.Seq[B] {
	return func(yield func(B) bool) { items(func(item A) bool { return yield(convert(item)) }) }
}

// orNull is a number that JSON gives as null unless it is known.
func orNull(number int, known bool) *int {
	if !known {
		return nil
	}
	return &number
}
