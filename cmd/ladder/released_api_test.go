//nolint:lll // each signature is spelt out, on a line of its own
package main

// This file compiles only while the Go API that docs/library.md promises is there, with its types.

import (
	"context"
	"io"
	"iter"
	"math/big"

	"github.com/wordladder/wordladder/benchmarks"
	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/english"
	"github.com/wordladder/wordladder/dictionaries/parallel"
	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/index/builtin"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/neighborhood"
	"github.com/wordladder/wordladder/search/puzzle"
	"github.com/wordladder/wordladder/search/survey"
	"github.com/wordladder/wordladder/search/worksheet"
)

var _ func(context.Context) error = parallel.Pipeline[int, int]{}.Run

var _ string = spelling.Rules{}.Lang
var _ bool = spelling.Rules{}.StripAccents
var _ string = spelling.Rules{}.KeepLetters
var _ string = spelling.Rules{}.Allow
var _ bool = spelling.Rules{}.SkipCapitalized
var _ bool = spelling.Rules{}.Sounds
var _ bool = spelling.Rules{}.Jamo
var _ string = spelling.Rules{}.SameLetters
var _ bool = spelling.Rules{}.IgnoreAccents
var _ string = spelling.Rules{}.Digraphs

var _ func(context.Context, dictionaries.Options, ...dictionaries.Source) (*dictionaries.List, error) = dictionaries.Read
var _ func(string, io.Reader) dictionaries.Source = dictionaries.Stream
var _ func(context.Context, dictionaries.Options, dictionaries.Source) ([]string, dictionaries.Report, error) = dictionaries.Entries
var _ func(context.Context, dictionaries.Options, dictionaries.Source) (*dictionaries.Frequencies, dictionaries.Report, error) = dictionaries.ReadFrequencies
var _ error = new(dictionaries.Error)
var _ string = dictionaries.Error{}.Name
var _ int = dictionaries.Error{}.Line
var _ error = dictionaries.Error{}.Err

var _ func(string) (*index.Index, error) = index.Open
var _ func(context.Context, *dictionaries.List, index.Options) (*index.Index, error) = index.New
var _ func(context.Context, string, *dictionaries.List, index.Options) error = index.Build
var _ func(context.Context, string, []string, index.Options) (index.Change, error) = index.Add
var _ func(context.Context, string, []string, index.Options) (index.Change, error) = index.Remove
var _ func() error = new(index.Index).Close
var _ func() index.Info = new(index.Index).Info
var _ func() ([]index.Tier, error) = new(index.Index).Tiers
var _ func() iter.Seq2[index.Entry, error] = new(index.Index).Words
var _ func(context.Context, index.Options) error = new(index.Index).Verify
var _ func(index.Term) []string = new(index.Index).Letters
var _ func(int) (*index.Graph, error) = new(index.Index).Graph
var _ func(string) (index.Term, error) = new(index.Index).Lookup
var _ func(string) ([]index.Entry, error) = new(index.Index).Match
var _ func(string) (iter.Seq[index.Term], error) = new(index.Index).Matches
var _ func(index.ID) iter.Seq[index.Entry] = new(index.Lexicon).Spellings
var _ string = index.Term{}.Word
var _ string = index.Term{}.Form
var _ int = index.Term{}.Length
var _ bool = index.Term{}.Listed
var _ index.ID = index.Term{}.ID
var _ int = index.Term{}.Rank
var _ error = new(index.Error)
var _ error = new(index.WordError)
var _ error = index.ErrMissing
var _ error = index.ErrNotIndex
var _ error = index.ErrDamaged
var _ error = index.ErrTooNew
var _ error = index.ErrByteOrder
var _ error = index.ErrBusy

