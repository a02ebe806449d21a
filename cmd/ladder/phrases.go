package main

import (
	"path/filepath"
	"strconv"
	"strings"
	"unicode"
)

// didYouMean returns a suggestion to add to a message.
func didYouMean(suggestion string) string { return "; did you mean " + suggestion + "?" }

// someOf returns the first few items, separated by commas.
func someOf(items []string, most int) string {
	if len(items) > most {
		return strings.Join(items[:most], ", ") + ", …"
	}
	return strings.Join(items, ", ")
}

// forShell returns text as it would be typed in a command.
func forShell(typed string) string {
	hasBackslash := strings.Contains(typed, `\`) && filepath.Separator != '\\'
	switch {
	case strings.ContainsFunc(typed, func(r rune) bool { return !unicode.IsGraphic(r) }):
		escaped := strconv.QuoteToGraphic(typed)
		return "$'" + strings.ReplaceAll(escaped[1:len(escaped)-1], "'", `\'`) + "'"
	case !strings.ContainsAny(typed, " '\"$&;|<>()*?[]{}#!`~") && !hasBackslash:
		return typed
	case strings.Contains(typed, "'") && !strings.ContainsAny(typed, "\"$!`\\"):
		return `"` + typed + `"`
	default:
		return "'" + strings.ReplaceAll(typed, "'", `'\''`) + "'"
	}
}
