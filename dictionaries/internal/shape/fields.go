package shape

import (
	"strings"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// fieldNames are common names for the parts of a document, beside those that head a table's columns.
var fieldNames = []string{
	"title", "name", "author", "version", "date", "created", "updated", "published", "language", "lang", "locale",
	"license", "source", "url", "meta", "metadata", "settings", "config", "size", "rows", "cols", "width", "height",
	"tags", "difficulty",
}

// isIdentifier reports whether text is written as programs name things: gamesPlayed or best_streak.
func isIdentifier(text string) bool {
	if text == "" || hasSpace(text) {
		return false
	}
	var previous rune
	for i, r := range text {
		// One small letter before a capital is also how iPod is written.
		isCamelCase := i > 1 && unicode.IsLower(previous) && unicode.IsUpper(r) && unicode.IsLower(rune(text[0]))
		isSnakeCase := previous == '_' && unicode.IsLetter(r)
		if isCamelCase || isSnakeCase {
			return true
		}
		previous = r
	}
	return false
}

// isFieldName reports whether a key is one that a record or a document would have.
func isFieldName(key string) bool {
	return isIdentifier(key) || isOneOf(key, fieldNames...) || isOtherHeading(key)
}

// areFieldNames reports whether some keys are few, and most of them are the names of fields.
// Keys that all have a number are taken for words with their counts, unless they are identifiers.
func areFieldNames(keys, values []string) bool {
	if len(keys) < 2 || len(keys) > maxWrapperKeys {
		return false
	}
	if every(values, number.Is) {
		return fraction(keys, isIdentifier) > 0.5
	}
	return fraction(keys, isFieldName) > 0.5
}

// sameName reports whether a heading or a key is the one that the user named.
func sameName(name, wanted string) bool {
	return strings.EqualFold(spelling.Visible(name), spelling.Visible(wanted))
}
