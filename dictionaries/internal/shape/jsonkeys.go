package shape

import (
	"errors"
	"fmt"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/internal/literal"
)

var errKeysAreFields = errors.New("its keys look like the names of fields; name the one that holds the words " +
	"with --column, or say --column " + keysColumn + " if the keys are the words")

// checkKeysAreWords returns an error unless the members could be those of a dictionary, whose values are alike.
func checkKeysAreWords(members []literal.Value) error {
	var keys, texts []string
	for _, member := range members {
		keys = append(keys, member.Key)
		texts = append(texts, member.Text)
	}
	values := slices.DeleteFunc(slices.Clone(members), func(v literal.Value) bool { return v.Kind() == literal.Null })
	if areFieldNames(keys, texts) || areOfManyKinds(values) {
		return errKeysAreFields
	}
	if len(members) <= maxWrapperKeys && areSections(values) {
		return errKeysAreFields
	}
	if fraction(values, namesAnotherWord) > 0.5 {
		return errKeysOrMember("word")
	}
	return nil
}

// areOfManyKinds reports whether values are of three kinds or more, with none far the commonest.
func areOfManyKinds(values []literal.Value) bool {
	counts := map[literal.Kind]int{}
	commonest := 0
	for _, value := range values {
		counts[value.Kind()]++
		commonest = max(commonest, counts[value.Kind()])
	}
	return len(counts) >= 3 && 3*commonest < 2*len(values)
}

// areSections reports whether a few values are the parts of a document: containers
// beside scalars, objects that hold lists of words, or objects with no key in common.
func areSections(values []literal.Value) bool {
	if !slices.ContainsFunc(values, literal.Value.IsContainer) {
		return false
	}
	if !every(values, literal.Value.IsContainer) {
		return true
	}
	var keys []string
	for _, value := range values {
		if !value.IsObject() {
			continue
		}
		for _, member := range membersAsFields(value) {
			if member.IsContainer() && isOneOf(member.Key, "words", "wordlist") {
				return true
			}
			keys = append(keys, member.Key)
		}
	}
	return len(values) > 1 && distinctFraction(keys) == 1
}

// namesAnotherWord reports whether a member is like "first": {"word": "cat"}, whose key is only a label.
func namesAnotherWord(member literal.Value) bool {
	return slices.ContainsFunc(membersAsFields(member), func(field literal.Value) bool {
		return sameName(field.Key, "word") && field.IsString() && !sameName(field.Scalar(), member.Key)
	})
}

// namedMemberLayout returns the layout of all that the column names, at any depth, or nil if it names nothing.
func (d *detector) namedMemberLayout(description string, values literal.Values) (*Layout, error) {
	var lists, records []literal.Value
	var search func(parent literal.Value, depth int)
	search = func(parent literal.Value, depth int) {
		if depth == maxJSONDepth {
			return
		}
		for member := range parent.Members() {
			switch {
			case !sameName(member.Key, d.Column):
				search(member, depth+1)
			case member.IsContainer():
				lists = append(lists, member)
			default:
				records = append(records, parent)
			}
		}
	}
	for value := range values {
		search(value, 0)
	}
	slices.SortFunc(records, func(a, b literal.Value) int { return a.Offset - b.Offset })
	switch {
	case len(lists) == 0 && len(records) == 0:
		return nil, nil
	case len(lists) == 0:
		return d.recordsLayout(description, recordsOf(slices.Values(records), appendMembers))
	case len(records) > 0:
		return nil, fmt.Errorf("--column %s names both lists and single values; pick the words with --extract",
			d.Column)
	}
	description += " under " + Quote(lists[0].Key)
	d.Column = ""
	if len(lists) == 1 {
		return d.valueLayout(description, lists[0], 0)
	}
	if every(lists, literal.Value.IsObject) {
		return d.keysLayout(description, literal.Flatten(slices.Values(lists)))
	}
	return d.elementsLayout(description, literal.Flatten(slices.Values(lists)))
}
