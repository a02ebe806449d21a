package site

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/wordladder/wordladder/cmd/internal/game"
	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/puzzle"
	"github.com/wordladder/wordladder/search/translation"
)

// This file makes the data that the page plays from. page/catalog.js has the same types.

const gamePath = "data/game.json"

func isData(path string) bool { return strings.HasPrefix(path, "data/") }

func wordsPath(length int) string { return fmt.Sprintf("data/words-%d.json", length) }

func daysPath(year int) string { return fmt.Sprintf("data/days-%d.json", year) }

// A gameFile is what the page reads first.
type gameFile struct {
	translation.Wording
	// Version changes whenever any of the files may have.
	Version  string   `json:"version"`
	Alphabet alphabet `json:"alphabet"`
	// Lengths are all those that have a file of words. The first PlayableLengths have ladders, the best first.
	Lengths         []int `json:"lengths"`
	PlayableLengths int   `json:"playableLengths"`
	// Years are those that have a file of days.
	Years       []int `json:"years"`
	IsScheduled bool  `json:"isScheduled"`
	// Meanings is where a word links to, or empty.
	Meanings string `json:"meanings"`
	// A published site has a worker, and a served one the API.
	IsPublished bool      `json:"isPublished"`
	API         *apiFacts `json:"api,omitempty"`
}

// apiFacts are what Solve and Compare need to know.
type apiFacts struct {
	Words      int  `json:"words"`
	IsRanked   bool `json:"isRanked"`
	HidesWords bool `json:"hidesWords"`
	HasClues   bool `json:"hasClues"`
}

func newGameFile(ctx context.Context, g *game.Game, look Look) (gameFile, error) {
	lengths := game.Lengths(g.Index)
	letters, err := alphabetOf(ctx, g.Index)
	if err != nil {
		return gameFile{}, err
	}
	file := gameFile{
		Wording:         look.Wording,
		Meanings:        look.Meanings,
		IsScheduled:     g.IsScheduled,
		Alphabet:        letters,
		Lengths:         lengths,
		PlayableLengths: len(lengths),
		Years:           []int{},
	}
	for _, l := range g.Info.Lengths {
		if !slices.Contains(lengths, l.Length) {
			file.Lengths = append(file.Lengths, l.Length)
		}
	}
	for _, date := range g.Fixed.Dates() {
		file.Years = append(file.Years, yearOf(date))
	}
	file.Years = slices.Compact(file.Years)
	return file, nil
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

func wordsJSON(ctx context.Context, g *game.Game, length int) ([]byte, error) {
	lexicon, err := g.Index.ReadLexicon(length)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	ids := make([]index.ID, lexicon.Len())
	for i := range ids {
		ids[i] = index.ID(i)
	}
	slices.SortFunc(ids, func(a, b index.ID) int { return strings.Compare(lexicon.Word(a), lexicon.Word(b)) })

	hidden := g.HiddenForms()
	file := wordsFile{Hidden: []int{}, Forms: map[int]string{}, Spellings: map[string]int{}}
	for place, id := range ids {
		term := lexicon.Term(id)
		file.Words = append(file.Words, term.Word)
		file.Ranks = append(file.Ranks, term.Rank)
		if hidden[term.Form] {
			file.Hidden = append(file.Hidden, place)
		}
		if letters := g.Index.Letters(term); !areCodePointsOf(term.Word, letters) {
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

// A day is one daily puzzle. Its ends are those of its answer.
type day struct {
	Ladder []string `json:"ladder"`
	// Letters has those of each word, unless they are all code points.
	Letters [][]string `json:"letters,omitempty"`
	// Par is left out if it is the answer's steps. It is less if it takes a hidden word,
	// and more if the dictionary has gained a shortcut since the day was played.
	Par int `json:"par,omitempty"`
}

// A daysFile has the puzzles of one year, by their dates.
type daysFile map[string]day

func daysJSON(days game.Days) ([]byte, error) {
	file := daysFile{}
	for date, p := range days {
		d := day{Ladder: p.Ladder, Letters: p.Letters}
		if d.Letters == nil {
			for _, word := range p.Ladder {
				d.Letters = append(d.Letters, spelling.Split(word))
			}
		}
		if slices.EqualFunc(d.Ladder, d.Letters, areCodePointsOf) {
			d.Letters = nil
		}
		if p.Steps != len(p.Ladder)-1 {
			d.Par = p.Steps
		}
		file[date] = d
	}
	return json.Marshal(file)
}

func (d day) isWhole() bool {
	return len(d.Ladder) > 1 && (d.Letters == nil || len(d.Letters) == len(d.Ladder))
}

// puzzleOn undoes what daysJSON did to a day that is whole.
func (d day) puzzleOn(date string) puzzle.Puzzle {
	steps := len(d.Ladder) - 1
	p := puzzle.Puzzle{
		Date:    date,
		From:    d.Ladder[0],
		To:      d.Ladder[steps],
		Steps:   cmp.Or(d.Par, steps),
		Ladder:  d.Ladder,
		Letters: d.Letters,
	}
	if d.Letters == nil {
		for _, word := range d.Ladder {
			p.Letters = append(p.Letters, strings.Split(word, ""))
		}
	}
	return p
}
