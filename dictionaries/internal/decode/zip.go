package decode

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"path"
	"slices"
	"strings"
)

const zipMagic = "PK\x03\x04"

// openZip opens the one file of a zip, leaving aside what macOS adds.
func openZip(ctx context.Context, input io.Reader, size int, limits Limits) (content io.Reader, name string, err error) {
	onlySize := Limits{Bytes: limits.Bytes, Lines: math.MaxInt, LineBytes: math.MaxInt, GzipGrace: math.MaxInt}
	packed, err := gather(ctx, input, size, &meter{limits: onlySize})
	if err != nil {
		return nil, "", err
	}
	archive, err := zip.NewReader(strings.NewReader(packed), int64(len(packed)))
	if err != nil {
		return nil, "", fmt.Errorf("%w; if it is a spreadsheet, save it as CSV", err)
	}
	files := slices.DeleteFunc(archive.File, func(file *zip.File) bool {
		return file.FileInfo().IsDir() || strings.HasPrefix(file.Name, "__MACOSX/") || path.Base(file.Name) == ".DS_Store"
	})
	switch {
	case slices.ContainsFunc(files, func(file *zip.File) bool { return file.Name == "[Content_Types].xml" || file.Name == "mimetype" }):
		return nil, "", errors.New(saveAsCSV)
	case len(files) != 1:
		return nil, "", fmt.Errorf("it is a zip of %d files; unpack it and name the list, or if it is a spreadsheet save it as CSV", len(files))
	}
	content, err = files[0].Open()
	return content, files[0].Name, err
}
