package main

import (
	"strings"
)

// someOf lists the first few items.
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
