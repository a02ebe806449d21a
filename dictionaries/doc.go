// Package dictionaries turns word lists, as people have them, into words and
// ranks.
//
// [Read] finds each list's layout: plain lines, definitions,
// counts, CSV, JSON, source code, Hunspell or CMUdict, in a gzip or a zip or not.
// Where a list is ambiguous it fails with an [*Error] instead of guessing. That
// error names the field of [Options] that decides, and [Reword] can give it another name.
// Every entry that does not become a word is accounted for in a [Report].
//
// If the spelling rules ask for sounds, it reads each word's pronunciation too.
// [ReadFrequencies] keeps the size of the counts, where Read keeps only their order.
// [ReadTable] reads other files of rows, such as pairs of words, in the same way.
//
// A word's rank is 1 plus the number of words that are commoner. In a list with
// no commonness every word has rank 1.
package dictionaries
