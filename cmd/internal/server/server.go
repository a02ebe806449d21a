// Package server gives the requests of package answer over HTTP, and the page that uses them.
// It only reads, and no request can name a file.
package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/wordladder/wordladder/cmd/internal/game"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/site"
	"github.com/wordladder/wordladder/index"
)

// Options say what to serve, and to whom.
type Options struct {
	// Index is closed by the server. If it came from a file, Path names that, and is
	// watched for a change from File, which is how it was before it was opened.
	Index    *index.Index
	Path     string
	File     os.FileInfo
	Edition  loaded.Edition
	Audience loaded.Audience
	// Game and Look are those of the page. Each new index is set to the same Game.
	Game game.Options
	Look site.Look
	// Origins are the other sites whose pages may call the API, as [ParseOrigin] gives them.
	Origins []string
	Version string
	Log     *slog.Logger
}

// A Server is an [http.Handler].
type Server struct {
	options    Options
	limits     limits
	dictionary *liveDictionary
	endpoints  map[string]endpoint // by path
	lanes      lanes
	// bodies and replies count the bytes of those that are in memory.
	bodies, replies *semaphore.Weighted
}

// An endpoint is the methods that a path takes, and its handler.
type endpoint struct {
	methods []string
	handle  http.HandlerFunc
}

func newEndpoint(method string, handle http.HandlerFunc) endpoint {
	if method == http.MethodGet {
		return endpoint{methods: []string{method, http.MethodHead}, handle: handle}
	}
	return endpoint{methods: []string{method}, handle: handle}
}

// New returns a server that is ready to handle requests.
func New(ctx context.Context, options Options) (*Server, error) {
	return newServer(ctx, options, defaultLimits())
}

func newServer(ctx context.Context, options Options, l limits) (*Server, error) {
	live, err := newLiveDictionary(ctx, options)
	if err != nil {
		return nil, err
	}
	s := &Server{
		options:    options,
		limits:     l,
		dictionary: live,
		endpoints:  map[string]endpoint{},
		lanes:      lanes{quick: newLane(l.quick), ordinary: newLane(l.ordinary), costly: newLane(l.costly)},
		bodies:     semaphore.NewWeighted(int64(l.allBodies)),
		replies:    semaphore.NewWeighted(int64(l.allReplies)),
	}
	files, err := pageHandlers(options.Look)
	if err != nil {
		return nil, err
	}
	description, err := json.Marshal(describeAPI(options.Version))
	if err != nil {
		return nil, err
	}
	files["/api/openapi.json"] = serveJSON(description)
	files["/healthz"] = serveJSON([]byte(`{"ok":true}` + "\n"))
	files[dataFolder] = s.serveData
	for path, handler := range files {
		s.endpoints[path] = newEndpoint(http.MethodGet, handler)
	}
	for _, r := range routes() {
		s.endpoints[r.path] = newEndpoint(r.method(), s.handlerOf(r))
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
		WriteTimeout:      l.longestRequest(),
		IdleTimeout:       l.idle,
		ConnState:         newConnectionLimit(l.connections).track,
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
		answerPreflight(w)
		return
	}
	path := r.URL.Path
	if strings.HasPrefix(path, dataFolder) {
		path = dataFolder
	}
	e, exists := s.endpoints[path]
	if !exists {
		refuse(w, http.StatusNotFound, "there is no such route; /api/openapi.json lists them")
		return
	}
	if !slices.Contains(e.methods, r.Method) {
		w.Header().Set("Allow", strings.Join(e.methods, ", "))
		refuse(w, http.StatusMethodNotAllowed, "this route takes "+e.methods[0])
		return
	}
	e.handle(w, r)
}

// An errorJSON is the body of every failure.
type errorJSON struct {
	Error string `json:"error"`
}

func refuse(w http.ResponseWriter, status int, why string) {
	var body bytes.Buffer
	_ = json.NewEncoder(&body).Encode(errorJSON{Error: why}) // a buffer cannot fail
	w.Header().Set("Content-Type", "application/json")
	// With its length the reply is whole when it is flushed, though the handler may go on.
	w.Header().Set("Content-Length", strconv.Itoa(body.Len()))
	w.WriteHeader(status)
	_, _ = body.WriteTo(w) // the client may have gone
}
