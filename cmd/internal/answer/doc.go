// Package answer holds the requests that the command and the server share, and
// their replies, so that the two cannot disagree.
//
// Each [Request] declares its parameters, validates itself, and gives a [Reply]
// that writes its own JSON. A reply holds facts: putting them into words for a
// terminal is the command's job. This package imports neither urfave/cli nor net/http.
package answer
