// Package index groups words by wildcard pattern, and keeps the grouping in a
// bbolt file or in memory.
//
// The words hot, dot and lot share the pattern *ot, so each is one step from
// the others. [Build] works that out once for a whole dictionary. [Open] reads
// the result, one word length at a time and only when it is first needed, and
// package search answers questions from it. [Add] and [Remove] change the file.
//
// Whatever is read from a file is checked first. A call gives the right answer
// or an [*Error], never a wrong answer.
package index
