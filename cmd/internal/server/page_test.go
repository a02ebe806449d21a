package server

import (
	"strings"
	"testing"

	"github.com/wordladder/wordladder/cmd/internal/game"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/pairs"
	"github.com/wordladder/wordladder/search/puzzle"
)

func TestTheAPIAndThePageFollowOneSchedule(t *testing.T) {
	row := pairs.Row{Line: 1, Date: "2027-01-04", Pair: puzzle.Pair{From: "hot", To: "cog"}}
	game := game.Options{Schedule: []pairs.Row{row}}
	s := serverFor(t, Options{Game: game, Audience: loaded.Audience{Hide: []string{"dot"}}}, nil)
	for path, want := range map[string]string{
		"/api/daily?date=2027-01-04": `"steps":3,"ladder":["hot","lot","log","cog"]`,
		"/api/daily?date=2027-01-05": `"puzzle":null`,
		"/data/days-2027.json":       `{"2027-01-04":{"ladder":["hot","lot","log","cog"]}}`,
		"/data/game.json":            `"years":[2027],"isScheduled":true`,
		"/data/words-3.json":         `"hidden":[2]`,
		"/data/words-4.json":         `no such file`,
	} {
		if got := send(t.Context(), s, "GET "+path).Body.String(); !strings.Contains(got, want) {
			t.Errorf("%s: %.300s lacks %s", path, got, want)
		}
	}
}

func TestNoRouteVolunteersAWordThatThePublisherHides(t *testing.T) {
	s := serverFor(t, Options{Audience: loaded.Audience{Hide: []string{"dot"}}}, nil)
	for _, request := range []string{
		"GET /api/puzzle?length=3&steps=1-3&n=20",
		"GET /api/chain?length=3&steps=2&n=9",
		"GET /api/outline?from=hot&to=cog&clean=true",
		"GET /api/solve?from=hot&to=cog&clean=true&familiar=true",
		"GET /api/spell?word=zot",
		"POST /api/compare?from=hot&to=cog",
	} {
		got := send(t.Context(), s, request).Body.String()
		if !strings.Contains(got, `"lot"`) || strings.Contains(got, `"dot"`) {
			t.Errorf("%s: %.900s", request, got)
		}
	}
}
