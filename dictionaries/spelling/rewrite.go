package spelling

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
)

// A rewrite replaces some consecutive letters with others.
type rewrite struct {
	from, to []string
	// given is the rule as the user wrote it.
	given advice.Option
}

// A ruleSet may be nil.
type ruleSet map[advice.Option]bool

// A rewriter applies rewrites from left to right. Where several match, the longest wins.
type rewriter struct {
	// byFirstByte lets most letters pass with one look. Each list has its longest rewrite first.
	byFirstByte [256][]rewrite
}

// newRewriter returns nil if there are no rewrites.
func newRewriter(rewrites []rewrite) *rewriter {
	if len(rewrites) == 0 {
		return nil
	}
	rewrites = slices.Clone(rewrites)
	slices.SortStableFunc(rewrites, func(a, b rewrite) int { return len(b.from) - len(a.from) })
	r := new(rewriter)
	for _, rule := range rewrites {
		first := rule.from[0][0]
		r.byFirstByte[first] = append(r.byFirstByte[first], rule)
	}
	return r
}

// appendRewritten appends the letters after one pass of the rewrites. It deletes those that it uses from idle.
func (r *rewriter) appendRewritten(rewritten, letters []string, idle ruleSet) []string {
	for len(letters) > 0 {
		if rule := r.match(letters); rule != nil {
			delete(idle, rule.given)
			rewritten = append(rewritten, rule.to...)
			letters = letters[len(rule.from):]
		} else {
			rewritten = append(rewritten, letters[0])
			letters = letters[1:]
		}
	}
	return rewritten
}

// match returns the longest rewrite that applies at the start of some letters, or nil.
func (r *rewriter) match(letters []string) *rewrite {
	if letters[0] == "" { // a wildcard
		return nil
	}
	candidates := r.byFirstByte[letters[0][0]]
	for i := range candidates {
		from := candidates[i].from
		if len(from) <= len(letters) && slices.Equal(from, letters[:len(from)]) {
			return &candidates[i]
		}
	}
	return nil
}

func (r *rewriter) matchesAnywhere(letters []string) bool {
	for i := range letters {
		if r.match(letters[i:]) != nil {
			return true
		}
	}
	return false
}

// all yields every rewrite. A nil rewriter has none.
func (r *rewriter) all(yield func(rewrite) bool) {
	if r == nil {
		return
	}
	for _, rules := range r.byFirstByte {
		for _, rule := range rules {
			if !yield(rule) {
				return
			}
		}
	}
}

// isMarkRule reports whether a rule is for a mark, which is only a part of a letter, and gives one.
func isMarkRule(left, right string) bool {
	first, _ := utf8.DecodeRuneInString(right)
	isOther := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) }
	return left != "" && Count("a"+left) == 1 && unicode.IsMark(first) && !strings.ContainsFunc(left+right, isOther)
}

// makesLetter reports whether a rule for a mark gives more than marks, as that for the ำ of Thai does.
func (r rewrite) makesLetter() bool { return Count("a"+r.to[0]) > 1 }

// appendWithMarkRule replaces a mark within its letter. If the rule makes a letter,
// that stands on its own, whichever side of the rule it is written as.
func appendWithMarkRule(rewritten, letters []string, rule rewrite, idle ruleSet) []string {
	left, right := rule.from[0], rule.to[0]
	if !rule.makesLetter() {
		for _, letter := range letters {
			if strings.Contains(letter, left) {
				delete(idle, rule.given)
			}
			rewritten = append(rewritten, strings.ReplaceAll(letter, left, right))
		}
		return rewritten
	}
	for i := 0; i < len(letters); i++ {
		base, hasMark := strings.CutSuffix(letters[i], left)
		if !hasMark && i+1 < len(letters) && strings.HasSuffix(letters[i]+letters[i+1], right) &&
			len(letters[i+1]) < len(right) {
			base, hasMark = strings.CutSuffix(letters[i]+letters[i+1], right)
			i++
		}
		if base != "" || !hasMark {
			rewritten = append(rewritten, base)
		}
		if hasMark {
			rewritten = append(rewritten, right)
			delete(idle, rule.given)
		}
	}
	return rewritten
}
