package site

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// listPath is the file that names a site's own files, so that the next one touches no others.
const listPath = "ladder-site.json"

type fileList struct {
	Files []string `json:"files"`
}

// A folder is the place for a site, and what an earlier one left there.
type folder struct {
	path string
	// holdsOthers is set if it has files, but no site.
	holdsOthers bool
	files       []string
	days        days
}

func readFolder(name string) (folder, error) {
	f := folder{path: name, days: days{}}
	entries, err := os.ReadDir(name)
	if errors.Is(err, fs.ErrNotExist) {
		return f, nil
	}
	if err != nil {
		return f, err
	}
	var list fileList
	err = readJSON(name, listPath, &list)
	if errors.Is(err, fs.ErrNotExist) {
		f.holdsOthers = len(entries) > 0
		return f, nil
	}
	if err != nil {
		return f, err
	}
	f.files = slices.DeleteFunc(list.Files, func(file string) bool { return !filepath.IsLocal(file) })
	for _, file := range f.files {
		if !strings.HasPrefix(file, "data/days-") {
			continue
		}
		if err := readJSON(name, file, &f.days); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return f, err
		}
	}
	return f, nil
}

func readJSON[T fileList | days](folder, file string, value *T) error {
	name := filepath.Join(folder, file)
	data, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, value); err != nil {
		return fmt.Errorf("%s is damaged, so restore it or delete it: %w", name, err)
	}
	return nil
}

// checkRoom returns an error if the files would go among, or over, someone else's.
func (f folder) checkRoom(files Files) error {
	if f.holdsOthers {
		return fmt.Errorf("%s is not empty, and holds no earlier site; add --force to write there anyway", f.path)
	}
	for _, file := range slices.Sorted(maps.Keys(files)) {
		name := filepath.Join(f.path, file)
		if _, err := os.Lstat(name); err == nil && !slices.Contains(f.files, file) {
			return fmt.Errorf("%s is not from an earlier site; add --force to replace it", name)
		}
	}
	return nil
}

// replace writes the files, and removes the earlier site's others.
// The folder may be live, so each file changes at one stroke, and those that name a version go last.
func (f folder) replace(ctx context.Context, files Files, force bool) error {
	if err := f.checkRoom(files); err != nil && !force {
		return err
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := os.MkdirAll(f.path, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(f.path)
	if err != nil {
		return err
	}
	defer root.Close()

	names := slices.Sorted(maps.Keys(files))
	// If this is cut short, the next run must know both sites' files.
	if err := writeList(root, slices.Concat(f.files, names)); err != nil {
		return err
	}
	last := []string{gamePath, "sw.js"}
	first := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(last, name) })
	for _, name := range append(first, last...) {
		if err := writeFile(root, name, files[name]); err != nil {
			return fmt.Errorf("%s: %w", f.path, err)
		}
	}
	for _, name := range f.files {
		if files[name] != nil {
			continue
		}
		if err := root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return writeList(root, names)
}

func writeList(root *os.Root, files []string) error {
	data, err := json.MarshalIndent(fileList{Files: files}, "", "  ")
	if err != nil {
		return err
	}
	return writeFile(root, listPath, data)
}

func writeFile(root *os.Root, name string, content []byte) error {
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	temporary := path.Join(path.Dir(name), "."+path.Base(name)+".tmp")
	if err := root.WriteFile(temporary, content, 0o644); err != nil {
		_ = root.Remove(temporary) // the write's error is the one to report
		return err
	}
	return root.Rename(temporary, name)
}
