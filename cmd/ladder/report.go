package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/dictionaries"
)

// printSurprises reports only on the lists that were not read just as they stand.
func (s *session) printSurprises(list *dictionaries.List) {
	for _, report := range list.Reports() {
		if len(report.Skipped) > 0 || len(report.Notes) > 0 || report.OtherPronunciations > 0 {
			s.printReport(report)
		}
	}
}

// printNotices names the flags that the lists seem to call for.
func (s *session) printNotices(list *dictionaries.List) {
	for _, report := range list.Reports() {
		if report.Notice != "" {
			s.say(report.Name + ": " + report.Notice)
		}
	}
}

// printRanking reports on the list given to --rank-by, if there was one.
func (s *session) printRanking(list *dictionaries.List) {
	ranking := list.Ranking()
	if ranking == nil {
		return
	}
	if texts := ranking.List; texts.Layout == "text" {
		s.say(fmt.Sprintf("%s: %s of listed words", texts.Name, text.Plural(texts.Kept, "use")))
	} else {
		s.printReport(ranking.List)
	}
	s.say(fmt.Sprintf("  ranked %s of the %s; the others come last",
		text.Grouped(ranking.Ranked), text.Plural(list.Len(), "word")))
}

// printReport says how one list was read, and what was kept and skipped.
func (s *session) printReport(report dictionaries.Report) {
	s.say(fmt.Sprintf("%s: %s; %s", report.Name, report.Layout, report.Encoding))
	for _, note := range report.Notes {
		s.say("  note: " + note)
	}
	summary := fmt.Sprintf("  kept %s, merged %s, skipped %s",
		text.Plural(report.Kept, "word"),
		text.Plural(report.Merged.Count, "duplicate"),
		text.Grouped(countSkipped(report)))
	if report.Comments > 0 {
		summary += ", passed over " + text.Plural(report.Comments, "comment")
	}
	s.say(summary)
	s.printTally("duplicate", report.Merged)
	for _, reason := range slices.Sorted(maps.Keys(report.Skipped)) {
		s.printTally(reason, report.Skipped[reason])
	}
	s.printPassedOver(report)
	if others := report.OtherPronunciations; others > 0 {
		s.say("  kept one pronunciation of each word, and left out " + text.Plural(others, "other"))
	}
	if mayHaveSkippedWords(report) {
		s.say("  if those hold words, --extract picks them out of each line, and --allow admits more characters")
	}
}

// printPassedOver counts the lines that hold no entry, but for a single one that a note has shown.
func (s *session) printPassedOver(report dictionaries.Report) {
	noted := []string{"title", "header"}
	for _, role := range slices.Sorted(maps.Keys(report.PassedOver)) {
		lines := report.PassedOver[role]
		if lines > 1 || !slices.Contains(noted, role) || len(report.Notes) == 0 {
			s.say(fmt.Sprintf("    %s with no entry: %s", text.Plural(lines, "line"), role))
		}
	}
}

func countSkipped(report dictionaries.Report) int {
	skipped := 0
	for _, tally := range report.Skipped {
		skipped += tally.Count
	}
	return skipped
}

// mayHaveSkippedWords reports whether a twentieth of the entries, and at least two,
// were skipped for a reason that a flag could mend.
func mayHaveSkippedWords(report dictionaries.Report) bool {
	if strings.HasPrefix(report.Layout, "Hunspell") {
		return false
	}
	entries := report.Kept + report.Merged.Count + countSkipped(report)
	many := max(2, entries/20)
	phrases := report.Skipped["phrase"].Count
	withOtherCharacters := report.Skipped["other-character"].Count
	return phrases >= many || withOtherCharacters >= many
}

// printTally prints how many entries were of a kind, with examples, unless none was.
func (s *session) printTally(kind string, tally dictionaries.Tally) {
	if tally.Count == 0 {
		return
	}
	examples := make([]string, len(tally.Examples))
	for i, example := range tally.Examples {
		examples[i] = fmt.Sprintf("%s (line %d)", example.Quoted, example.Line)
	}
	if tally.Count > len(examples) {
		examples = append(examples, "…")
	}
	s.say(fmt.Sprintf("    %s %s: %s", text.Grouped(tally.Count), kind, strings.Join(examples, ", ")))
}
