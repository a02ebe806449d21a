package spelling

import "slices"

// A rewrite replaces some consecutive letters with others.
type rewrite struct{ from, to []string }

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

// appendRewritten appends the letters after one pass of the rewrites.
func (r *rewriter) appendRewritten(rewritten, letters []string) []string {
	for len(letters) > 0 {
		if rule := r.match(letters); rule != nil {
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
