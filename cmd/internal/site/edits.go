package site

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"html"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/cmd/internal/text"
)

// This file tells a site's own files from its publisher's.

// firstChecksums has those of the page as it was before a site listed its own.
//
//go:embed first-checksums.txt
var firstChecksums string

// checksumOf is repeated in worker/sw.js. Git may change the ends of lines, which is no edit.
func checksumOf(content []byte) string {
	if bytes.IndexByte(content, '\r') >= 0 {
		content = bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))
	}
	return fmt.Sprintf("%.8x", sha256.Sum256(content))
}

// checkRoom returns an error for each draft that would go over something of the publisher's.
func (f *folder) checkRoom() error {
	var faults []error
	for _, file := range slices.Sorted(maps.Keys(f.drafts)) {
		name := filepath.Join(f.path, file)
		_, err := f.root.Lstat(file)
		switch {
		case err != nil:
		case !slices.Contains(f.earlier.Files, file) && !f.holdsDraft(file):
			faults = append(faults, fmt.Errorf("%s is not from an earlier site; add --force to replace it", name))
		case f.isEdited(file) && !f.holdsDraft(file):
			const edited = "%s has been edited; keep your changes elsewhere%s, and then delete it or add --force"
			flags := map[string]string{"style.css": ", for --style", SchedulePath: ", for --schedule"}
			faults = append(faults, fmt.Errorf(edited, name, flags[file]))
		}
	}
	return text.Faults(faults)
}

func (f *folder) holdsDraft(file string) bool {
	content, err := f.root.ReadFile(file)
	return err == nil && checksumOf(content) == f.drafts[file]
}

// isEdited reports whether one of the earlier site's files is not as that left it.
// Nobody edits the data, but to mend its days, and those are read back.
func (f *folder) isEdited(file string) bool {
	if isData(file) {
		return false
	}
	content, err := f.root.ReadFile(file)
	if err != nil || slices.Contains(f.earlier.Checksums[file], checksumOf(content)) {
		return false
	}
	// The first sites differed only in their worker's version, and in their page's wording.
	content, _, _ = bytes.Cut(content, []byte("// Version "))
	if file == "index.html" && f.earlier.Checksums == nil {
		if !f.hasOwnWording(string(content)) {
			return true
		}
		content = regexp.MustCompile(`"[^"]*"|>[^<]*`).ReplaceAll(content, nil)
	}
	return !strings.Contains(firstChecksums, checksumOf(content)+" "+file)
}

// hasOwnWording reports whether a page still says what its game does.
func (f *folder) hasOwnWording(page string) bool {
	var file gameFile
	if readJSON(f, gamePath, &file) != nil {
		return false
	}
	page = html.UnescapeString(page)
	return strings.Contains(page, "<title>"+file.Text("title")+"<") &&
		strings.Contains(page, `"`+file.Text("description")+`"`)
}
