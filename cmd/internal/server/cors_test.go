package server

import (
	"fmt"
	"testing"
)

func TestAnOriginIsTakenAsBrowsersSendIt(t *testing.T) {
	const refused = ""
	for typed, want := range map[string]string{
		"*":                           "*",
		"https://Game.example:443":    "https://game.example",
		"HTTP://game.example:80/":     "http://game.example",
		"http://localhost:0443":       "http://localhost:443",
		"https://Bücher.example":      "https://xn--bcher-kva.example",
		"http://[0:0:0:0:0:0:0:1]:81": "http://[::1]:81",
		"capacitor://localhost":       "capacitor://localhost",
		"game.example":                refused,
		"https://*.example":           refused,
		"https://a.example,b.example": refused,
		"https://game.example/play":   refused,
		"https://me@game.example":     refused,
		"https://game.example:99999":  refused,
		"http://127.1":                refused,
	} {
		if got, err := ParseOrigin(typed); got != want || (err != nil) != (want == refused) {
			t.Errorf("%s: got %q, %v", typed, got, err)
		}
	}
}

func TestOnlyNamedOriginsMayCallAndTheyMayReadRetryAfter(t *testing.T) {
	s := serverFor(t, Options{Origins: []string{"https://game.example"}}, nil)
	for origin, want := range map[string]string{
		"https://game.example":  "204 https://game.example Retry-After",
		"https://other.example": "405  ",
	} {
		reply := send(t.Context(), s, "OPTIONS /api/batch", "Origin", origin)
		allowed := reply.Header().Get("Access-Control-Allow-Origin")
		exposed := reply.Header().Get("Access-Control-Expose-Headers")
		if got := fmt.Sprintf("%d %s %s", reply.Code, allowed, exposed); got != want {
			t.Errorf("%s: got %q, want %q", origin, got, want)
		}
	}
}
