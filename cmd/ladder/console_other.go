//go:build !windows

package main

import "os"

const endOfInput = "Ctrl-D"

// enableEscapes has nothing to switch on, outside Windows.
func enableEscapes(*os.File) bool { return true }
