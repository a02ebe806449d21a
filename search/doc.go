// Package search answers questions about word ladders from an index.
//
// A step changes one letter. Every word after the first must be in the
// dictionary, and a ladder's length is its number of steps: hit hot dot dog cog
// has 4. Words may be given in any case; they are spelt by the index's rules.
//
// That there is no ladder is an answer and not an error: see [Result]. Errors
// are for a start that is no word ([index.WordError]), an index that cannot be
// read ([index.Error]) and a context that has ended.
package search
