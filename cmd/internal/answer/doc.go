// Package answer lies between the library and its two faces, the command and
// the server, so that they cannot disagree.
//
// Each [Request] declares its parameters, validates itself, and gives a named
// [Reply] that writes its own JSON. A face only turns its flags or its query
// into parameters, and says through [Naming] what it calls them. This package
// imports neither urfave/cli nor net/http.
package answer
