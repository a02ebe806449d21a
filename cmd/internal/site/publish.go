package site

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/wordladder/wordladder/cmd/internal/game"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/pairs"
	"github.com/wordladder/wordladder/dictionaries/cells"
)

// SchedulePath is the file of a site that has all its days, for a later one that starts from an empty folder.
const SchedulePath = "ladder-schedule.tsv"

const workerPath = "sw.js"

// Options say where and how to publish a game.
type Options struct {
	Folder string
	Game   game.Options
	Look   Look
	// Force allows files to be written among, or over, some that are not an earlier site's.
	Force bool
	// StartOver forgets the days that the folder has.
	StartOver bool
}

// A Report says what was published.
type Report struct {
	Files int `json:"files"`
	Days  int `json:"days"`
	// First and Last are the dates of the daily puzzles, or empty if there are none.
	First string `json:"first"`
	Last  string `json:"last"`
	// Kept and LeftOut are those of the game's departures.
	Kept    []string `json:"kept"`
	LeftOut []string `json:"left_out"`
	// HasToday reports whether there is a puzzle for the day of publishing.
	HasToday bool       `json:"has_today"`
	Game     *game.Game `json:"-"`
}

var errNoLadders = errors.New("no two words of this dictionary are one step apart, so there is no game to publish")

// Publish writes a game as static files. It makes them all before it replaces any.
func Publish(ctx context.Context, d *loaded.Dictionary, options Options) (Report, error) {
	if len(game.Lengths(d.Index)) == 0 {
		return Report{}, errNoLadders
	}
	f, err := openFolder(ctx, options.Folder, options.Force)
	if err != nil {
		return Report{}, err
	}
	defer f.close()
	if !options.StartOver {
		if options.Game.History, err = f.history(d); err != nil {
			return Report{}, err
		}
	}
	g, err := game.New(ctx, d, options.Game)
	if err != nil {
		return Report{}, err
	}
	days, err := g.DaysToPublish(ctx)
	if err != nil {
		return Report{}, err
	}
	if err := draftSite(ctx, f, g, days, options.Look); err != nil {
		return Report{}, err
	}
	report := Report{
		Files:   len(f.drafts),
		Days:    len(days),
		Kept:    append([]string{}, g.Departures.Kept...),
		LeftOut: append([]string{}, g.Departures.LeftOut...),
		Game:    g,
	}
	_, report.HasToday = days[g.DateAfter(0)]
	if dates := days.Dates(); len(dates) > 0 {
		report.First = dates[0]
		report.Last = dates[len(dates)-1]
	}
	return report, f.replace()
}

// An inventory tells worker/sw.js what it is to keep.
type inventory struct {
	Version string `json:"version"`
	// First is kept at once, and Later when play begins. The rest is kept once a player has used it.
	First []string `json:"first"`
	Later []string `json:"later"`
	// Checksums has that of each file of data.
	Checksums map[string]string `json:"checksums"`
}

func draftSite(ctx context.Context, f *folder, g *game.Game, days game.Days, look Look) error {
	file, err := newGameFile(ctx, g, look)
	if err != nil {
		return err
	}
	page, err := Page(look, false)
	if err != nil {
		return err
	}
	kept := inventory{First: append(slices.Sorted(maps.Keys(page)), gamePath), Later: []string{}}
	for path, content := range page {
		f.draft(path, content)
	}
	f.draft(SchedulePath, scheduleOf(days, g.Info.Spelling.Sounds))

	years := byYear(days)
	file.Years = append([]int{}, slices.Sorted(maps.Keys(years))...)
	for _, year := range file.Years {
		content, err := daysJSON(years[year])
		if err != nil {
			return err
		}
		f.draft(daysPath(year), content)
		kept.Later = append(kept.Later, daysPath(year))
	}
	for _, length := range file.Lengths {
		const mostBytesUnasked = 1 << 20
		content, err := wordsJSON(ctx, g, length)
		if err != nil {
			return err
		}
		f.draft(wordsPath(length), content)
		if len(content) <= mostBytesUnasked {
			kept.Later = append(kept.Later, wordsPath(length))
		}
	}
	return seal(f, file, kept)
}

// seal adds the two files that carry a version of all the rest.
func seal(f *folder, file gameFile, kept inventory) error {
	file.IsPublished = true
	unsealed, err := json.Marshal(file)
	if err != nil {
		return err
	}
	file.Version = checksumOf(fmt.Append(unsealed, f.drafts))
	sealed, err := json.Marshal(file)
	if err != nil {
		return err
	}
	f.draft(gamePath, sealed)

	kept.Version = file.Version
	kept.Checksums = maps.Clone(f.drafts)
	maps.DeleteFunc(kept.Checksums, func(path, _ string) bool { return !isData(path) })
	facts, err := json.Marshal(kept)
	if err != nil {
		return err
	}
	worker, err := embedded.ReadFile("worker/" + workerPath)
	// A browser installs the worker again, and so fetches the new files, only if its bytes change.
	f.draft(workerPath, append(fmt.Appendf(nil, "const inventory = %s;\n\n", facts), worker...))
	return err
}

func byYear(days game.Days) map[int]game.Days {
	years := map[int]game.Days{}
	for date, p := range days {
		year := yearOf(date)
		if years[year] == nil {
			years[year] = game.Days{}
		}
		years[year][date] = p
	}
	return years
}

// scheduleOf returns the rows that "puzzle --daily --answers" would print for some days.
// Nothing else would remember the sounds of a word that is later removed.
func scheduleOf(days game.Days, withSounds bool) []byte {
	var rows bytes.Buffer
	out := bufio.NewWriter(&rows)
	for _, date := range days.Dates() {
		row := pairs.Cells(days[date], true)
		if withSounds {
			row = append(row, pairs.SoundsCell(days[date].Letters))
		}
		_ = cells.WriteRow(out, '\t', row...) // a buffer cannot fail
	}
	_ = out.Flush()
	return rows.Bytes()
}
