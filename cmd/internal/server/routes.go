package server

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"net/http"
	"reflect"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/game"
	"github.com/wordladder/wordladder/cmd/internal/lines"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/neighborhood"
)

// A route is one kind of question.
type route struct {
	path, summary string
	// body says what is posted to the route, or is empty for a GET.
	body string
	// replyType is empty for one JSON value.
	replyType string
	// replies are the JSON types that the reply may have.
	replies []reflect.Type
	// newCall returns a blank request, which no other call shares.
	newCall func() call
}

func (r route) method() string {
	if r.body != "" {
		return http.MethodPost
	}
	return http.MethodGet
}

func (r route) contentType() string { return cmp.Or(r.replyType, "application/json") }

const (
	questionLines = "A question a line"
	jsonLines     = "application/x-ndjson"
	htmlDocument  = "text/html; charset=utf-8"
)

// A call is one request, and the way to answer it once its parameters are set.
type call struct {
	request answer.Request
	answer  func(ctx context.Context, g *game.Game, body []byte, out io.Writer) error
}

// A question is a request that is answered from a dictionary.
type question[R answer.Reply] interface {
	answer.Request
	Answer(context.Context, *loaded.Dictionary) (R, error)
}

func callOf[R answer.Reply](q question[R]) call {
	return replyCall(q, func(ctx context.Context, g *game.Game, _ []byte) (R, error) {
		return q.Answer(ctx, g.Dictionary)
	})
}

func replyCall[R answer.Reply](request answer.Request, ask func(context.Context, *game.Game, []byte) (R, error)) call {
	respond := func(ctx context.Context, g *game.Game, body []byte, out io.Writer) error {
		reply, err := ask(ctx, g, body)
		if err != nil {
			return err
		}
		return reply.WriteJSON(answer.JSON{Writer: out, AsArray: true})
	}
	return call{request: request, answer: respond}
}

