// Package server gives the requests of package answer over HTTP, and the page that uses them.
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

	"github.com/wordladder/wordladder/cmd/internal/dictionary"
	"github.com/wordladder/wordladder/index"
)

// Options say what to serve, and to whom.
type Options struct {
	// Index is closed by the server. If it came from a file, Path names that, and is
	// watched for a change from File, which is how it was before it was opened.
	Index   *index.Index
	Path    string
	File    os.FileInfo
	Edition dictionary.Edition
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
	endpoints  map[string]endpoint // by path
}

// An endpoint is the one method that a path takes, and its handler.
type endpoint struct {
	method string
	handle http.HandlerFunc
}

// New returns a server that is ready to handle requests.
func New(options Options) (*Server, error) { return newServer(options, defaultLimits()) }

func newServer(options Options, l limits) (*Server, error) {
	live, err := newLiveDictionary(options)
	if err != nil {
		return nil, err
	}
	s := &Server{
		options:    options,
		limits:     l,
		dictionary: live,
		fast:       newLane(l.fastAtOnce, 0, 0),
		slow:       newLane(l.slowAtOnce, l.slowQueue, l.slowWait),
		endpoints:  map[string]endpoint{},
	}
	files, err := pageHandlers()
	if err != nil {
		return nil, err
	}
	description, err := json.Marshal(describeAPI(options.Version))
	if err != nil {
		return nil, err
	}
	files["/api/openapi.json"] = serveJSON(description)
	files["/healthz"] = serveJSON([]byte(`{"ok":true}` + "\n"))
	for path, handler := range files {
		s.endpoints[path] = endpoint{method: http.MethodGet, handle: handler}
	}
	for _, r := range routes() {
		s.endpoints[r.path] = endpoint{method: r.method(), handle: s.handlerOf(r)}
	}
	return s, nil
}

func serveJSON(content []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(content) // the client may have gone
	}
}

// Serve answers on a listener until the context ends, and then lets the running requests finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	l := s.limits
	server := &http.Server{
		Handler:           s,
		ErrorLog:          slog.NewLogLogger(s.options.Log.Handler(), slog.LevelWarn),
		MaxHeaderBytes:    4 * l.queryBytes,
		ReadHeaderTimeout: l.readHeader,
		ReadTimeout:       l.read,
		WriteTimeout:      l.read + l.slowWait + l.work + l.write,
		IdleTimeout:       l.idle,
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
	err := group.Wait()
	return errors.Join(err, s.dictionary.close())
}

// ServeHTTP looks up its own routes, so that even a wrong path or method is refused in JSON.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	originAllowed := s.allowOrigin(w, r)
	if originAllowed && r.Method == http.MethodOptions {
		w.Header().Set("Access-Control-Allow-Methods", "GET, POST")
		w.Header().Set("Access-Control-Allow-Headers", "Content-Type")
		w.WriteHeader(http.StatusNoContent)
		return
	}
	e, exists := s.endpoints[r.URL.Path]
	if !exists {
		refuse(w, http.StatusNotFound, "there is no such route; /api/openapi.json lists them")
		return
	}
	if !e.takes(r.Method) {
		w.Header().Set("Allow", e.method)
		refuse(w, http.StatusMethodNotAllowed, "this route takes "+e.method)
		return
	}
	e.handle(w, r)
}

func (e endpoint) takes(method string) bool {
	return method == e.method || method == http.MethodHead && e.method == http.MethodGet
}

// allowOrigin reports whether the request's site may call the API, and says so in the reply's header.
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
	_ = json.NewEncoder(w).Encode(errorJSON{Error: why}) // the client may have gone
}
