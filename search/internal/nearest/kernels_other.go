//go:build !amd64 || purego

package nearest

var countMissing, measureAll = countMissingInGo, measureAllInGo
