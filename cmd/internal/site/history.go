package site

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/wordladder/wordladder/cmd/internal/game"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/text"
)

// This file reads back the days that a folder has published.

func (f *folder) daysPaths() []string {
	paths, _ := fs.Glob(f.root.FS(), "data/days-[0-9][0-9][0-9][0-9].json") // the pattern is valid
	return paths
}

func isNoDaysPath(path string) bool { return !strings.HasPrefix(path, "data/days-") }

func cannotGoOn(err error) error {
	return fmt.Errorf("%w; restore it, or add --start-over, and give a copy of %s as --schedule", err, SchedulePath)
}

// history returns nil if the folder has no site. It refuses a dictionary with which the days could not go on.
func (f *folder) history(d *loaded.Dictionary) (*game.History, error) {
	paths := f.daysPaths()
	if len(paths) == 0 && len(f.earlier.Files) == 0 {
		return nil, nil
	}
	var file gameFile
	err := readJSON(f, gamePath, &file)
	if errors.Is(err, fs.ErrNotExist) {
		paths = append(paths, slices.DeleteFunc(slices.Clone(f.earlier.Files), isNoDaysPath)...)
	} else if err != nil {
		return nil, cannotGoOn(err)
	}
	for _, year := range file.Years {
		paths = append(paths, daysPath(year))
	}
	published := daysFile{}
	for _, path := range slices.Compact(slices.Sorted(slices.Values(paths))) {
		if err := readJSON(f, path, &published); err != nil {
			return nil, cannotGoOn(err)
		}
	}
	history := &game.History{Days: game.Days{}, IsScheduled: file.IsScheduled}
	for date, day := range published {
		if _, err := time.Parse(time.DateOnly, date); err != nil || !day.isWhole() {
			return nil, cannotGoOn(fmt.Errorf("%s: the day %.48q is damaged", f.path, date))
		}
		history.Days[date] = day.puzzleOn(date)
	}
	return history, f.checkDictionary(d, history.Days)
}

func (f *folder) checkDictionary(d *loaded.Dictionary, days game.Days) error {
	var lengths []int
	var respelt []string
	for _, date := range days.Dates() {
		p := days[date]
		lengths = append(lengths, len(p.Letters[0]))
		if hasOtherLetters(d, p.From, p.Letters[0]) || hasOtherLetters(d, p.To, p.Letters[len(p.Letters)-1]) {
			respelt = append(respelt, date)
		}
	}
	isSame, err := f.sharesWords(d, slices.Compact(slices.Sorted(slices.Values(lengths))))
	switch {
	case err != nil:
		return err
	case !isSame:
		return f.refuse(days.Dates(), "from another dictionary")
	case len(respelt) > 0:
		return f.refuse(respelt, "under other spelling rules")
	default:
		return nil
	}
}

func (f *folder) refuse(dates []string, why string) error {
	return fmt.Errorf("%s has published %s %s (%s); give the dictionary that it had, or add --start-over to lose them",
		f.path, text.Plural(len(dates), "day"), why, text.Span(dates))
}

// hasOtherLetters reports whether a word would not now be typed as it was. An unlisted word has no sounds to compare.
func hasOtherLetters(d *loaded.Dictionary, word string, letters []string) bool {
	term, _ := d.Index.Lookup(word) // what is no word has no letters
	return (term.Listed || !d.Info.Spelling.Sounds) && !slices.Equal(d.Index.Letters(term), letters)
}

// sharesWords tells a dictionary that has grown or shrunk from another altogether:
// at some lengths, two thirds of the smaller are in the larger, which has at most ten times as many.
// The built-in English is what a forgotten flag gives, so it must be nearly the same list.
func (f *folder) sharesWords(d *loaded.Dictionary, lengths []int) (bool, error) {
	var before, now, shared int
	for _, length := range lengths {
		var file wordsFile
		if err := readJSON(f, wordsPath(length), &file); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return false, cannotGoOn(err)
		}
		before += len(file.Words)
		now += d.Index.Len(length)
		for _, word := range file.Words {
			if d.IsListed(word) {
				shared++
			}
		}
	}
	smaller, larger := min(before, now), max(before, now)
	switch {
	case before == 0:
		return true, nil
	case d.Edition != "":
		return 5*shared >= 4*larger, nil
	default:
		return 10*smaller >= larger && 3*shared >= 2*smaller, nil
	}
}
