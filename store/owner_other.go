//go:build !unix && !wasm

package store

import (
	"io/fs"
	"os"
)

// inheritOwner has nothing to do where a new file takes its access rules from its folder.
func inheritOwner(*os.File, fs.FileInfo) {}
