package text

import "strings"

// SplitKeepingPronunciations returns what split makes of a line, except that
// text between two slashes stays one field, whatever spaces it holds.
func SplitKeepingPronunciations(line string, split func(string) []string) []string {
	var fields []string
	for {
		before, rest, opens := strings.Cut(line, "/")
		inside, after, closes := strings.Cut(rest, "/")
		if !opens || !closes {
			return append(fields, split(line)...)
		}
		fields = append(fields, split(before)...)
		fields = append(fields, "/"+inside+"/")
		line = after
	}
}
