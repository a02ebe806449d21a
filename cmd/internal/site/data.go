package site

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wordladder/wordladder/cmd/internal/dictionary"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/puzzle"
)

// This file makes the data that the page plays from. page/edition.js has the same types.

const gamePath = "data/game.json"

func wordsPath(length int) string { return fmt.Sprintf("data/words-%d.json", length) }

func daysPath(year int) string { return fmt.Sprintf("data/days-%d.json", year) }

// A gameFile is what the page reads first.
type gameFile struct {
	Wording
	// Version changes whenever any of the files may have.
	Version  string   `json:"version"`
	Alphabet alphabet `json:"alphabet"`
	// Lengths are all those that have a file of words. The first PlayableLengths have ladders, the best first.
	Lengths         []int `json:"lengths"`
	PlayableLengths int   `json:"playableLengths"`
	// Years are those that have a file of days.
	Years       []int `json:"years"`
	IsScheduled bool  `json:"isScheduled"`
	// API is nil in a published site, and Offline in a served one.
	API     *apiFacts     `json:"api,omitempty"`
	Offline *offlineFiles `json:"offline,omitempty"`
}

// apiFacts are what Solve and Compare need to know.
type apiFacts struct {
	Words     int  `json:"words"`
	IsRanked  bool `json:"isRanked"`
	IsEnglish bool `json:"isEnglish"`
}

func newGameFile(ctx context.Context, d *dictionary.Dictionary, wording Wording) (gameFile, error) {
	lengths := puzzle.GameLengths(d.Index)
	letters, err := alphabetOf(ctx, d.Index)
	if err != nil {
		return gameFile{}, err
	}
	game := gameFile{
		Wording:         wording,
		Alphabet:        letters,
		Lengths:         lengths,
		PlayableLengths: len(lengths),
		Years:           []int{},
	}
	for _, l := range d.Info.Lengths {
		if !slices.Contains(lengths, l.Length) {
			game.Lengths = append(game.Lengths, l.Length)
		}
	}
	for _, date := range d.ScheduledDates() {
		game.Years = append(game.Years, yearOf(date))
		game.IsScheduled = true
	}
	game.Years = slices.Compact(game.Years)
	return game, nil
}

// yearOf returns the year of a date such as 2027-01-04, or 0 for other text.
func yearOf(date string) int {
	digits, _, _ := strings.Cut(date, "-")
	year, _ := strconv.Atoi(digits)
	return year
}

// A wordsFile has the words of one length, in code-point order. A word's ID is its place among them.
type wordsFile struct {
	Words []string `json:"words"`
	Ranks []int    `json:"ranks"`
	// Hidden has the IDs of the words that are legal, but never shown.
	Hidden []int `json:"hidden"`
	// Forms has the letters, with spaces between, of each word whose letters are not its code points.
	Forms map[int]string `json:"forms"`
	// Spellings has the ID for each further spelling of a word.
	Spellings map[string]int `json:"spellings"`
}

func wordsJSON(d *dictionary.Dictionary, length int) ([]byte, error) {
	lexicon, err := d.Index.Lexicon(length)
	if err != nil {
		return nil, err
	}
	ids := make([]index.ID, lexicon.Len())
	for i := range ids {
		ids[i] = index.ID(i)
	}
	slices.SortFunc(ids, func(a, b index.ID) int { return strings.Compare(lexicon.Word(a), lexicon.Word(b)) })

	hidden := d.HiddenForms()
	file := wordsFile{Hidden: []int{}, Forms: map[int]string{}, Spellings: map[string]int{}}
	for place, id := range ids {
		term := lexicon.Term(id)
		file.Words = append(file.Words, term.Word)
		file.Ranks = append(file.Ranks, term.Rank)
		if hidden[term.Form] {
			file.Hidden = append(file.Hidden, place)
		}
		if letters := d.Index.Letters(term); !areCodePointsOf(term.Word, letters) {
			file.Forms[place] = strings.Join(letters, " ")
		}
		for entry := range lexicon.Spellings(id) {
			if entry.Word != term.Word {
				file.Spellings[entry.Word] = place
			}
		}
	}
	return json.Marshal(file)
}

func areCodePointsOf(word string, letters []string) bool {
	return slices.Equal(letters, strings.Split(word, ""))
}

// A day is one daily puzzle. Its ends are those of its answer, and its par is that answer's steps.
type day struct {
	Ladder []string `json:"ladder"`
	// Letters has those of each word, unless they are all code points.
	Letters [][]string `json:"letters,omitempty"`
}

// days has puzzles by their dates.
type days map[string]day

func daysOf(ctx context.Context, d *dictionary.Dictionary, year int) (days, error) {
	all := days{}
	newYear := time.Date(year, time.January, 1, 0, 0, 0, 0, time.UTC)
	for date := newYear; date.Year() == year; date = date.AddDate(0, 0, 1) {
		p, exists, err := d.PuzzleOn(ctx, date)
		if err != nil {
			return nil, err
		}
		if !exists {
			continue
		}
		today := day{Ladder: p.Ladder}
		for _, word := range p.Ladder {
			term, err := d.Index.Lookup(word)
			if err != nil {
				return nil, err
			}
			today.Letters = append(today.Letters, d.Index.Letters(term))
		}
		if slices.EqualFunc(today.Ladder, today.Letters, areCodePointsOf) {
			today.Letters = nil
		}
		all[p.Date] = today
	}
	return all, nil
}
