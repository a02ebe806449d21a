package dictionaries

import "context"

// Entries returns the text that stands where a word should, for each row of a list and in its
// order. Repeats stay, and so does text that is no word, unless [Options.Strict] refuses it.
//
// It is for lists of stimuli, so a column headed "stimulus", "target" or "item" is found by that name.
// The report says how the list was read, and what in it is no row, such as a line that
// [Options.Extract] does not match.
//
// Where the rules ask for sounds the list needs no pronunciations, but a row may be one, such as "/B L IH K/".
func Entries(ctx context.Context, options Options, source Source) ([]string, Report, error) {
	options.CountColumn = NoColumn
	c, err := newCollector(options)
	if err != nil {
		return nil, Report{}, err
	}
	c.keepsTexts = true
	if err := c.readOne(ctx, source); err != nil {
		return nil, Report{}, err
	}
	var texts []string
	for _, chunk := range c.current().chunks {
		texts = append(texts, chunk.texts...)
	}
	return texts, c.current().report, nil
}
