package site

import (
	"cmp"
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

	"github.com/wordladder/wordladder/store"
)

const (
	// listPath is the file that names a site's own files, so that the next one touches no others.
	listPath = "ladder-site.json"
	// What a publish keeps in the folder while it runs has a name that starts so.
	scratchPrefix = ".ladder-site."
	draftsPath    = scratchPrefix + "tmp"
)

type fileList struct {
	Files []string `json:"files"`
	// Checksums has what each file may hold if nobody has edited it. There are two while it is being replaced.
	Checksums map[string][]string `json:"checksums"`
}

// A folder is the place for a site, which no other publish can use until it is closed.
type folder struct {
	path   string
	root   *os.Root
	force  bool
	isNew  bool
	unlock func()
	// earlier has the files of the site that is there.
	earlier fileList
	// drafts has the checksum of each file that is ready to go in, and draftErr the first failure to write one.
	drafts   map[string]string
	draftErr error
}

func openFolder(ctx context.Context, name string, force bool) (*folder, error) {
	_, err := os.Stat(name)
	f := &folder{path: name, force: force, isNew: errors.Is(err, fs.ErrNotExist), drafts: map[string]string{}}
	if err := os.MkdirAll(name, 0o755); err != nil {
		return nil, err
	}
	f.unlock, err = store.Lock(ctx, filepath.Join(name, scratchPrefix+"lock"))
	if errors.Is(err, store.ErrBusy) {
		return nil, fmt.Errorf("%s: another publish is still writing to it; try again when that has finished", name)
	}
	if err != nil {
		return nil, err
	}
	if f.root, err = os.OpenRoot(name); err != nil {
		f.unlock()
		return nil, err
	}
	if err := f.readList(); err != nil {
		f.close()
		return nil, err
	}
	return f, nil
}

// close ignores failure, since the next publish does the same.
func (f *folder) close() {
	_ = f.root.RemoveAll(draftsPath)
	_ = f.root.Close()
	f.unlock()
	if f.isNew {
		_ = os.Remove(f.path) // only if it is still empty
	}
}

func (f *folder) readList() error {
	err := readJSON(f, listPath, &f.earlier)
	if !errors.Is(err, fs.ErrNotExist) {
		f.earlier.Files = slices.DeleteFunc(f.earlier.Files, func(file string) bool { return !filepath.IsLocal(file) })
		return err
	}
	entries, err := fs.ReadDir(f.root.FS(), ".")
	isOthers := func(entry fs.DirEntry) bool { return !strings.HasPrefix(entry.Name(), scratchPrefix) }
	if slices.ContainsFunc(entries, isOthers) && !f.force {
		return fmt.Errorf("%s is not empty, and holds no earlier site; add --force to write there anyway", f.path)
	}
	return err
}

func readJSON[T fileList | daysFile | wordsFile | gameFile](f *folder, file string, value *T) error {
	data, err := f.root.ReadFile(file)
	if err != nil {
		return fmt.Errorf("%s: %w", f.path, err)
	}
	if err := json.Unmarshal(data, value); err != nil {
		return fmt.Errorf("%s is damaged: %w", filepath.Join(f.path, file), err)
	}
	return nil
}

// draft writes a file aside, so that no more than one need be in memory.
func (f *folder) draft(file string, content []byte) {
	f.drafts[file] = checksumOf(content)
	f.draftErr = cmp.Or(f.draftErr, f.writeAside(file, content))
}

func (f *folder) writeAside(file string, content []byte) error {
	aside := path.Join(draftsPath, file)
	if err := f.root.MkdirAll(path.Dir(aside), 0o755); err != nil {
		return err
	}
	return f.root.WriteFile(aside, content, 0o644)
}

func (f *folder) moveIn(file string) error {
	if err := f.root.MkdirAll(path.Dir(file), 0o755); err != nil {
		return err
	}
	return f.root.Rename(path.Join(draftsPath, file), file)
}

// replace moves the drafts in, and removes the earlier site's other files.
func (f *folder) replace() error {
	if err := f.checkRoom(); err != nil && !f.force {
		return err
	}
	if err := f.swap(); err != nil {
		return fmt.Errorf("%s: %w", f.path, err)
	}
	return nil
}

// swap may work on a live folder, so each file changes at one stroke, and those that name a version go last.
func (f *folder) swap() error {
	if f.draftErr != nil {
		return f.draftErr
	}
	names := slices.Sorted(maps.Keys(f.drafts))
	// If this is cut short, the next run must know both sites' files.
	both := fileList{Files: slices.Concat(f.earlier.Files, names), Checksums: map[string][]string{}}
	own := fileList{Files: names, Checksums: map[string][]string{}}
	maps.Copy(both.Checksums, f.earlier.Checksums)
	for name, checksum := range f.drafts {
		both.Checksums[name] = append(slices.Clone(both.Checksums[name]), checksum)
		own.Checksums[name] = []string{checksum}
	}
	if err := f.writeList(both); err != nil {
		return err
	}
	last := []string{gamePath, workerPath}
	first := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(last, name) })
	for _, name := range append(first, last...) {
		if err := f.moveIn(name); err != nil {
			return err
		}
	}
	for _, name := range slices.Concat(f.earlier.Files, f.daysPaths()) {
		if f.drafts[name] != "" || f.isEdited(name) {
			continue
		}
		if err := f.root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return f.writeList(own)
}

func (f *folder) writeList(list fileList) error {
	data, err := json.MarshalIndent(list, "", "  ")
	if err != nil {
		return err
	}
	if err := f.writeAside(listPath, data); err != nil {
		return err
	}
	return f.moveIn(listPath)
}
