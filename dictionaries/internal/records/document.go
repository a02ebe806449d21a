package records

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A document is a text, with the facts about its lines that all the layouts share.
type document struct {
	Options
	// text has only line feeds for line ends.
	text string
	// sampleText is the top of the text, and then runs of lines from all through it.
	sampleText string
	// lines are the sample's rows, as whole lines.
	lines []string
	// lastTitle is the number of the last line of the title, or 0.
	lastTitle int
	// isMarked is set if the lines are numbered or bulleted.
	isMarked bool
	// named is the separator that a line such as "sep=;" names, or 0.
	named rune
	// headerLine is that line, or the count of a Hunspell dictionary.
	headerLine int
}

func newDocument(text string, options Options, hasTitles bool) *document {
	for _, lineEnd := range []string{"\r\n", "\r", "\u0085", "\u2028", "\u2029"} {
		text = strings.ReplaceAll(text, lineEnd, "\n")
	}
	d := &document{Options: options, text: text}
	d.sampleText = withShortLines(sampleOf(text, options.SkipLines))
	d.findNamedSeparator(rowsOf(d.sample(wholeLine)))
	if hasTitles {
		d.lastTitle = lastTitleOf(d.sample(wholeLine))
	}
	d.isMarked = Most(textsOf(d.sample(wholeLine)), func(line string) bool { return withoutMarker(line) != line })
	d.lines = textsOf(d.sample(wholeLine))
	return d
}

func (d *document) findNamedSeparator(rows []Record) {
	if len(rows) == 0 {
		return
	}
	rest, isNamed := strings.CutPrefix(strings.Trim(rows[0].Text, `"`), "sep=")
	if !isNamed {
		return
	}
	separator, _ := utf8.DecodeRuneInString(cmp.Or(rest, "\t")) // a tab has been trimmed
	d.named = separator
	d.headerLine = rows[0].Line
}

// sampleOf returns whole lines, so that a list is judged by all of it and not by its top.
func sampleOf(text string, skipped int) string {
	const (
		topLines    = 100
		runs        = 64
		linesPerRun = 8
	)
	top, rest := cutLines(text, skipped+topLines)
	if len(rest) < 1<<15 {
		return text
	}
	pieces := []string{top}
	for run := range runs {
		_, share := cutLines(rest[run*len(rest)/runs:(run+1)*len(rest)/runs], 1)
		lines, _ := cutLines(share[:strings.LastIndexByte(share, '\n')+1], linesPerRun)
		pieces = append(pieces, lines)
	}
	return strings.Join(pieces, "")
}

// withShortLines cuts off the ends of very long lines, which would say no more than their starts.
func withShortLines(text string) string {
	const mostBytes = 16 << 10
	var short strings.Builder
	for line := range strings.Lines(text) {
		if len(line) > mostBytes {
			line = line[:mostBytes] + "\n"
		}
		short.WriteString(line)
	}
	return short.String()
}

// cutLines cuts text after so many lines.
func cutLines(text string, count int) (before, after string) {
	after = text
	for ; count > 0 && after != ""; count-- {
		_, after, _ = strings.Cut(after, "\n")
	}
	return text[:len(text)-len(after)], after
}

// sample returns the records of the sample under one way of splitting lines.
func (d *document) sample(split splitter) []Record {
	var sample []Record
	for record := range d.scan(d.sampleText, 0, split) {
		if record.Kind != SkippedLine {
			sample = append(sample, record.clone())
		}
	}
	return sample
}

// rowsOf returns the records that are rows. If there is at most a header, those that may be rows count too.
func rowsOf(records []Record) []Record {
	rows := slices.DeleteFunc(slices.Clone(records), func(r Record) bool { return r.Kind != Row })
	if len(rows) > 1 {
		return rows
	}
	return slices.DeleteFunc(slices.Clone(records), func(r Record) bool {
		isBelowHeader := len(rows) == 0 || r.Line > rows[0].Line
		mayBeRow := r.MayBeRow() && isBelowHeader && strings.ContainsAny(r.Text, "\t,;| ")
		return r.Kind != Row && !mayBeRow
	})
}

func textsOf(records []Record) []string {
	var texts []string
	for _, row := range rowsOf(records) {
		texts = append(texts, row.Text)
	}
	return texts
}

func (d *document) firstLine() string {
	if len(d.lines) == 0 {
		return ""
	}
	return d.lines[0]
}

func (d *document) isLetter(sign rune) bool { return strings.ContainsRune(d.Letters, sign) }

// isWord reports whether text is one run of letters. The rules of spelling may still refuse it.
func (d *document) isWord(text string) bool {
	isOther := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) && !d.isLetter(r) }
	return text != "" && !strings.ContainsFunc(strings.NewReplacer("'", "", "’", "", "-", "").Replace(text), isOther)
}

func hasSpace(text string) bool { return strings.ContainsFunc(text, unicode.IsSpace) }

// withoutMarker cuts off a line's number, as in "12." or "12)", or its bullet.
func withoutMarker(line string) string {
	rest := strings.TrimLeft(line, "0123456789")
	if len(rest) < len(line) && len(rest) > 1 && (rest[0] == '.' || rest[0] == ')') {
		if isFraction := rest[1] >= '0' && rest[1] <= '9'; !isFraction {
			return strings.TrimSpace(rest[1:])
		}
	}
	for _, bullet := range []string{"- ", "* ", "+ ", "• ", "•\t"} {
		if rest, isBulleted := strings.CutPrefix(line, bullet); isBulleted {
			return strings.TrimSpace(rest)
		}
	}
	return line
}
