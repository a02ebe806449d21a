//go:build !amd64 || purego

package nearest

var (
	countMissing = countMissingInGo
	measureAll   = measureAllInGo
)
