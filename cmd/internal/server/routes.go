package server

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"reflect"
	"slices"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/search"
)

// A route is one kind of question.
type route struct {
	method, path, summary string
	// reply has the shapes that the answer may take.
	reply []reflect.Type
	// newCall returns a blank request.
	newCall func() call
}

func (r route) contentType() string {
	if r.method == http.MethodPost {
		return "application/x-ndjson"
	}
	return "application/json"
}

// A call is one request, with its parameters bound.
type call struct {
	request answer.Request
	// words are what the command takes as arguments. All are needed, unless they are optional.
	words    []answer.Param
	optional bool
	// hidden are the parameters that have no meaning over HTTP.
	hidden []string
	// costly, if set, says whether to take the slow lane at once.
	costly func() bool
	answer func(ctx context.Context, d *answer.Dictionary, body []byte, out io.Writer) error
}

func (c call) params() []answer.Param {
	return slices.DeleteFunc(append(c.request.Params(), c.words...), func(p answer.Param) bool {
		return p.Name == "jobs" || slices.Contains(c.hidden, p.Name)
	})
}

func ask[R answer.Reply](question answer.Question[R], words ...answer.Param) call {
	return call{request: question, words: words, answer: func(ctx context.Context, d *answer.Dictionary, _ []byte, out io.Writer) error {
		reply, err := question.Answer(ctx, d)
		if err != nil {
			return err
		}
		return reply.WriteJSON(&answer.JSON{Writer: out, AsArray: true})
	}}
}

func (c call) costlyIf(costly func() bool) call {
	c.costly = costly
	return c
}

func always() bool { return true }

func ends(from, to *string) []answer.Param {
	return []answer.Param{answer.WordParam(from, "from", "the first `WORD`"), answer.WordParam(to, "to", "the last `WORD`")}
}

func get(name, summary string, newCall func() call, reply ...reflect.Type) route {
	return route{http.MethodGet, "/api/" + name, summary, reply, newCall}
}

func routes() []route {
	return []route{
		get("solve", "A shortest ladder; with count, how many there are; with all, each of them", solveCall,
			reflect.TypeFor[answer.LadderJSON](), reflect.TypeFor[answer.CountJSON](), reflect.TypeFor[[]answer.LadderJSON]()),
		get("check", "Judge a ladder, by itself or against a puzzle", func() call {
			r := new(answer.Check)
			return ask(r, answer.WordsParam(&r.Ladder, "ladder", "its `WORDS`, separated by commas"))
		}, reflect.TypeFor[answer.VerdictJSON](), reflect.TypeFor[answer.ProgressJSON]()),
		get("neighbors", "The words one step away; with toward, their steps left; with count, counts of them", func() call {
			r := new(answer.Neighbors)
			return ask(r, answer.WordsParam(&r.Words, "word", "the `WORD`, or with count several, separated by commas"))
		}, reflect.TypeFor[[]string](), reflect.TypeFor[[]answer.DistanceJSON](), reflect.TypeFor[[]search.NeighborCount]()),
		get("match", "The words that fit a pattern", func() call {
			r := new(answer.Match)
			return ask(r, answer.WordParam(&r.Pattern, "pattern", "a `PATTERN`, in which each of * ? _ and . is one letter"))
		}, reflect.TypeFor[[]string]()),
		get("distances", "Every word that a word reaches, nearest first", func() call {
			r := new(answer.Distances)
			return ask(r, answer.WordParam(&r.Word, "word", "the `WORD`")).costlyIf(func() bool { return r.Moves == search.Edit })
		}, reflect.TypeFor[[]answer.DistanceJSON]()),
		get("measure", "The neighbourhood measures of some words, listed or not", func() call {
			r := &answer.Measure{Jobs: 1}
			return ask(r, answer.WordsParam(&r.Words, "words", "the `WORDS`, separated by commas"))
		}, reflect.TypeFor[[]answer.MeasureRow]()),
		get("puzzle", "Puzzles with their answers; fewer than n if no more exist", func() call {
			r := new(answer.Puzzle)
			return ask(r).costlyIf(func() bool { return r.Count > 31 })
		}, reflect.TypeFor[[]answer.PuzzleJSON]()),
		get("bench", "Time the three algorithms, on one pair or on drawn ones", func() call {
			r := new(answer.Bench)
			c := ask(r, ends(&r.From, &r.To)...).costlyIf(always)
			c.optional = true
			return c
		}, reflect.TypeFor[answer.Timings]()),
		get("stats", "The measures of the word graph", func() call { return ask(&answer.Stats{Jobs: 1}).costlyIf(always) }, reflect.TypeFor[answer.Survey]()),
		get("info", "Describe the dictionary", func() call { return ask(new(answer.Info)) }, reflect.TypeFor[answer.Description]()),
		{http.MethodPost, "/api/batch", "Solve the pairs in the body, one a line. The reply has one object a line", []reflect.Type{reflect.TypeFor[answer.LadderJSON]()}, batchCall},

		get("outline", "The shortest ladders step by step, in a size to draw", func() call {
			r := new(answer.Outline)
			return ask(r, ends(&r.From, &r.To)...)
		}, reflect.TypeFor[answer.Drawing]()),
		get("spell", "Whether a word is listed, and if not what it may be a slip for", func() call {
			r := new(answer.Spell)
			return ask(r, answer.WordParam(&r.Word, "word", "the `WORD`"))
		}, reflect.TypeFor[answer.Spelling]()),
		get("daily", "The page's puzzle for a date, or null if the dictionary is too small", func() call {
			r := new(answer.Daily)
			return ask(r, answer.WordParam(&r.Date, "date", "a `DATE` such as 2027-01-04"))
		}, reflect.TypeFor[answer.Day]()),
		get("board", "The lengths and letters to offer a player", func() call { return ask(new(answer.Board)) }, reflect.TypeFor[answer.BoardFacts]()),
	}
}

func solveCall() call {
	r := new(answer.Solve)
	c := ask(r, ends(&r.From, &r.To)...).costlyIf(func() bool { return r.Algorithm == search.Naive || r.All && r.Limit == 0 })
	c.hidden = []string{"steps", "dot"}
	return c
}

func batchCall() call {
	r := &answer.Batch{Jobs: 1}
	return call{request: r, hidden: []string{"steps"}, costly: func() bool { return r.Algorithm == search.Naive },
		answer: func(ctx context.Context, d *answer.Dictionary, body []byte, out io.Writer) error {
			stream, err := r.Stream(d, true)
			if err != nil {
				return err
			}
			// A bad line has its reason in the reply.
			_, err = stream.Run(ctx, bytes.NewReader(body), func(answers []byte, _ []string) error {
				_, err := out.Write(answers)
				return err
			})
			return err
		}}
}
