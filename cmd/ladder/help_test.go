package main

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestHelpFitsEightyColumns(t *testing.T) {
	t.Parallel()
	help := ladder(t, "--help")
	for _, command := range newApp(&session{}).Commands {
		help += ladder(t, command.Name, "--help")
	}
	for line := range strings.SplitSeq(help, "\n") {
		if utf8.RuneCountInString(line) > 80 {
			t.Errorf("too wide: %s", line)
		}
	}
}
