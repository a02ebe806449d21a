// Package dot holds what the writers of Graphviz's DOT language share.
package dot

import "strings"

// Quote returns a word as a DOT name whose label is that word. Unquoted, node
// and edge would be keywords.
func Quote(word string) string {
	word = strings.ReplaceAll(word, `\`, `\\`)
	word = strings.ReplaceAll(word, `"`, `\"`)
	if strings.Contains(word, ";") {
		word = strings.ReplaceAll(word, "&", "&amp;") // Graphviz expands entities in labels
	}
	return `"` + word + `"`
}

// Declare returns the statement for a word's node, without its semicolon.
// Graphviz takes a name that starts with % as its own, so that needs a label.
func Declare(word string) string {
	if strings.HasPrefix(word, "%") {
		return Quote(word) + " [label=" + Quote(word) + "]"
	}
	return Quote(word)
}
