package hunspell

import "strings"

// A Stem is one line of a .dic file.
type Stem struct {
	// Text lacks the characters that the affix file ignores.
	Text  string
	Line  int
	flags flags
}

// Stem reads an entry such as "cat/SM po:noun", from the given line of what [DecodeStems] returned.
func (f *AffixFile) Stem(entry string, line int) Stem {
	text, flagText := splitEntry(entry)
	text = strings.TrimSpace(strings.ReplaceAll(text, `\/`, "/"))
	return Stem{Text: f.withoutIgnored(text), Line: line, flags: f.syntax.parse(restoreBytes(flagText))}
}

// splitEntry returns the text that an entry starts with, and the flags after its slash. It drops any notes.
func splitEntry(entry string) (text, flagText string) {
	entry, _, _ = strings.Cut(entry, "\t")
	text, flagText = cutFlags(entry)
	// A note such as " po:noun" may follow a stem that has no flags.
	if colon := strings.IndexByte(text, ':'); colon > 3 && text[colon-3] == ' ' {
		return text[:colon-3], ""
	}
	flagText, _, _ = strings.Cut(flagText, " ")
	return text, flagText
}

// cutFlags splits an entry at the first slash that neither starts it nor is escaped, as in \/.
func cutFlags(entry string) (before, after string) {
	for i := 1; i < len(entry); i++ {
		if entry[i] == '/' && entry[i-1] != '\\' {
			return entry[:i], entry[i+1:]
		}
	}
	return entry, ""
}

// IsForbidden reports whether a stem is listed so that it, and its word forms, are rejected.
func (f *AffixFile) IsForbidden(s Stem) bool {
	return s.flags.has(f.forbidden) || f.hasForbiddenWarning(s)
}

func (f *AffixFile) hasForbiddenWarning(s Stem) bool { return f.forbidsWarned && s.flags.has(f.warn) }

// IsBound reports whether a stem is a word only with an affix, or in a compound.
func (f *AffixFile) IsBound(s Stem) bool {
	return s.flags.has(f.needAffix) || s.flags.has(f.onlyInCompound)
}

// Bare returns the stem as a word form that has no affix.
func (s Stem) Bare() Form { return Form{Body: s.Text, origin: origin{line: s.Line}} }
