//go:build !amd64 || purego

package multibfs

var join = joinInGo
