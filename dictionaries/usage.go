package dictionaries

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/words"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A usage counts the ways in which a text uses one word.
type usage struct {
	all, capitalized, beforeStop int
	// These count only those that are capitalised.
	withinSentence, afterArticle int
}

func (u *usage) add(other usage) {
	u.all += other.all
	u.capitalized += other.capitalized
	u.beforeStop += other.beforeStop
	u.withinSentence += other.withinSentence
	u.afterArticle += other.afterArticle
}

// isOfName reports whether the word is used as a name or an abbreviation is, nine times in ten.
func (u *usage) isOfName() bool {
	const fewestStops = 3
	isUsual := func(count int) bool { return 10*count >= 9*u.all }
	isName := u.withinSentence > 0 && isUsual(u.capitalized) && isUsual(u.all-u.afterArticle)
	return isName || u.beforeStop >= fewestStops && isUsual(u.beforeStop)
}

// germanArticles tell a noun from a name, where both have a capital. Some only do the work of one.
const germanArticles = "der die das den dem des ein eine einen einem einer eines kein keine keinen keinem keiner " +
	"mein meine meinen meinem dein deine seine seinen seinem seiner ihre ihren ihrem ihrer unser unsere " +
	"dieser diese dieses diesem diesen jede jeder jedes jeden alle viel viele etwas am im ins vom zum zur beim"

// A token is one way in which a text writes a word, with what has been counted of it so far.
type token struct {
	usage
	// total is nil if it is not listed.
	total                    *usage
	isCapitalized, isArticle bool
}

// A counter counts on one processor. It remembers tokens, so that few need spelling or a lock.
type counter struct {
	find   func(text string) *usage
	totals *sync.Mutex
	tokens map[string]*token
}

func (c *counter) count(text string) {
	// sinceArticle counts the words since one, of which the first may be an adjective.
	const noArticle = 2
	sinceArticle := noArticle
	isWithinSentence := false
	for segments := words.FromString(text); segments.Next(); {
		segment := segments.Value()
		if first, _ := utf8.DecodeRuneInString(segment); !unicode.IsLetter(first) {
			// A dash comes before the author of a saying.
			isWithinSentence = isWithinSentence && (first == ' ' || first == ',') || unicode.Is(unicode.Dash, first)
			continue
		}
		t := c.tokenOf(segment)
		t.all++
		if strings.HasPrefix(text[segments.End():], ".") {
			t.beforeStop++
		}
		if t.isCapitalized {
			t.countCapital(isWithinSentence, sinceArticle < noArticle)
			sinceArticle = noArticle
		}
		sinceArticle++
		if t.isArticle {
			sinceArticle = 0
		}
		isWithinSentence = true
	}
}

func (t *token) countCapital(isWithinSentence, isAfterArticle bool) {
	t.capitalized++
	if isWithinSentence {
		t.withinSentence++
	}
	if isAfterArticle {
		t.afterArticle++
	}
}

func (c *counter) tokenOf(segment string) *token {
	const mostTokens = 1 << 16
	if known := c.tokens[segment]; known != nil {
		return known
	}
	if len(c.tokens) == mostTokens {
		c.flush()
	}
	word := segment
	total := c.find(word)
	if at := strings.LastIndexAny(word, "'’"); total == nil && at >= 0 { // as in l'eau
		word = strings.TrimLeft(word[at:], "'’")
		total = c.find(word)
	}
	t := &token{total: total, isCapitalized: spelling.IsCapitalized(word), isArticle: isGermanArticle(word)}
	// No word is this long, and such a token is not worth its memory.
	if len(segment) <= spelling.MaxLetters || total != nil {
		c.tokens[strings.Clone(segment)] = t
	}
	return t
}

func isGermanArticle(word string) bool {
	for article := range strings.FieldsSeq(germanArticles) {
		if strings.EqualFold(word, article) {
			return true
		}
	}
	return false
}

// flush adds the tokens to their words' totals, and forgets them.
func (c *counter) flush() {
	c.totals.Lock()
	defer c.totals.Unlock()
	for _, t := range c.tokens {
		if t.total != nil {
			t.total.add(t.usage)
		}
	}
	clear(c.tokens)
}
