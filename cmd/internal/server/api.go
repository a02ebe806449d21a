package server

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/index"
)

// paramName is the API's [answer.Naming].
func paramName(name, value string) string { return strings.TrimSuffix(name+"="+value, "=") }

// A reusableCall keeps its parameters from one request to the next, since binding them costs as much as a search.
type reusableCall struct {
	call
	bound []answer.Param
	wipe  func()
}

func newReusableCall(r route) *reusableCall {
	c := r.newCall()
	fields, blank := reflect.ValueOf(c.request).Elem(), reflect.ValueOf(r.newCall().request).Elem()
	return &reusableCall{c, c.params(), func() { fields.Set(blank) }}
}

func (s *Server) handle(r route) http.HandlerFunc {
	calls := sync.Pool{New: func() any { return newReusableCall(r) }}
	return func(w http.ResponseWriter, request *http.Request) {
		c := calls.Get().(*reusableCall)
		defer calls.Put(c)
		defer c.wipe()
		var body, reply []byte
		err := s.bind(c, request.URL.RawQuery)
		if err == nil && r.method == http.MethodPost {
			body, err = s.readBody(w, request)
		}
		if err == nil {
			reply, err = s.run(request.Context(), c.call, body)
		}
		if err != nil {
			s.fail(w, r, err)
			return
		}
		w.Header().Set("Content-Type", r.contentType())
		_, _ = w.Write(reply) // the client may have gone
	}
}

// bind sets a call's parameters from a query, and validates it.
func (s *Server) bind(c *reusableCall, query string) error {
	if len(query) > s.limits.queryBytes {
		return fmt.Errorf("the query is longer than the limit of %d bytes", s.limits.queryBytes)
	}
	values, err := url.ParseQuery(query)
	if err != nil {
		return fmt.Errorf("the query is malformed: %w", err)
	}
	for _, word := range c.words {
		if !c.optional && !values.Has(word.Name) {
			return fmt.Errorf("%s is needed", word.Name)
		}
	}
	for _, p := range c.bound {
		if len(values) == 0 {
			break
		}
		given := values[p.Name]
		if delete(values, p.Name); p.Alias != "" {
			given = append(given, values[p.Alias]...)
			delete(values, p.Alias)
		}
		if err := s.set(p, given); err != nil {
			return fmt.Errorf("%s %w", p.Name, err)
		}
	}
	if len(values) > 0 {
		return fmt.Errorf("this route has no parameter %.48q", slices.Min(slices.Collect(maps.Keys(values))))
	}
	return c.request.Validate(paramName)
}

func (s *Server) set(p answer.Param, values []string) error {
	if len(values) > 1 && p.Kind != answer.Words {
		return errors.New("is given twice")
	}
	words := 0
	for _, value := range values {
		if words += 1 + strings.Count(value, ",") + strings.Count(value, " "); words > s.limits.listWords {
			return fmt.Errorf("has more items than the limit of %d", s.limits.listWords)
		}
		if isCount(p) && exceeds(value, s.limits.count) {
			return fmt.Errorf("is over the limit of %d", s.limits.count)
		}
		if err := p.Set(value); err != nil {
			return err
		}
	}
	return nil
}

// exceeds leaves what is no number for its parameter to refuse.
func exceeds(value string, limit int) bool {
	number, _ := strconv.Atoi(value)
	return number > limit
}

// isCount is true of the parameters that say how many things to make.
func isCount(p answer.Param) bool {
	return p.Kind == answer.Number && p.Name != "top" && p.Name != "seed"
}

func (s *Server) readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, int64(s.limits.bodyBytes)))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, fmt.Errorf("the body is larger than the limit of %d bytes", s.limits.bodyBytes)
	}
	if err != nil {
		return nil, errors.New("the body did not arrive whole and in time")
	}
	if bytes.Count(body, []byte("\n")) > s.limits.batchLines {
		return nil, fmt.Errorf("the body has more lines than the limit of %d", s.limits.batchLines)
	}
	return body, nil
}

// run answers in the fast lane if it can. The context ends when the client leaves.
func (s *Server) run(ctx context.Context, c call, body []byte) (reply []byte, err error) {
	work := func(ctx context.Context) error {
		current := s.dictionary.acquire()
		defer current.users.Done()
		out := replyBuffer{ctx: ctx, most: s.limits.replyBytes}
		err := c.answer(ctx, current.Dictionary, body, &out)
		reply = out.bytes
		return err
	}
	if c.costly == nil || !c.costly() {
		if err = s.fast.run(ctx, s.limits.fastWork, work); !errors.Is(err, context.DeadlineExceeded) {
			return reply, err
		}
	}
	err = s.slow.run(ctx, s.limits.work, work)
	return reply, err
}

func (s *Server) fail(w http.ResponseWriter, r route, err error) {
	switch _, unusable := errors.AsType[*index.Error](err); {
	case errors.Is(err, context.Canceled):
		refuse(w, http.StatusServiceUnavailable, "the request was called off")
	case errors.Is(err, errBusy):
		w.Header().Set("Retry-After", "2")
		refuse(w, http.StatusServiceUnavailable, err.Error())
	case errors.Is(err, context.DeadlineExceeded):
		s.options.Log.Warn("a request ran out of time", "route", r.path)
		refuse(w, http.StatusServiceUnavailable, fmt.Sprintf("the request takes longer than the limit of %v", s.limits.work))
	case unusable:
		s.options.Log.Error("the index cannot be read", "route", r.path, "error", err)
		refuse(w, http.StatusInternalServerError, "the server's index cannot be read")
	default:
		refuse(w, http.StatusBadRequest, err.Error())
	}
}
