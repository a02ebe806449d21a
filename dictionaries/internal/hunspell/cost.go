package hunspell

// A Cost is what it takes to expand stems. Each stem counts as a form, and so does each repeat of a form.
type Cost struct {
	Forms int
	// Bytes is the size of the forms, before or after conversion, whichever is larger.
	Bytes int
	// LongBytes is the part of that in forms of more than [LongForm] bytes.
	LongBytes int
	// IdleSteps is the work beyond what the forms themselves may take, which is
	// stepsPerForm each. To try one rule on a word is a step, or a few if it fits.
	IdleSteps int
}

const (
	// LongForm is a size in bytes that few words of any language pass.
	LongForm = 100
	// stepsPerForm covers the rules that real dictionaries try for each one that fits.
	stepsPerForm = 50
	// stepsToJoin is what it costs to put an affix on a word that it fits.
	stepsToJoin = 5
	// bytesPerStep is how many bytes count as a step to copy or to compare.
	bytesPerStep = 32
	// charsPerStep is how many characters of a condition count as a step to match.
	charsPerStep = 4
)

// Add adds another cost to c.
func (c *Cost) Add(other Cost) {
	c.Forms += other.Forms
	c.Bytes += other.Bytes
	c.LongBytes += other.LongBytes
	c.IdleSteps += other.IdleSteps
}

// Measure returns what it costs to make and write the word forms of a stem. It
// keeps none of them, and stops soon after any part of the cost passes the limit.
func (f *AffixFile) Measure(s Stem, limit Cost) Cost {
	var cost Cost
	e := expansion{AffixFile: f, stem: s, maxSteps: limit.IdleSteps}
	e.yield = func(form Form) bool {
		size := form.size()
		steps := 0
		if f.output.next != nil {
			var written string
			written, steps = f.output.convert(form.Text())
			size = max(size, len(written))
		}
		cost.Forms++
		cost.Bytes += size
		if size > LongForm {
			cost.LongBytes += size
		}
		isInLimit := cost.Forms <= limit.Forms && cost.Bytes <= limit.Bytes && cost.LongBytes <= limit.LongBytes
		return e.spend(steps-stepsPerForm) && isInLimit
	}
	if e.yield(s.Bare()) {
		e.run()
	}
	cost.IdleSteps = max(e.steps, 0)
	return cost
}