var _ search.Moves = search.Anagram
var _ search.Algorithm = search.BFS
var _ search.Algorithm = search.Bidirectional
var _ search.Moves = search.Change
var _ search.Moves = search.ChangeOrAnagram
var _ search.Reason = search.DifferentLengths
var _ string = search.Distance{}.Word
var _ int = search.Distance{}.Steps
var _ search.Moves = search.Edit
var _ search.Moves = search.EditOrAnagram
var _ search.Reason = search.Filtered
var _ search.Side = search.FromStart
var _ search.Side = search.FromTarget
var _ search.Reason = search.GaveUp
var _ search.Result = search.Hints{}.Result
var _ []search.Distance = search.Hints{}.Neighbors
var _ search.Result = search.Ladders{}.Result
var _ func() *big.Int = new(search.Ladders).Count
var _ func() iter.Seq[[]string] = new(search.Ladders).All
var _ func(int) []search.Rung = new(search.Ladders).Outline
var _ func(io.Writer) error = new(search.Ladders).WriteDOT
var _ search.Side = search.Level{}.Side
var _ int = search.Level{}.Depth
var _ int = search.Level{}.Reached
var _ int = search.Level{}.Visited
var _ []string = search.Level{}.Sample
var _ search.Result = search.Marks{}.Puzzle
var _ bool = search.Marks{}.Legal
var _ bool = search.Marks{}.Finished
var _ int = search.Marks{}.Steps
var _ search.Reason = search.Marks{}.Fault
var _ []string = search.Marks{}.Unknown
var _ []int = search.Marks{}.BadSteps
var _ int = search.MaxExactly
var _ int = search.MaxVia
var _ func() bool = new(search.Moves).JoinsLengths
var _ func() bool = new(search.Moves).Rearranges
var _ func() []string = search.MovesNames
var _ search.Algorithm = search.Naive
var _ string = search.NeighborCount{}.Word
var _ int = search.NeighborCount{}.Changed
var _ int = search.NeighborCount{}.Added
var _ int = search.NeighborCount{}.Removed
var _ *int = search.NeighborCount{}.Rearranged
var _ func(*index.Index, search.Options) (*search.Solver, error) = search.New
var _ search.Reason = search.NoSuchLadder
var _ search.Reason = search.NotConnected
var _ search.Reason = search.NotOneStep
var _ search.Algorithm = search.Options{}.Algorithm
var _ search.Moves = search.Options{}.Moves
var _ int = search.Options{}.Top
var _ []string = search.Options{}.Avoid
var _ bool = search.Options{}.Measured
var _ search.Verdict = search.Progress{}.Verdict
var _ search.Result = search.Progress{}.Puzzle
var _ bool = search.Progress{}.Finished
var _ int = search.Progress{}.Left
var _ string = search.Result{}.From
var _ string = search.Result{}.To
var _ search.Reason = search.Result{}.Reason
var _ int = search.Result{}.Steps
var _ []string = search.Result{}.Ladder
var _ bool = search.Result{}.Unlisted
var _ int = search.Result{}.Visited
var _ func() bool = new(search.Result).Found
var _ []search.RungWord = search.Rung{}.Words
var _ int = search.Rung{}.Others
var _ string = search.RungWord{}.Word
var _ float64 = search.RungWord{}.Share
var _ []string = search.RungWord{}.Next
var _ []string = search.Shape{}.Via
var _ int = search.Shape{}.Exactly
var _ bool = search.Shape{}.OneOrder
var _ func(context.Context, []string) (search.Verdict, error) = new(search.Solver).Check
var _ func(context.Context, string, string, []string) (search.Progress, error) = new(search.Solver).CheckPuzzle
var _ func(context.Context, string) ([]search.Distance, error) = new(search.Solver).Distances
var _ func(context.Context, string, string) (search.Hints, error) = new(search.Solver).Toward
var _ func(context.Context, string, string) (*search.Ladders, error) = new(search.Solver).Shortest
var _ func(context.Context, string, string, []string) (search.Marks, error) = new(search.Solver).Mark
var _ func(string) ([]string, error) = new(search.Solver).Match
var _ func(string) (iter.Seq[string], error) = new(search.Solver).Matches
var _ func(string) ([]string, error) = new(search.Solver).Neighbors
var _ func(string) (search.NeighborCount, error) = new(search.Solver).CountNeighbors
var _ func(context.Context, string, string, search.Shape) (search.Result, error) = new(search.Solver).SolveShaped
var _ func(context.Context, string, string, search.Shape) (search.Result, int64, error) = new(search.Solver).CountShaped
var _ func(context.Context, string, string, search.Shape) iter.Seq2[search.Result, error] = new(search.Solver).AllShaped
var _ func(search.Options) (*search.Solver, error) = new(search.Solver).With
var _ func(context.Context, string, string) (search.Result, error) = new(search.Solver).Steps
var _ func(context.Context, string, string) (search.Result, error) = new(search.Solver).Solve
var _ func(context.Context, string, string) (search.Result, error) = new(search.Solver).Familiar
var _ func(string) ([]string, error) = new(search.Solver).Suggest
var _ func(context.Context, string, string) (search.Result, []search.Level, error) = new(search.Solver).Trace
var _ func(context.Context, string, string, []string) (int, error) = search.Steps
var _ search.Reason = search.UnknownWord
var _ int = search.Unreachable
var _ bool = search.Verdict{}.Legal
var _ int = search.Verdict{}.Steps
var _ int = search.Verdict{}.Par
var _ int = search.Verdict{}.Step
var _ search.Reason = search.Verdict{}.Reason
var _ string = search.Verdict{}.Explanation
var _ search.Reason = search.WrongStart

