package spelling

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
	"github.com/wordladder/wordladder/dictionaries/internal/phonetic"
)

// HasForms reports whether the rules can make a word's form differ from its spelling.
func (r Rules) HasForms() bool {
	return r.Sounds || r.Jamo || r.SameLetters != "" || r.IgnoreAccents || r.Digraphs != ""
}

// WithoutForms returns only the rules that make a spelling, as for a list that just names words.
func (r Rules) WithoutForms() Rules {
	spellingOnly := Rules{
		Lang:            r.Lang,
		StripAccents:    r.StripAccents,
		Allow:           r.Allow,
		SkipCapitalized: r.SkipCapitalized,
	}
	if r.StripAccents {
		spellingOnly.KeepLetters = r.KeepLetters
	}
	return spellingOnly
}

// Form returns the letters that are compared, given those of a spelling or the
// phonemes of a pronunciation. An empty letter, which is a wildcard, stays as it is.
//
// It may overwrite letters and their spare capacity. With enough of that it allocates nothing.
func (s *Speller) Form(letters []string) []string { return s.form(letters, nil) }

// form deletes the rules that it uses from idle.
func (s *Speller) form(letters []string, idle ruleSet) []string {
	if s.rules.Jamo {
		letters = appendJamo(spareOf(letters), letters)
	}
	for _, rule := range s.marks {
		letters = appendWithMarkRule(spareOf(letters), letters, rule, idle)
	}
	if s.sameLetters != nil {
		letters = s.sameLetters.appendRewritten(spareOf(letters), letters, idle)
	}
	if s.rules.IgnoreAccents {
		for i, letter := range letters {
			letters[i] = cmp.Or(s.withoutAccents(letter), letter) // a phoneme may be nothing but a mark
		}
	}
	if s.rules.IgnoreTones {
		if slices.ContainsFunc(letters, phonetic.IsTone) {
			delete(idle, advice.IgnoreTones)
		}
		letters = slices.DeleteFunc(letters, phonetic.IsTone)
	}
	if s.digraphs != nil {
		letters = s.digraphs.appendRewritten(spareOf(letters), letters, idle)
	}
	return letters
}

// IdleRules returns the rules that match none of some words, each of which is given as its letters.
func (s *Speller) IdleRules(words iter.Seq[[]string]) []advice.Option {
	idle := ruleSet{}
	for _, rule := range slices.Concat(s.marks, slices.Collect(s.sameLetters.all), slices.Collect(s.digraphs.all)) {
		idle[rule.given] = true
	}
	if s.rules.IgnoreTones {
		idle[advice.IgnoreTones] = true
	}
	kept := slices.DeleteFunc(slices.Clone(s.keep), func(letter string) bool { return letter == "," })
	for letters := range words {
		if len(idle)+len(kept) == 0 {
			break
		}
		kept = slices.DeleteFunc(kept, func(letter string) bool { return slices.Contains(letters, letter) })
		s.form(letters, idle)
	}
	byValue := func(a, b advice.Option) int { return strings.Compare(a.Value, b.Value) }
	rules := slices.SortedFunc(maps.Keys(idle), byValue)
	for _, letter := range kept {
		rules = append(rules, advice.KeepLetters.Set(letter))
	}
	return rules
}

func spareOf(letters []string) []string { return letters[len(letters):] }

// JoinedLetters returns the letters of several clusters that the rules make of a spelling, in code-point order.
// They are the digraphs, and what the rules for marks give.
func (s *Speller) JoinedLetters() []string {
	var joined []string
	for rule := range s.digraphs.all {
		joined = append(joined, rule.to...)
	}
	for _, rule := range s.marks {
		for _, letter := range s.Form(slices.Clone(rule.from)) {
			if Count(letter) > 1 {
				joined = append(joined, letter)
			}
		}
	}
	slices.Sort(joined)
	return slices.Compact(joined)
}

// hasOverlongForm reports whether a word of so many letters has too many in its form.
func (s *Speller) hasOverlongForm(word string, letters int) bool {
	return letters*s.mostGrowth > MaxLetters && len(s.Form(Split(word))) > MaxLetters
}

// setFormRules checks the rules that make forms, and prepares them in the order in which they apply.
func (s *Speller) setFormRules() error {
	rules := s.rules
	if rules.IgnoreAccents && rules.StripAccents {
		return advice.Errorf("%v shows accents and %v drops them; choose one",
			advice.IgnoreAccents, advice.StripAccents)
	}
	if rules.HasForms() && strings.ContainsFunc(rules.Allow, func(r rune) bool { return unicode.Is(unicode.Co, r) }) {
		return errors.New("cannot allow a private-use character with these rules: the index uses those for its letters")
	}
	if rules.IgnoreTones && !rules.Sounds {
		return advice.Errorf("%v has a meaning only with %v", advice.IgnoreTones, advice.Sounds)
	}
	// Each side of a rule is read by the rules before it, and by none after.
	s.rules.IgnoreAccents = false
	s.rules.IgnoreTones = false
	sameLetters, err := s.parseSameLetters()
	if err != nil {
		return advice.Errorf("%v: %w", advice.SameLetters, err)
	}
	s.sameLetters = newRewriter(sameLetters)
	s.rules.IgnoreAccents = rules.IgnoreAccents
	s.rules.IgnoreTones = rules.IgnoreTones
	digraphs, err := s.parseDigraphs()
	if err != nil {
		return advice.Errorf("%v: %w", advice.Digraphs, err)
	}
	s.digraphs = newRewriter(digraphs)

	if !rules.Sounds {
		s.mostGrowth = mostGrowth(rules.Jamo, sameLetters) * (1 + len(s.marks))
	}
	return nil
}

