// Package site makes the files of the game: the page, and the data that it plays from.
//
// The game runs wholly in the browser. The server gives these files on request,
// and [Publish] writes the same ones to a folder.
package site
