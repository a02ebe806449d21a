package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/cmd/internal/game"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
)

// This file has the warnings, reasons and remedies that a person is told beside an answer.

func (q *query) warn(warning string) { q.complain("warning: " + warning) }

// warnIfUnranked says what a flag that was given comes to in a dictionary with no ranks.
func (q *query) warnIfUnranked(flag, effect string) {
	if !q.dictionary.IsRanked() && len(given(q.flags, flag)) > 0 {
		q.warn(fmt.Sprintf("this dictionary has no ranks, so --%s %s; build it with counts or --ranked", flag, effect))
	}
}

// warnOfUnknownPhonemes warns, once, of the phonemes in some queries that no word of an index has.
func (s *session) warnOfUnknownPhonemes(ix *index.Index, queries []string) {
	const mostNamed = 10
	var unknown []string
	for _, query := range queries {
		unknown = append(unknown, ix.UnknownPhonemes(query)...)
	}
	if len(unknown) > 0 {
		slices.Sort(unknown)
		s.complain("warning: these phonemes are new to the index, so check their case and notation: " +
			someOf(slices.Compact(unknown), mostNamed))
	}
}

// noteSharedForm says why a ladder between two different words has no steps.
func (q *query) noteSharedForm(r search.Result) {
	if r.Found() && r.Steps == 0 && r.From != r.To {
		q.say(fmt.Sprintf("%q and %q are compared as the same word", r.From, r.To))
	}
}

// warnOfTypedStart is warnOfStart for a reply that does not say whether its start is listed.
func (q *query) warnOfTypedStart(typed string) {
	start, err := q.dictionary.Index.Lookup(typed)
	if err == nil {
		q.warnOfStart(search.Result{From: start.Word, Unlisted: !start.Listed})
	}
}

// warnOfStart warns of a start that is not listed, which is allowed but is often a typo.
func (q *query) warnOfStart(r search.Result) {
	if !r.Unlisted || q.hasNoSound(r.From) {
		return
	}
	otherEnd := r.To
	if r.Reason == search.UnknownWord {
		otherEnd = "" // it may be the one with the wrong length
	}
	q.warn(fmt.Sprintf("the start, %q, is not in the dictionary%s", r.From, q.remedyFor(r.From, otherEnd)))
}

// noIfNoLadder returns the answer "no", with its reason, for a result that has no ladder.
func (q *query) noIfNoLadder(r search.Result) error {
	if r.Reason == "" {
		return nil
	}
	return negativeAnswer("no ladder: " + q.whyNoLadder(r))
}

func (q *query) whyNoLadder(r search.Result) string {
	switch r.Reason {
	case search.UnknownWord:
		if q.hasNoSound(r.From) {
			return q.whyNoSound(r.From)
		}
		return fmt.Sprintf("%.48q is not in the dictionary%s", r.To, q.remedyFor(r.To, r.From))
	case search.DifferentLengths:
		fromLength := q.dictionary.Units(q.dictionary.LengthOf(r.From))
		return fmt.Sprintf("the lengths differ: %q has %s and %q has %d; --moves edit lets a step add or remove one",
			r.From, fromLength, r.To, q.dictionary.LengthOf(r.To))
	case search.Filtered:
		return fmt.Sprintf("every way from %q to %q is blocked by %s", r.From, r.To, q.filterFlags(" or "))
	default:
		return fmt.Sprintf("%q and %q are not connected", r.From, r.To)
	}
}

// hasNoSound reports whether a word is a spelling that an index of sounds does not list.
func (q *query) hasNoSound(word string) bool {
	return q.dictionary.Info.Spelling.Sounds && q.dictionary.LengthOf(word) == 0
}

func (q *query) whyNoSound(word string) string {
	return fmt.Sprintf("%.48q is not in the dictionary, so its sound must be given between slashes%s",
		word, q.remedyFor(word, ""))
}

// noIfNoSound returns the answer "no" for a word that hasNoSound.
func (q *query) noIfNoSound(word string) error {
	if !q.hasNoSound(word) {
		return nil
	}
	return negativeAnswer(q.whyNoSound(word))
}

// noIfNoWords returns the answer "no" for an empty list, and names the filters that may be the cause.
func (q *query) noIfNoWords(foundAny bool, why string) error {
	if foundAny {
		return nil
	}
	if filters := q.filterFlags(" and "); filters != "" {
		why += " under " + filters
	}
	return negativeAnswer(why)
}

// noIfNoLength returns the answer "no" if a length was asked for and no word has it.
func (q *query) noIfNoLength(length int) error {
	if length == 0 || q.dictionary.HasLength(length) {
		return nil
	}
	return negativeAnswer("no word has " + q.dictionary.Units(length))
}

// filterFlags lists the filters that are in force.
func (q *query) filterFlags(conjunction string) string {
	return q.flagsGiven(conjunction, "top", "avoid", "avoid-file", "clean")
}

// flagsGiven lists those of some flags that were given.
func (q *query) flagsGiven(conjunction string, flags ...string) string {
	names := given(q.flags, flags...)
	for i, name := range names {
		names[i] = dashed(name)
	}
	return strings.Join(names, conjunction)
}

// remedyFor returns what to add to the news that a word is not listed. The other end of its ladder may be empty.
func (q *query) remedyFor(word, otherEnd string) string {
	if remedy := q.wideRemedyFor(word); remedy != "" {
		return remedy
	}
	length := q.dictionary.LengthOf(otherEnd)
	if search.Moves(q.flags.String("moves")).JoinsLengths() {
		length = 0
	}
	if near := game.Suggest(q.dictionary, word, length); len(near) > 0 {
		return didYouMean(strings.Join(near, ", "))
	}
	return ""
}

// wideRemedyFor names the wide English, if that has a word which the standard one lacks.
func (q *query) wideRemedyFor(word string) string {
	if !q.dictionary.IsOnlyInWide(q.ctx, word) {
		return ""
	}
	return "; " + flagName("english", string(loaded.Wide)) + " has it"
}