// linesCall returns the call for a request whose questions are the lines of its body.
func linesCall(request answer.Request, streamOf func(*loaded.Dictionary) (lines.Stream, error)) call {
	respond := func(ctx context.Context, g *game.Game, body []byte, out io.Writer) error {
		stream, err := streamOf(g.Dictionary)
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
	return linesCall(request, func(d *loaded.Dictionary) (lines.Stream, error) {
		return request.Stream(d, answer.WriteBatchJSON)
	})
}

func markCall() call {
	request := new(answer.MarkRequest)
	return linesCall(request, request.Stream)
}

func compareCall() call {
	request := new(answer.CompareRequest)
	return replyCall(request, func(ctx context.Context, g *game.Game, body []byte) (*answer.CompareReply, error) {
		return request.Answer(ctx, g.Dictionary, body)
	})
}

func dailyCall() call {
	request := new(answer.DailyRequest)
	return replyCall(request, func(ctx context.Context, g *game.Game, _ []byte) (*answer.DailyReply, error) {
		return request.Answer(ctx, g)
	})
}

func worksheetCall() call {
	request := new(answer.WorksheetRequest)
	respond := func(ctx context.Context, g *game.Game, _ []byte, out io.Writer) error {
		return request.WriteHTML(ctx, g.Dictionary, out)
	}
	return call{request: request, answer: respond}
}

// routes returns every route under /api but the description of them. A request works on one goroutine.
func routes() []route {
	return []route{
		{
			path:    "/api/solve",
			summary: "A shortest ladder, or one to order; with count, how many there are; with all, each of them",
			newCall: func() call { return callOf(new(answer.SolveRequest)) },
			replies: []reflect.Type{
				reflect.TypeFor[answer.LadderJSON](),
				reflect.TypeFor[answer.CountJSON](),
				reflect.TypeFor[[]answer.LadderJSON](),
			},
		},
		{
			path:    "/api/check",
			summary: "Judge a ladder, by itself or against a puzzle",
			newCall: func() call { return callOf(new(answer.CheckRequest)) },
			replies: []reflect.Type{reflect.TypeFor[answer.VerdictJSON](), reflect.TypeFor[answer.ProgressJSON]()},
		},
		{
			path:      "/api/check/batch",
			summary:   "Mark the JSON lines in the body, each with from, to and answer",
			body:      questionLines,
			replyType: jsonLines,
			newCall:   markCall,
			replies:   oneType[answer.MarksJSON](),
		},
		{
			path:    "/api/neighbors",
			summary: "The words one step away; with toward, their steps left; with count or by-pattern, by kind",
			newCall: func() call { return callOf(new(answer.NeighborsRequest)) },
			replies: []reflect.Type{
				reflect.TypeFor[[]string](),
				reflect.TypeFor[[]answer.DistanceJSON](),
				reflect.TypeFor[[]search.NeighborCount](),
				reflect.TypeFor[[]search.Pattern](),
			},
		},
		{
			path:    "/api/match",
			summary: "The words that fit a pattern",
			newCall: func() call { return callOf(new(answer.MatchRequest)) },
			replies: oneType[[]string](),
		},
		{
			path:    "/api/distances",
			summary: "Every word that a word reaches, nearest first",
			newCall: func() call { return callOf(&answer.DistancesRequest{Most: mostDistances}) },
			replies: oneType[[]answer.DistanceJSON](),
		},
		{
			path:    "/api/measure",
			summary: "The neighbourhood measures of some words, listed or not",
			newCall: func() call { return callOf(&answer.MeasureRequest{Jobs: 1}) },
			replies: oneType[[]answer.MeasureRow](),
		},
		{
			path:    "/api/minimal-pairs",
			summary: "The words that differ only by letter a against b; with neither, a count for every contrast",
			newCall: func() call { return callOf(new(answer.MinimalPairsRequest)) },
			replies: []reflect.Type{
				reflect.TypeFor[[]neighborhood.MinimalPair](),
				reflect.TypeFor[[]neighborhood.Contrast](),
			},
		},
		{
			path:    "/api/puzzle",
			summary: "Puzzles with their answers; fewer than n if no more exist",
			newCall: func() call { return callOf(new(answer.PuzzleRequest)) },
			replies: oneType[[]answer.PuzzleJSON](),
		},
		{
			path:    "/api/chain",
			summary: "Word chains; fewer than n if no more are found",
			newCall: func() call { return callOf(new(answer.ChainRequest)) },
			replies: oneType[[]answer.ChainJSON](),
		},
		{
			path:      "/api/worksheet",
			summary:   "A worksheet of some ladders, to print",
			replyType: htmlDocument,
			newCall:   worksheetCall,
			replies:   oneType[string](),
		},
		{
			path:    "/api/compare",
			summary: "What each of the three algorithms does with one pair, level by level",
			body:    "A word list to search in place of the dictionary, or nothing",
			newCall: compareCall,
			replies: oneType[answer.CompareReply](),
		},
		{
			path:    "/api/bench",
			summary: "Time the three algorithms, on one pair or on drawn ones",
			newCall: func() call { return callOf(new(answer.BenchRequest)) },
			replies: oneType[answer.BenchReply](),
		},
		{
			path:    "/api/stats",
			summary: "The measures of the word graph",
			newCall: func() call { return callOf(&answer.StatsRequest{Jobs: 1}) },
			replies: oneType[answer.StatsReply](),
		},
		{
			path:    "/api/info",
			summary: "Describe the dictionary",
			newCall: func() call { return callOf(new(answer.InfoRequest)) },
			replies: oneType[answer.InfoReply](),
		},
		{
			path:      "/api/batch",
			summary:   "Solve the pairs in the body, one a line. The reply has one object a line",
			body:      questionLines,
			replyType: jsonLines,
			newCall:   batchCall,
			replies:   oneType[answer.LadderJSON](),
		},
		{
			path:    "/api/outline",
			summary: "The shortest ladders step by step, in a size to draw",
			newCall: func() call { return callOf(new(answer.OutlineRequest)) },
			replies: oneType[answer.OutlineReply](),
		},
		{
			path:    "/api/spell",
			summary: "Whether a word is listed, and if not what it may be a slip for",
			newCall: func() call { return callOf(new(answer.SpellRequest)) },
			replies: oneType[answer.SpellReply](),
		},
		{
			path:    "/api/daily",
			summary: "The page's puzzle for a date, or null if that day has none",
			newCall: dailyCall,
			replies: oneType[answer.DailyReply](),
		},
	}
}

func oneType[T any]() []reflect.Type { return []reflect.Type{reflect.TypeFor[T]()} }