// mostGrowth returns the most letters of a form that one letter of a spelling can give.
func mostGrowth(jamo bool, rewrites []rewrite) int {
	growth := 1
	for _, rule := range rewrites {
		growth = max(growth, len(rule.to))
	}
	if jamo {
		growth *= 3
	}
	return growth
}

// mostRules bounds each list of rules, since every letter of every word may be tried against them.
const mostRules = 1000

func splitRules(list string) ([]string, error) {
	if list == "" {
		return nil, nil
	}
	rules := strings.Split(list, ",")
	if len(rules) > mostRules {
		return nil, fmt.Errorf("it has more rules than the limit of %d", mostRules)
	}
	return rules, nil
}

func (s *Speller) parseSameLetters() ([]rewrite, error) {
	rules, err := splitRules(s.rules.SameLetters)
	if err != nil {
		return nil, err
	}
	var rewrites []rewrite
	for _, rule := range rules {
		left, right, found := strings.Cut(rule, "=")
		if !found {
			return nil, fmt.Errorf("%.48q is not a rule such as ς=σ", rule)
		}
		given := advice.SameLetters.Set(rule)
		left, right = strings.TrimSpace(left), strings.TrimSpace(right)
		if !s.rules.Sounds && isMarkRule(left, right) {
			if slices.ContainsFunc(s.marks, func(other rewrite) bool { return other.from[0] == right }) {
				return nil, fmt.Errorf("in %.48q, the right is a mark that an earlier rule replaces", rule)
			}
			s.marks = append(s.marks, rewrite{from: []string{left}, to: []string{right}, given: given})
			continue
		}
		from, fromErr := s.lettersOfRule(left, true)
		to, toErr := s.lettersOfRule(right, true)
		if err := cmp.Or(fromErr, toErr); err != nil {
			return nil, fmt.Errorf("in %.48q, %w", rule, err)
		}
		contradicts := func(other rewrite) bool { return slices.Equal(other.from, from) && !slices.Equal(other.to, to) }
		if slices.ContainsFunc(rewrites, contradicts) {
			return nil, fmt.Errorf("%.48q is on the left of two rules", left)
		}
		rewrites = append(rewrites, rewrite{from: from, to: to, given: given})
	}
	return followChains(rewrites)
}

// followChains makes a=b and b=c into a=c and b=c, so that one pass applies both.
func followChains(rewrites []rewrite) ([]rewrite, error) {
	r := newRewriter(rewrites)
	followed := slices.Clone(rewrites)
	for i := range followed {
		rule := &followed[i]
		for passes := 0; r.matchesAnywhere(rule.to); passes++ {
			if passes > len(rewrites) || len(rule.to) > MaxLetters {
				return nil, fmt.Errorf("the rule for %.48q leads round in a cycle", strings.Join(rule.from, ""))
			}
			rule.to = r.appendRewritten(nil, rule.to, nil)
		}
	}
	return followed, nil
}

func (s *Speller) parseDigraphs() ([]rewrite, error) {
	rules, err := splitRules(s.rules.Digraphs)
	if err != nil {
		return nil, err
	}
	var rewrites []rewrite
	for _, rule := range rules {
		letters, err := s.lettersOfRule(rule, strings.Contains(strings.TrimSpace(rule), " "))
		if err != nil {
			return nil, fmt.Errorf("in %.48q, %w", s.rules.Digraphs, err)
		}
		if len(letters) < 2 {
			return nil, fmt.Errorf("%.48q is one letter already", rule)
		}
		name := strings.Join(letters, "")
		rewrites = append(rewrites, rewrite{from: letters, to: []string{name}, given: advice.Digraphs.Set(rule)})
	}
	return rewrites, nil
}

var errEmptySide = errors.New("a part is empty")

// lettersOfRule returns the letters of one side of a rule. For phonemes, spaced is as for [phonetic.Split].
func (s *Speller) lettersOfRule(text string, spaced bool) ([]string, error) {
	text = strings.TrimSpace(text)
	if s.rules.Sounds {
		phonemes := phonetic.Split(text, spaced)
		if len(phonemes) == 0 {
			return nil, errEmptySide
		}
		return s.Form(phonemes), nil
	}
	word, _, err := s.Word(text)
	switch {
	case errors.Is(err, ErrEmpty):
		return nil, errEmptySide
	case errors.Is(err, ErrCharacter):
		return nil, advice.Errorf("%.48q has %w; %v can make it one", text, err, advice.Allow)
	case err != nil:
		return nil, fmt.Errorf("%.48q is %w", text, err)
	}
	return s.Form(Split(word)), nil
}

// Unit returns what a message calls one letter of a form.
func (r Rules) Unit() string {
	switch {
	case r.Sounds:
		return "sound"
	case r.Jamo:
		return "jamo"
	default:
		return "letter"
	}
}

// Units returns a number of those, such as "3 sounds". The number may be in words, or be a range.
func (r Rules) Units(number string) string {
	if number == "1" || number == "one" || r.Unit() == "jamo" {
		return number + " " + r.Unit()
	}
	return number + " " + r.Unit() + "s"
}
