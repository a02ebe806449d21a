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
		if len(report.Skipped) > 0 || len(report.Notes) > 0 {
			s.printReport(report)
		}
	}
}

func (s *session) printRanking(list *dictionaries.List) {
	if ranking := list.Ranking(); ranking != nil {
		s.printReport(ranking.List)
		s.say(fmt.Sprintf("  ranked %s of the %s; the others come last", text.Grouped(ranking.Ranked), text.Plural(list.Len(), "word")))
	}
}

func (s *session) printReport(report dictionaries.Report) {
	s.say(fmt.Sprintf("%s: %s; %s", report.Name, report.Shape, report.Encoding))
	for _, note := range report.Notes {
		s.say("  note: " + note)
	}
	skipped := 0
	for _, tally := range report.Skipped {
		skipped += tally.Count
	}
	summary := fmt.Sprintf("  kept %s, merged %s, skipped %s", text.Plural(report.Kept, "word"), text.Plural(report.Merged.Count, "duplicate"), text.Grouped(skipped))
	if report.Comments > 0 {
		summary += ", passed over " + text.Plural(report.Comments, "comment")
	}
	s.say(summary)
	s.printTally("duplicate", report.Merged)
	for _, reason := range slices.Sorted(maps.Keys(report.Skipped)) {
		s.printTally(string(reason), report.Skipped[reason])
	}
	many := max(2, (report.Kept+report.Merged.Count+skipped)/20)
	if !strings.HasPrefix(report.Shape, "Hunspell") && max(report.Skipped[dictionaries.Phrase].Count, report.Skipped[dictionaries.OtherCharacter].Count) >= many {
		s.say("  if those hold words, --extract picks them out of each line, and --allow admits more characters")
	}
}

func (s *session) printTally(kind string, tally dictionaries.Tally) {
	examples := make([]string, len(tally.Examples))
	for i, example := range tally.Examples {
		examples[i] = fmt.Sprintf("%s (line %d)", example.Quoted, example.Line)
	}
	if tally.Count > len(examples) {
		examples = append(examples, "…")
	}
	if tally.Count > 0 {
		s.say(fmt.Sprintf("    %s %s: %s", text.Grouped(tally.Count), kind, strings.Join(examples, ", ")))
	}
}
