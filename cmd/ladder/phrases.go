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

// forShell quotes a file's name, if it needs that, for a command that the user may paste.
func forShell(path string) string {
	if !strings.ContainsAny(path, " \t'\"$&;|<>()*?[]{}#!`") {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
