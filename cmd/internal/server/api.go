package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/wordladder/wordladder/index"
)

func (s *Server) handlerOf(r route) http.HandlerFunc {
	if r.body != "" {
		return func(w http.ResponseWriter, request *http.Request) { s.handlePost(w, request, r) }
	}
	return func(w http.ResponseWriter, request *http.Request) {
		c := r.newCall()
		if err := s.bind(c.request, request.URL.RawQuery); err != nil {
			s.fail(w, r, err)
			return
		}
		s.respond(request.Context(), w, r, c, nil)
	}
}

func (s *Server) handlePost(w http.ResponseWriter, request *http.Request, r route) {
	c := r.newCall()
	if err := s.bind(c.request, request.URL.RawQuery); err != nil {
		s.refuseUnread(w, request, r, err)
		return
	}
	reserved, err := s.reserveBody(request)
	if err != nil {
		s.refuseUnread(w, request, r, err)
		return
	}
	defer s.bodies.Release(reserved)
	body, err := s.readBody(request, reserved)
	if err != nil {
		s.fail(w, r, err)
		return
	}
	s.respond(request.Context(), w, r, c, body)
}

// respond answers a call in its lane, and then writes the reply. The context ends when the client leaves.
func (s *Server) respond(ctx context.Context, w http.ResponseWriter, r route, c call, body []byte) {
	reply := replyBuffer{most: s.limits.replyBytes, budget: s.replies}
	defer reply.discard()
	work := func(ctx context.Context) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		current := s.dictionary.acquire()
		defer current.users.Done()
		reply.ctx = ctx
		err := c.answer(ctx, current.Game, body, &reply)
		if err != nil {
			reply.discard()
		}
		return err
	}

	first := s.lanes.of(c.request)
	err := first.run(ctx, work)
	if errors.Is(err, context.DeadlineExceeded) && first != s.lanes.costly {
		err = s.lanes.costly.run(ctx, work)
	}
	if err != nil {
		s.fail(w, r, err)
		return
	}
	w.Header().Set("Content-Type", r.contentType())
	if r.replyType == htmlDocument {
		w.Header().Set("Content-Security-Policy", documentPolicy)
	}
	reply.send(w)
}

// fail is the one place where errors become statuses.
func (s *Server) fail(w http.ResponseWriter, r route, err error) {
	_, indexUnusable := errors.AsType[*index.Error](err)
	_, bodyUnsupported := errors.AsType[unsupportedBodyError](err)
	switch {
	case errors.Is(err, context.Canceled):
		refuse(w, http.StatusServiceUnavailable, "the request was called off")
	case errors.Is(err, errBusy):
		w.Header().Set("Retry-After", "2")
		refuse(w, http.StatusServiceUnavailable, err.Error())
	case errors.Is(err, context.DeadlineExceeded):
		s.options.Log.Warn("a request ran out of time", "route", r.path)
		why := fmt.Sprintf("the request takes longer than the limit of %v", s.limits.costly.work)
		refuse(w, http.StatusServiceUnavailable, why)
	case indexUnusable:
		s.options.Log.Error("the index cannot be read", "route", r.path, "error", err)
		refuse(w, http.StatusInternalServerError, "the server's index cannot be read")
	case bodyUnsupported:
		refuse(w, http.StatusUnsupportedMediaType, err.Error())
	default:
		refuse(w, http.StatusBadRequest, err.Error())
	}
}
