package server

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
)

// An unsupportedBodyError is a body that is not plain lines of text.
type unsupportedBodyError string

func (e unsupportedBodyError) Error() string {
	return fmt.Sprintf("the body is %.64s; send the lines themselves, as UTF-8 text", string(e))
}

// reserveBody sets memory aside for a body before any of it is read, and returns how much.
func (s *Server) reserveBody(r *http.Request) (int64, error) {
	if encoding := r.Header.Get("Content-Encoding"); encoding != "" && !strings.EqualFold(encoding, "identity") {
		return 0, unsupportedBodyError("encoded as " + encoding)
	}
	if strings.HasPrefix(strings.ToLower(r.Header.Get("Content-Type")), "multipart/") {
		return 0, unsupportedBodyError("a multipart form")
	}
	size := r.ContentLength
	if size > int64(s.limits.bodyBytes) {
		return 0, s.bodyTooLarge()
	}
	if size < 0 { // it is not known
		size = int64(s.limits.bodyBytes)
	}
	if !s.bodies.TryAcquire(size) {
		return 0, errBusy
	}
	return size, nil
}

func (s *Server) bodyTooLarge() error {
	return fmt.Errorf("the body is larger than the limit of %d bytes", s.limits.bodyBytes)
}

// readBody reads a body of at most the size that was reserved for it.
func (s *Server) readBody(r *http.Request, reserved int64) ([]byte, error) {
	buffer := bytes.NewBuffer(make([]byte, 0, reserved+1+bytes.MinRead))
	if _, err := buffer.ReadFrom(io.LimitReader(r.Body, reserved+1)); err != nil {
		return nil, errors.New("the body did not arrive whole and in time")
	}
	body := buffer.Bytes()
	if int64(len(body)) > reserved {
		return nil, s.bodyTooLarge()
	}
	// A packed file or UTF-16 has a zero byte near its start, and a line of text has none.
	const start = 16
	if bytes.IndexByte(body[:min(len(body), start)], 0) >= 0 || bytes.HasPrefix(body, []byte("\x1f\x8b")) {
		return nil, unsupportedBodyError(http.DetectContentType(body))
	}
	if bytes.Count(body, []byte("\n")) > s.limits.batchLines {
		return nil, fmt.Errorf("the body has more lines than the limit of %d", s.limits.batchLines)
	}
	return body, nil
}

// refuseUnread sends the failure of a request whose body has not been read, and then passes over that body.
// So a client that stalls has its answer, and so has one that reads only after it has sent everything.
func (s *Server) refuseUnread(w http.ResponseWriter, request *http.Request, r route, err error) {
	control := http.NewResponseController(w)
	isAwaitingConsent := request.Header.Get("Expect") != ""
	if isAwaitingConsent || control.EnableFullDuplex() != nil {
		s.fail(w, r, err)
		return
	}
	w.Header().Set("Connection", "close")
	s.fail(w, r, err)
	if control.Flush() == nil {
		_, _ = io.CopyN(io.Discard, request.Body, int64(s.limits.bodyBytes)) // the client may have gone
	}
}
