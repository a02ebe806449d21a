//go:build !amd64 || purego

package flood

var join = joinInGo
