// Package builtin opens the index of the built-in English dictionary. It is a
// package of its own so that other programs need not carry the words.
package builtin

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/english"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/store"
)

// Open returns the built-in English. The first call builds its index into the
// user's cache folder; a damaged cache is rebuilt, and without one that can be
// written the index is kept in memory.
func Open(ctx context.Context) (*index.Index, error) { return open(ctx, "standard", english.Read) }

// OpenWide is like [Open], with British spellings, loanwords and some recent words too.
func OpenWide(ctx context.Context) (*index.Index, error) { return open(ctx, "wide", english.ReadWide) }

// open needs no fingerprint of an edition's words, since those never change.
func open(
	ctx context.Context, edition string, read func(context.Context) (*dictionaries.List, error),
) (*index.Index, error) {
	path := ""
	if folder, err := os.UserCacheDir(); err == nil {
		name := fmt.Sprintf("english-%s-format%d.ladder", edition, store.Format)
		path = filepath.Join(folder, "wordladder", name)
	}
	return index.OpenCached(ctx, path, read)
}
