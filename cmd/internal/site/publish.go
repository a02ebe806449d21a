package site

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/wordladder/wordladder/cmd/internal/dictionary"
)

// Options say where and how to publish a game.
type Options struct {
	Folder  string
	Wording Wording
	// Force allows files to be written among, or over, some that are not an earlier site's.
	Force bool
	// Now decides which years a game with no schedule has, and which days are past.
	Now time.Time
}

// A Report says what was published.
type Report struct {
	Files int `json:"files"`
	Days  int `json:"days"`
	// First and Last are the dates of the daily puzzles, or empty if there are none.
	First string `json:"first"`
	Last  string `json:"last"`
	// Kept has the past dates that keep the earlier site's puzzle, though they would now get another.
	Kept []string `json:"kept"`
	// HasToday reports whether there is a puzzle for the day of publishing.
	HasToday bool `json:"has_today"`
}

// offlineFiles are the paths that worker/sw.js keeps: some at once, and the rest when play begins.
type offlineFiles struct {
	First []string `json:"first"`
	Later []string `json:"later"`
}

var errNoLadders = errors.New("no two words of this dictionary are one step apart, so there is no game to publish")

// Publish writes a game as static files. It makes them all before it writes any.
func Publish(ctx context.Context, d *dictionary.Dictionary, options Options) (Report, error) {
	earlier, err := readFolder(options.Folder)
	if err != nil {
		return Report{}, err
	}
	game, err := newGameFile(ctx, d, options.Wording)
	if err != nil {
		return Report{}, err
	}
	if game.PlayableLengths == 0 {
		return Report{}, errNoLadders
	}
	if !game.IsScheduled {
		game.Years = []int{options.Now.Year(), options.Now.Year() + 1}
	}
	puzzles := days{}
	for _, year := range game.Years {
		ofYear, err := daysOf(ctx, d, year)
		if err != nil {
			return Report{}, err
		}
		maps.Copy(puzzles, ofYear)
	}
	kept := keepPast(d, puzzles, earlier.days, options.Now)

	files, err := filesOf(d, game, puzzles, options.Now)
	if err != nil {
		return Report{}, err
	}
	if err := earlier.replace(ctx, files, options.Force); err != nil {
		return Report{}, err
	}
	report := Report{Files: len(files), Days: len(puzzles), Kept: kept}
	_, report.HasToday = puzzles[options.Now.Format(time.DateOnly)]
	if dates := slices.Sorted(maps.Keys(puzzles)); len(dates) > 0 {
		report.First = dates[0]
		report.Last = dates[len(dates)-1]
	}
	return report, nil
}

// keepPast puts back the earlier puzzles that anyone may have played, and returns the dates on which that replaced one.
func keepPast(d *dictionary.Dictionary, puzzles, earlier days, now time.Time) (replaced []string) {
	// It is already tomorrow somewhere.
	lastPlayed := now.AddDate(0, 0, 1).Format(time.DateOnly)
	replaced = []string{}
	for _, date := range slices.Sorted(maps.Keys(earlier)) {
		past := earlier[date]
		if date > lastPlayed || !past.isOf(d) {
			continue
		}
		if current, exists := puzzles[date]; exists && current.ends() != past.ends() {
			replaced = append(replaced, date)
		}
		puzzles[date] = past
	}
	return replaced
}

func (p day) ends() [2]string { return [2]string{p.Ladder[0], p.Ladder[len(p.Ladder)-1]} }

// isOf tells a dictionary that has lost a word or two from another altogether. page/saved.js has the same rule.
func (p day) isOf(d *dictionary.Dictionary) bool {
	listed := 0
	for _, word := range p.Ladder {
		if term, _ := d.Index.Lookup(word); term.Listed { // what is no word here is not listed
			listed++
		}
	}
	return listed > 1 && 3*listed >= 2*len(p.Ladder)
}

func filesOf(d *dictionary.Dictionary, game gameFile, puzzles days, now time.Time) (Files, error) {
	// A larger file is kept for offline play only once a player has used it.
	const mostBytesUnasked = 1 << 20
	files, err := Page(game.Wording, false)
	if err != nil {
		return nil, err
	}
	offline := &offlineFiles{First: append(slices.Sorted(maps.Keys(files)), gamePath), Later: []string{}}
	add := func(path string, content []byte, isNeededFirst bool) {
		files[path] = content
		if isNeededFirst {
			offline.First = append(offline.First, path)
		} else if len(content) <= mostBytesUnasked {
			offline.Later = append(offline.Later, path)
		}
	}

	byYear := puzzles.byYear()
	game.Years = append([]int{}, slices.Sorted(maps.Keys(byYear))...)
	for _, year := range game.Years {
		content, err := json.Marshal(byYear[year])
		if err != nil {
			return nil, err
		}
		add(daysPath(year), content, year == now.Year() || year == now.Year()+1)
	}
	for i, length := range game.Lengths {
		content, err := wordsJSON(d, length)
		if err != nil {
			return nil, err
		}
		add(wordsPath(length), content, i == 0)
	}
	game.Offline = offline
	return files, files.seal(game)
}

func (all days) byYear() map[int]days {
	byYear := map[int]days{}
	for date, puzzle := range all {
		year := yearOf(date)
		if byYear[year] == nil {
			byYear[year] = days{}
		}
		byYear[year][date] = puzzle
	}
	return byYear
}

// seal adds the two files that carry a version of all the rest.
func (f Files) seal(game gameFile) error {
	everything, err := json.Marshal(struct {
		Files Files
		Game  gameFile
	}{f, game})
	if err != nil {
		return err
	}
	game.Version = fmt.Sprintf("%.8x", sha256.Sum256(everything))
	f[gamePath], err = json.Marshal(game)
	if err != nil {
		return err
	}
	worker, err := embedded.ReadFile("worker/sw.js")
	// A browser installs the worker again, and so fetches the new files, only if its bytes change.
	f["sw.js"] = fmt.Appendf(worker, "\n// Version %s\n", game.Version)
	return err
}
