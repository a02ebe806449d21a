package site

import (
	"bytes"
	"embed"
	"html/template"
	"io/fs"
	"strings"
)

//go:embed page index.html strings worker/sw.js
var embedded embed.FS

// ContentPolicy allows the page nothing but its own site's files.
const ContentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'"

// Files has the content of each file, by its path from the page.
type Files map[string][]byte

// Page returns the files that do not depend on the dictionary.
// Solve and Compare need the API, and are left out without it.
func Page(wording Wording, hasAPI bool) (Files, error) {
	index, err := indexPage(wording)
	if err != nil {
		return nil, err
	}
	files := Files{"index.html": index}
	err = fs.WalkDir(embedded, "page", func(path string, entry fs.DirEntry, err error) error {
		needsAPI := strings.HasPrefix(path, "page/explore/")
		if err != nil || entry.IsDir() || needsAPI && !hasAPI {
			return err
		}
		files[strings.TrimPrefix(path, "page/")], err = embedded.ReadFile(path)
		return err
	})
	return files, err
}

func indexPage(wording Wording) ([]byte, error) {
	page, err := template.ParseFS(embedded, "index.html")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, map[string]string{
		"Policy":      ContentPolicy,
		"Language":    wording.Language,
		"Direction":   wording.Direction,
		"Title":       wording.text("title"),
		"Description": wording.text("description"),
		"Loading":     wording.text("loading"),
		"NeedsScript": wording.text("needsScript"),
	})
	return out.Bytes(), err
}
