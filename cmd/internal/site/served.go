package site

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"sync"

	"github.com/wordladder/wordladder/cmd/internal/game"
)

// Served is the data of a game that a server gives. Each file is made when it
// is first asked for, and then kept. It is safe for concurrent use.
type Served struct {
	makers map[string]func(context.Context) ([]byte, error) // by path
	made   sync.Map                                         // []byte by path
}

// Serve returns the data of a dictionary's game, having made none of it yet.
func Serve(g *game.Game, look Look) *Served {
	s := &Served{makers: map[string]func(context.Context) ([]byte, error){}}
	var years []int
	for year := game.FirstYear; year <= game.LastYear; year++ {
		years = append(years, year)
		s.makers[daysPath(year)] = func(ctx context.Context) ([]byte, error) {
			puzzles, err := g.DaysOf(ctx, year)
			if err != nil {
				return nil, err
			}
			return daysJSON(puzzles)
		}
	}
	for _, l := range g.Info.Lengths {
		s.makers[wordsPath(l.Length)] = func(ctx context.Context) ([]byte, error) { return wordsJSON(ctx, g, l.Length) }
	}
	version := rand.Text()
	s.makers[gamePath] = func(ctx context.Context) ([]byte, error) {
		file, err := newGameFile(ctx, g, look)
		if err != nil {
			return nil, err
		}
		file.Version = version
		file.API = &apiFacts{Words: g.Info.Words, IsRanked: g.IsRanked(), HidesWords: !g.ShowsCrude || len(g.Hide) > 0,
			HasClues: g.TakesEnglishClues()}
		if !file.IsScheduled {
			file.Years = years
		}
		return json.Marshal(file)
	}
	return s
}

// Has reports whether a path is that of one of the files.
func (s *Served) Has(path string) bool { return s.makers[path] != nil }

// Ready returns a file if it has been made, and otherwise nil.
func (s *Served) Ready(path string) []byte {
	stored, _ := s.made.Load(path)
	content, _ := stored.([]byte)
	return content
}

// Make returns a file that it [Served.Has], and makes it if need be. All callers share the bytes.
func (s *Served) Make(ctx context.Context, path string) ([]byte, error) {
	if content := s.Ready(path); content != nil {
		return content, nil
	}
	content, err := s.makers[path](ctx)
	if err != nil {
		return nil, err
	}
	s.made.LoadOrStore(path, content)
	return s.Ready(path), nil
}
