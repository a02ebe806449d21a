package server

import (
	"strings"
	"testing"

	"github.com/wordladder/wordladder/cmd/internal/game"
	"github.com/wordladder/wordladder/cmd/internal/pairs"
	"github.com/wordladder/wordladder/search/puzzle"
)

func TestTheAPIAndThePageFollowOneSchedule(t *testing.T) {
	row := pairs.Row{Line: 1, Date: "2027-01-04", Pair: puzzle.Pair{From: "hot", To: "cog"}}
	game := game.Options{Schedule: []pairs.Row{row}, Hide: []string{"dot"}}
	s := serverFor(t, Options{Game: game}, nil)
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