var _ func(context.Context, *index.Index, benchmarks.Options) ([]benchmarks.Timing, error) = benchmarks.Compare

var _ func(context.Context, *index.Index, puzzle.Options) ([]puzzle.Puzzle, error) = puzzle.Generate
var _ func(context.Context, *index.Index, puzzle.Plan) ([]puzzle.Puzzle, error) = puzzle.Schedule
var _ func(context.Context, *index.Index, puzzle.Plan, func(puzzle.Puzzle) error) error = puzzle.Each
var _ func(io.Writer, []puzzle.Puzzle) error = puzzle.WriteWorksheet
var _ error = puzzle.ErrTooFew
var _ error = puzzle.ErrGaveUp

var _ func() map[string]string = english.Clues
var _ func() []string = english.Unfit

var _ func(*index.Index, neighborhood.Options) (*neighborhood.Measurer, error) = neighborhood.New
var _ func(context.Context, string) (neighborhood.Measures, error) = new(neighborhood.Measurer).Measure
var _ func(context.Context, []string) iter.Seq2[neighborhood.Measures, error] = new(neighborhood.Measurer).All
var _ func(context.Context, *index.Index, string, string, neighborhood.PairOptions) ([]neighborhood.MinimalPair, error) = neighborhood.MinimalPairs
var _ func(context.Context, *index.Index, neighborhood.PairOptions) ([]neighborhood.Contrast, error) = neighborhood.Contrasts

var _ func(context.Context, *index.Index, survey.Options) ([]survey.LengthStats, error) = survey.Stats
var _ func(context.Context, io.Writer, *index.Index, survey.Format, int) error = survey.Export
var _ func(context.Context, io.Writer, *index.Index, survey.ExportOptions) error = survey.ExportWith

var _ func(*index.Index, worksheet.Options) (*worksheet.Sheet, error) = worksheet.New
var _ func(context.Context, []string) error = new(worksheet.Sheet).Add
var _ func(io.Writer) error = new(worksheet.Sheet).WriteHTML
var _ func(context.Context, dictionaries.Source, *index.Index) (map[string]string, error) = worksheet.ReadClues
var _ error = new(worksheet.IllegalError)

var _ func(context.Context) (*index.Index, error) = builtin.Open
var _ func(context.Context) (*index.Index, error) = builtin.OpenWide
