//go:build unix

package store

import (
	"io/fs"
	"os"
	"syscall"
)

// inheritOwner gives file the group and the owner of old, as far as this user may.
func inheritOwner(file *os.File, old fs.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok {
		_ = file.Chown(-1, int(stat.Gid))
		_ = file.Chown(int(stat.Uid), -1)
	}
}
