package server

import (
	"bytes"
	"context"
	"fmt"
	"hash/crc32"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/wordladder/wordladder/cmd/internal/site"
)

// servedPolicy adds to the page's own that no other site may frame it, and that it makes no markup from strings.
const servedPolicy = "; frame-ancestors 'none'; require-trusted-types-for 'script'"

// documentPolicy is for a worksheet, which has its styles within it and no script. The page shows it in a frame.
const documentPolicy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'"

// contentTypes stands in for the system's own table, which on Windows can call a script plain text.
var contentTypes = map[string]string{
	".html": "text/html",
	".css":  "text/css",
	".js":   "text/javascript",
	".json": "application/json",
	".png":  "image/png",
	".svg":  "image/svg+xml",
}

// pageHandlers returns the handler of each of the page's files, by its path.
func pageHandlers(look site.Look) (map[string]http.HandlerFunc, error) {
	files, err := site.Page(look, true)
	if err != nil {
		return nil, err
	}
	handlers := map[string]http.HandlerFunc{}
	for name, content := range files {
		handlers["/"+strings.TrimSuffix(name, "index.html")] = serveFile(name, content)
	}
	return handlers, nil
}

func serveFile(name string, content []byte) http.HandlerFunc {
	contentType := contentTypes[path.Ext(name)] + "; charset=utf-8"
	tag := fmt.Sprintf(`"%08x"`, crc32.ChecksumIEEE(content))
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", contentType)
		w.Header().Set("Content-Security-Policy", site.ContentPolicy()+servedPolicy)
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", tag)
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}
}

// dataFolder is where the page looks for the game's data.
const dataFolder = "/data/"

// serveData gives a file of the game's data. It is made once, in the costly lane, and then shared by all clients.
func (s *Server) serveData(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	current := s.dictionary.acquire()
	defer current.users.Done()
	if !current.data.Has(name) {
		refuse(w, http.StatusNotFound, "the game has no such file")
		return
	}
	content := current.data.Ready(name)
	if content == nil {
		err := s.lanes.costly.run(r.Context(), func(ctx context.Context) (err error) {
			content, err = current.data.Make(ctx, name)
			return err
		})
		if err != nil {
			s.fail(w, route{path: dataFolder}, err)
			return
		}
	}
	serveFile(name, content)(w, r)
}
