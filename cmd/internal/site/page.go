package site

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"html/template"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/search/translation"
)

//go:embed page index.html strings worker/sw.js
var embedded embed.FS

// slashScript is the page's one inline script.
//
//go:embed slash.js
var slashScript string

// ContentPolicy allows the page nothing but its own site's files.
func ContentPolicy() string {
	hash := sha256.Sum256([]byte(slashScript))
	return "default-src 'none'; script-src 'self' 'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) + "'; " +
		"style-src 'self'; img-src 'self' data:; font-src 'self' data:; connect-src 'self'; manifest-src 'self'; " +
		"frame-src 'self'; base-uri 'none'; form-action 'none'"
}

// NewWording returns what the game says in a language, as [translation.Load] does.
func NewWording(tag string, rules spelling.Rules) (translation.Wording, error) {
	return translation.Load(embedded, tag, rules)
}

// A Look is how a publisher presents a game.
type Look struct {
	translation.Wording
	// Style is a sheet to load after the page's own, or empty.
	Style []byte
	// Meanings is where a word links to, with {word} in it, or empty.
	Meanings string
}

// Files has the content of each file, by its path from the page.
type Files map[string][]byte

// Page returns the files that do not depend on the dictionary. The views that need the API are left out without it.
func Page(look Look, hasAPI bool) (Files, error) {
	index, err := indexPage(look, hasAPI)
	if err != nil {
		return nil, err
	}
	manifest, err := manifestOf(look.Wording)
	if err != nil {
		return nil, err
	}
	files := Files{"index.html": index, "manifest.json": manifest}
	if len(look.Style) > 0 {
		files["own.css"] = look.Style
	}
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

func indexPage(look Look, hasAPI bool) ([]byte, error) {
	page, err := template.ParseFS(embedded, "index.html")
	if err != nil {
		return nil, err
	}
	// These are all that the page may need to say before it has the rest.
	needed := []string{"loading", "stillLoading", "notAnswering", "pageFault", "tryAgain"}
	first := look.Wording
	first.Strings = maps.Clone(first.Strings)
	for key := range first.Strings {
		if !slices.Contains(needed, key) {
			delete(first.Strings, key)
		}
	}
	firstWording, err := json.Marshal(first)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, struct {
		Look
		HasAPI               bool
		Policy, FirstWording string
		Slash                template.JS
	}{look, hasAPI, ContentPolicy(), string(firstWording), template.JS(slashScript)})
	return out.Bytes(), err
}

// manifestOf returns the file that lets a browser install the game.
func manifestOf(wording translation.Wording) ([]byte, error) {
	type icon struct {
		Source string `json:"src"`
		Sizes  string `json:"sizes"`
		Type   string `json:"type"`
	}
	return json.Marshal(struct {
		Name        string `json:"name"`
		Description string `json:"description"`
		Language    string `json:"lang"`
		Direction   string `json:"dir"`
		Start       string `json:"start_url"`
		Display     string `json:"display"`
		Icons       []icon `json:"icons"`
	}{
		Name:        wording.Text("title"),
		Description: wording.Text("description"),
		Language:    wording.Language,
		Direction:   wording.Direction,
		Start:       "./",
		Display:     "standalone",
		Icons:       []icon{{"icon.png", "512x512", "image/png"}, {"icon.svg", "any", "image/svg+xml"}},
	})
}
