package shape

import "strings"

// A lineReader reads a list in which each line stands alone, and so can read any part of it.
type lineReader struct {
	syntax
	text string
	// lastTitle is the last line that holds no entry, and entryOf gives the one entry of any other.
	lastTitle int
	entryOf   func(line) Entry
}

// read adds the entries of some whole lines, given how many lines come before them.
func (r *lineReader) read(p *pass, text string, linesBefore int) {
	for l := range r.contentLines(text, &p.Comments) {
		l.number += linesBefore
		if l.number <= r.lastTitle {
			continue
		}
		entry := r.entryOf(l)
		entry.Line = l.number
		if !p.add(entry) {
			return
		}
	}
}

// A Part is some lines of a list. Different parts may be read at the same time.
type Part struct {
	text        string
	linesBefore int
	pass        pass
}

// Parts cuts the list into parts of about so many bytes. It returns nil if the list must be read from the top.
func (l *Layout) Parts(size int) []*Part {
	if l.lines == nil {
		return nil
	}
	var parts []*Part
	lines := 0
	for rest := l.lines.text; rest != ""; {
		end := len(rest)
		if lineEnd := strings.IndexByte(rest[min(size, end):], '\n'); lineEnd >= 0 {
			end = size + lineEnd + 1
		}
		parts = append(parts, &Part{text: rest[:end], linesBefore: lines, pass: pass{layout: l}})
		lines += strings.Count(rest[:end], "\n")
		rest = rest[end:]
	}
	return parts
}

// AppendEntries reads the part. Call it once.
func (p *Part) AppendEntries(entries []Entry) []Entry {
	p.pass.emit = func(entry Entry) error {
		entries = append(entries, entry)
		return nil
	}
	p.pass.layout.lines.read(&p.pass, p.text, p.linesBefore)
	p.pass.emit = nil
	return entries
}

// Summarize returns what [Layout.Read] would, given all the parts after they have been read.
func (l *Layout) Summarize(parts []*Part) Summary {
	whole := l.newPass()
	for _, part := range parts {
		if whole.shortened == 0 {
			whole.firstShortened = part.pass.firstShortened
		}
		whole.shortened += part.pass.shortened
		whole.Comments += part.pass.Comments
	}
	whole.noteShortened()
	return whole.Summary
}
