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

// openZip returns the content and the name of the one file in a zip.
func openZip(ctx context.Context, input io.Reader, size int, limits Limits) (io.Reader, string, error) {
	onlySize := Limits{Bytes: limits.Bytes, Lines: math.MaxInt, LineBytes: math.MaxInt, ExpansionAfter: math.MaxInt}
	packed, err := readAll(ctx, input, size, &meter{limits: onlySize})
	if err != nil {
		return nil, "", err
	}
	archive, err := zip.NewReader(strings.NewReader(packed), int64(len(packed)))
	if err != nil {
		return nil, "", fmt.Errorf("%w; if it is a spreadsheet, save it as CSV", err)
	}
	files := slices.DeleteFunc(archive.File, isClutter)
	if slices.ContainsFunc(files, marksOfficeFile) {
		return nil, "", errors.New(saveAsCSV)
	}
	if len(files) != 1 {
		return nil, "", fmt.Errorf(
			"it is a zip of %d files; unpack it and name the list, or if it is a spreadsheet save it as CSV",
			len(files))
	}
	content, err := files[0].Open()
	return content, files[0].Name, err
}

// isClutter reports whether a member of a zip is a folder, or something that macOS adds.
func isClutter(file *zip.File) bool {
	isFromMacOS := strings.HasPrefix(file.Name, "__MACOSX/") || path.Base(file.Name) == ".DS_Store"
	return isFromMacOS || file.FileInfo().IsDir()
}

func marksOfficeFile(file *zip.File) bool {
	return file.Name == "[Content_Types].xml" || file.Name == "mimetype"
}
