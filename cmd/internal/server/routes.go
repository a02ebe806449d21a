package server

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net/http"
	"reflect"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/dictionary"
	"github.com/wordladder/wordladder/cmd/internal/lines"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/neighborhood"
)

// A route is one kind of question.
type route struct {
	path, summary string
	// takesLines is set for a route whose questions are the lines of a posted body.
	takesLines bool
	// shapes are the JSON types that the reply may have.
	shapes []reflect.Type
	// newCall returns a blank request, which no other call shares.
	newCall func() call
}

func (r route) method() string {
	if r.takesLines {
		return http.MethodPost
	}
	return http.MethodGet
}

func (r route) contentType() string {
	if r.takesLines {
		return "application/x-ndjson"
	}
	return "application/json"
}

// A call is one request, and the way to answer it once its parameters are set.
type call struct {
	request answer.Request
	answer  func(ctx context.Context, d *dictionary.Dictionary, body []byte, out io.Writer) error
}

func callOf[R answer.Reply](question answer.Question[R]) call {
	respond := func(ctx context.Context, d *dictionary.Dictionary, _ []byte, out io.Writer) error {
		reply, err := question.Answer(ctx, d)
		if err != nil {
			return err
		}
		return reply.WriteJSON(answer.JSON{Writer: out, AsArray: true})
	}
	return call{request: question, answer: respond}
}

// linesCall returns the call for a request whose questions are the lines of its body.
func linesCall(request answer.Request, streamOf func(*dictionary.Dictionary) (lines.Stream, error)) call {
	respond := func(ctx context.Context, d *dictionary.Dictionary, body []byte, out io.Writer) error {
		stream, err := streamOf(d)
		if err != nil {
			return err
		}
		stream.Jobs = 1
		// A bad line has its reason in the reply, so the complaints are not needed.
		stream.Write = func(answers lines.Answers) error {
			_, err := out.Write(answers.Text)
			return err
		}
		_, err = stream.Run(ctx, bytes.NewReader(body))
		return err
	}
	return call{request: request, answer: respond}
}

func batchCall() call {
	request := new(answer.BatchRequest)
	return linesCall(request, func(d *dictionary.Dictionary) (lines.Stream, error) {
		answerLine, err := request.Answerer(d)
		writeAnswer := func(ctx context.Context, out *bufio.Writer, line string) error {
			reply, err := answerLine(ctx, line)
			_ = reply.WriteJSON(answer.JSON{Writer: out}) // a buffer cannot fail
			return err
		}
		return lines.Stream{Answer: writeAnswer, Slow: request.IsSlow()}, err
	})
}

func markCall() call {
	request := new(answer.MarkRequest)
	return linesCall(request, request.Stream)
}

// routes returns every route under /api but the description of them. A request works on one goroutine.
func routes() []route {
	return []route{
		{
			path:    "/api/solve",
			summary: "A shortest ladder, or one to order; with count, how many there are; with all, each of them",
			newCall: func() call { return callOf(new(answer.SolveRequest)) },
			shapes: []reflect.Type{
				reflect.TypeFor[answer.LadderJSON](),
				reflect.TypeFor[answer.CountJSON](),
				reflect.TypeFor[[]answer.LadderJSON](),
			},
		},
		{
			path:    "/api/check",
			summary: "Judge a ladder, by itself or against a puzzle",
			newCall: func() call { return callOf(new(answer.CheckRequest)) },
			shapes:  []reflect.Type{reflect.TypeFor[answer.VerdictJSON](), reflect.TypeFor[answer.ProgressJSON]()},
		},
		{
			path:       "/api/check/batch",
			summary:    "Mark the JSON lines in the body, each with from, to and answer",
			takesLines: true,
			newCall:    markCall,
			shapes:     oneShape[answer.MarksJSON](),
		},
		{
			path:    "/api/neighbors",
			summary: "The words one step away; with toward, their steps left; with count, counts of them",
			newCall: func() call { return callOf(new(answer.NeighborsRequest)) },
			shapes: []reflect.Type{
				reflect.TypeFor[[]string](),
				reflect.TypeFor[[]answer.DistanceJSON](),
				reflect.TypeFor[[]search.NeighborCount](),
			},
		},
		{
			path:    "/api/match",
			summary: "The words that fit a pattern",
			newCall: func() call { return callOf(new(answer.MatchRequest)) },
			shapes:  oneShape[[]string](),
		},
		{
			path:    "/api/distances",
			summary: "Every word that a word reaches, nearest first",
			newCall: func() call { return callOf(&answer.DistancesRequest{Most: mostDistances}) },
			shapes:  oneShape[[]answer.DistanceJSON](),
		},
		{
			path:    "/api/measure",
			summary: "The neighbourhood measures of some words, listed or not",
			newCall: func() call { return callOf(&answer.MeasureRequest{Jobs: 1}) },
			shapes:  oneShape[[]answer.MeasureRow](),
		},
		{
			path:    "/api/minimal-pairs",
			summary: "The words that differ only by letter a against b; with neither, a count for every contrast",
			newCall: func() call { return callOf(new(answer.MinimalPairsRequest)) },
			shapes: []reflect.Type{
				reflect.TypeFor[[]neighborhood.MinimalPair](),
				reflect.TypeFor[[]neighborhood.Contrast](),
			},
		},
		{
			path:    "/api/puzzle",
			summary: "Puzzles with their answers; fewer than n if no more exist",
			newCall: func() call { return callOf(new(answer.PuzzleRequest)) },
			shapes:  oneShape[[]answer.PuzzleJSON](),
		},
		{
			path:    "/api/bench",
			summary: "Time the three algorithms, on one pair or on drawn ones",
			newCall: func() call { return callOf(new(answer.BenchRequest)) },
			shapes:  oneShape[answer.BenchReply](),
		},
		{
			path:    "/api/stats",
			summary: "The measures of the word graph",
			newCall: func() call { return callOf(&answer.StatsRequest{Jobs: 1}) },
			shapes:  oneShape[answer.StatsReply](),
		},
		{
			path:    "/api/info",
			summary: "Describe the dictionary",
			newCall: func() call { return callOf(new(answer.InfoRequest)) },
			shapes:  oneShape[answer.InfoReply](),
		},
		{
			path:       "/api/batch",
			summary:    "Solve the pairs in the body, one a line. The reply has one object a line",
			takesLines: true,
			newCall:    batchCall,
			shapes:     oneShape[answer.LadderJSON](),
		},
		{
			path:    "/api/outline",
			summary: "The shortest ladders step by step, in a size to draw",
			newCall: func() call { return callOf(new(answer.OutlineRequest)) },
			shapes:  oneShape[answer.OutlineReply](),
		},
		{
			path:    "/api/spell",
			summary: "Whether a word is listed, and if not what it may be a slip for",
			newCall: func() call { return callOf(new(answer.SpellRequest)) },
			shapes:  oneShape[answer.SpellReply](),
		},
		{
			path:    "/api/daily",
			summary: "The page's puzzle for a date, or null if that day has none",
			newCall: func() call { return callOf(new(answer.DailyRequest)) },
			shapes:  oneShape[answer.DailyReply](),
		},
		{
			path:    "/api/board",
			summary: "The lengths and letters to offer a player",
			newCall: func() call { return callOf(new(answer.BoardRequest)) },
			shapes:  oneShape[answer.BoardReply](),
		},
	}
}

func oneShape[T any]() []reflect.Type { return []reflect.Type{reflect.TypeFor[T]()} }
