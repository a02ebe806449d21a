// Package server is the HTTP face of package answer, and the page that uses it.
// It only reads, and no request can name a file.
package server

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"os"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/index"
)

// Options say what to serve, and to whom.
type Options struct {
	// Index is closed by the server. If it came from a file, Path names that, and is
	// watched for a change from File, which is how it was before it was opened.
	Index   *index.Index
	Path    string
	File    os.FileInfo
	Edition answer.Edition
	// Origins are the other sites whose pages may call the API, or "*" for all.
	Origins []string
	Version string
	Log     *slog.Logger
}

// A Server is an [http.Handler].
type Server struct {
	options    Options
	limits     limits
	dictionary *liveDictionary
	// Requests that are known or found to be costly take the slow lane, so they cannot starve the others.
	fast, slow *lane
	handlers   map[string]http.HandlerFunc
}

// New returns a server that is ready to handle requests.
func New(options Options) (*Server, error) { return newServer(options, defaultLimits()) }

func newServer(options Options, l limits) (s *Server, err error) {
	s = &Server{options: options, limits: l, fast: newLane(l.fastAtOnce, 0, 0), slow: newLane(l.slowAtOnce, l.slowQueue, l.slowWait)}
	if s.dictionary, err = newLiveDictionary(options); err != nil {
		return nil, err
	}
	if s.handlers, err = pageHandlers(); err != nil {
		return nil, err
	}
	description, err := json.Marshal(describeAPI(options.Version, l))
	if err != nil {
		return nil, err
	}
	s.handlers["GET /api/openapi.json"] = serveBytes("application/json", description)
	s.handlers["GET /healthz"] = serveBytes("application/json", []byte(`{"ok":true}`+"\n"))
	for _, r := range routes() {
		s.handlers[r.method+" "+r.path] = s.handle(r)
	}
	return s, nil
}

// Serve answers on a listener until the context ends, and then lets the running requests finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	l := s.limits
	server := &http.Server{
		Handler: s, ErrorLog: slog.NewLogLogger(s.options.Log.Handler(), slog.LevelWarn), MaxHeaderBytes: 4 * l.queryBytes,
		ReadHeaderTimeout: l.readHeader, ReadTimeout: l.read, WriteTimeout: l.read + l.slowWait + l.work + l.write, IdleTimeout: l.idle,
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	})
	group.Go(func() error {
		s.dictionary.watch(ctx)
		s.options.Log.Info("stopping once the running requests have finished")
		return server.Shutdown(context.WithoutCancel(ctx)) // the timeouts above bound this
	})
	return errors.Join(group.Wait(), s.dictionary.close())
}

// ServeHTTP looks up its own routes, so that even a wrong path or method is refused in JSON.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	if s.allowOrigin(w, r) && r.Method == http.MethodOptions {
		w.Header().Set("Access-Control-Allow-Methods", "GET, POST")
		w.Header().Set("Access-Control-Allow-Headers", "Content-Type")
		w.WriteHeader(http.StatusNoContent)
		return
	}
	method := r.Method
	if method == http.MethodHead {
		method = http.MethodGet
	}
	if handler := s.handlers[method+" "+r.URL.Path]; handler != nil {
		handler(w, r)
		return
	}
	for _, other := range []string{http.MethodGet, http.MethodPost} {
		if s.handlers[other+" "+r.URL.Path] != nil {
			w.Header().Set("Allow", other)
			refuse(w, http.StatusMethodNotAllowed, "this route takes "+other)
			return
		}
	}
	refuse(w, http.StatusNotFound, "there is no such route; /api/openapi.json lists them")
}

func (s *Server) allowOrigin(w http.ResponseWriter, r *http.Request) bool {
	if len(s.options.Origins) == 0 {
		return false
	}
	w.Header().Set("Vary", "Origin")
	for _, allowed := range s.options.Origins {
		if allowed == "*" || allowed == r.Header.Get("Origin") {
			w.Header().Set("Access-Control-Allow-Origin", allowed)
			return true
		}
	}
	return false
}

// An errorJSON is the body of every failure.
type errorJSON struct {
	Error string `json:"error"`
}

func refuse(w http.ResponseWriter, status int, why string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(errorJSON{why}) // the client may have gone
}
