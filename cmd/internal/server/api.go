package server

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/wordladder/wordladder/index"
)

func (s *Server) handlerOf(r route) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		reply, err := s.answer(w, request, r)
		if err != nil {
			s.fail(w, r, err)
			return
		}
		w.Header().Set("Content-Type", r.contentType())
		_, _ = w.Write(reply) // the client may have gone
	}
}

func (s *Server) answer(w http.ResponseWriter, request *http.Request, r route) ([]byte, error) {
	c := r.newCall()
	if err := s.bind(c.request, request.URL.RawQuery); err != nil {
		return nil, err
	}
	if !r.takesLines {
		return s.run(request.Context(), c, nil)
	}
	body, err := s.readBody(w, request)
	if err != nil {
		return nil, err
	}
	return s.run(request.Context(), c, body)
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
func (s *Server) run(ctx context.Context, c call, body []byte) ([]byte, error) {
	var reply []byte
	work := func(ctx context.Context) error {
		current := s.dictionary.acquire()
		defer current.users.Done()
		out := replyBuffer{ctx: ctx, most: s.limits.replyBytes}
		err := c.answer(ctx, current.Dictionary, body, &out)
		reply = out.bytes
		return err
	}
	if !isCostly(c.request) {
		err := s.fast.run(ctx, s.limits.fastWork, work)
		if !errors.Is(err, context.DeadlineExceeded) {
			return reply, err
		}
	}
	err := s.slow.run(ctx, s.limits.work, work)
	return reply, err
}

// fail is the one place where errors become statuses.
func (s *Server) fail(w http.ResponseWriter, r route, err error) {
	_, indexUnusable := errors.AsType[*index.Error](err)
	switch {
	case errors.Is(err, context.Canceled):
		refuse(w, http.StatusServiceUnavailable, "the request was called off")
	case errors.Is(err, errBusy):
		w.Header().Set("Retry-After", "2")
		refuse(w, http.StatusServiceUnavailable, err.Error())
	case errors.Is(err, context.DeadlineExceeded):
		s.options.Log.Warn("a request ran out of time", "route", r.path)
		why := fmt.Sprintf("the request takes longer than the limit of %v", s.limits.work)
		refuse(w, http.StatusServiceUnavailable, why)
	case indexUnusable:
		s.options.Log.Error("the index cannot be read", "route", r.path, "error", err)
		refuse(w, http.StatusInternalServerError, "the server's index cannot be read")
	default:
		refuse(w, http.StatusBadRequest, err.Error())
	}
}
