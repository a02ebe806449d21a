// Package search answers questions about word ladders from an index.
//
// A step changes one letter. Every word after the first must be in the
// dictionary, and a ladder's length is its number of steps: hit hot dot dog cog
// has 4. Words may be given in any case; they are spelt by the index's rules.
//
// Where the index's rules make forms, a step changes one letter of a form. A
// form is shown by its commonest spelling, but a listed word that the caller
// named is shown as named. In an index of sounds a word may be given as a
// pronunciation between slashes, and a spelling that is not listed is an
// [UnknownWord] even as the start.
//
// That there is no ladder is an answer and not an error: see [Result]. Errors
// are for a start that is no word ([index.WordError]), an index that cannot be
// read ([index.Error]) and a context that has ended.
package search
