package server

import (
	"embed"
	"fmt"
	"hash/crc32"
	"net/http"
	"path"
	"strings"
)

//go:embed page
var page embed.FS

// contentPolicy allows the page its own files and API, and no markup made from strings.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

func pageHandlers() (map[string]http.HandlerFunc, error) {
	// The system's own table is not asked, since on Windows it can call a script plain text.
	types := map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
	files, err := page.ReadDir("page")
	if err != nil {
		return nil, err
	}
	handlers := map[string]http.HandlerFunc{}
	for _, file := range files {
		content, err := page.ReadFile("page/" + file.Name())
		if err != nil {
			return nil, err
		}
		serve, tag := serveBytes(types[path.Ext(file.Name())]+"; charset=utf-8", content), fmt.Sprintf(`"%08x"`, crc32.ChecksumIEEE(content))
		handlers["GET /"+strings.TrimSuffix(file.Name(), "index.html")] = func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Security-Policy", contentPolicy)
			w.Header().Set("Cache-Control", "no-cache")
			if w.Header().Set("ETag", tag); r.Header.Get("If-None-Match") == tag {
				w.WriteHeader(http.StatusNotModified)
				return
			}
			serve(w, r)
		}
	}
	return handlers, nil
}

func serveBytes(contentType string, content []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", contentType)
		_, _ = w.Write(content) // the client may have gone
	}
}
