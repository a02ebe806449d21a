package main

import "strings"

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
	switch {
	case !strings.ContainsAny(typed, " \t'\"$&;|<>()*?[]{}#!`") && !strings.HasSuffix(typed, `\`):
		return typed
	case strings.Contains(typed, "'") && !strings.ContainsAny(typed, "\"$!`\\"):
		return `"` + typed + `"`
	default:
		return "'" + strings.ReplaceAll(typed, "'", `'\''`) + "'"
	}
}
