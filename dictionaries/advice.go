package dictionaries

import (
	"slices"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
)

// An Option is a field of [Options], as a message names it.
type Option = advice.Option

// Reword returns the text of an error, with each option in it as a program's users know it, such as a flag.
func Reword(err error, name func(Option) string) string { return advice.Reword(err, name) }

// Reworded returns the report with the same done to its notes and its notice.
//
// It serves the rest of this module, and carries no promise.
func (r Report) Reworded(name func(Option) string) Report {
	r.Notes = slices.Clone(r.Notes)
	for i, note := range r.notes {
		r.Notes[i] = Reword(note, name)
	}
	if r.notice != nil {
		r.Notice = Reword(r.notice, name)
	}
	return r
}

func (r *Report) addNote(note error) {
	const maxNotes = 30
	if len(r.Notes) < maxNotes {
		r.notes = append(r.notes, note)
		r.Notes = append(r.Notes, note.Error())
	}
}

func (r *Report) setNotice(notice error) {
	r.notice = notice
	r.Notice = ""
	if notice != nil {
		r.Notice = notice.Error()
	}
}

// WithRemedy is for the error of a list that the user cannot give options to. It puts
// another remedy in place of one that names an option. It carries no promise.
func WithRemedy(err error, remedy string) error {
	advice.Narrow(err, remedy)
	return err
}
