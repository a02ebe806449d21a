package server

import (
	"bytes"
	"embed"
	"fmt"
	"hash/crc32"
	"net/http"
	"path"
	"strings"
	"time"
)

//go:embed page
var page embed.FS

// contentPolicy allows the page its own files and API, and no markup made from strings.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// contentTypes stands in for the system's own table, which on Windows can call a script plain text.
var contentTypes = map[string]string{
	".html": "text/html",
	".css":  "text/css",
	".js":   "text/javascript",
	".svg":  "image/svg+xml",
}

// pageHandlers returns the handler of each of the page's files, by its path.
func pageHandlers() (map[string]http.HandlerFunc, error) {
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
		handlers["/"+strings.TrimSuffix(file.Name(), "index.html")] = serveFile(file.Name(), content)
	}
	return handlers, nil
}

func serveFile(name string, content []byte) http.HandlerFunc {
	contentType := contentTypes[path.Ext(name)] + "; charset=utf-8"
	tag := fmt.Sprintf(`"%08x"`, crc32.ChecksumIEEE(content))
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", contentType)
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", tag)
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}
}
