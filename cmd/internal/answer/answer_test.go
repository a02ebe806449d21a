package answer

import (
	"strings"
	"testing"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/loaded/loadedtest"
	"github.com/wordladder/wordladder/dictionaries"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func plainName(name, _ string) string { return name }

func sixWords(t *testing.T) *loaded.Dictionary {
	t.Helper()
	return loadedtest.Of(t, dictionaries.Options{}, "hot", "dot", "dog", "lot", "log", "cog")
}

// set gives a request's parameters their values, as the command and the server do.
func set(t *testing.T, request Request, values map[string]string) {
	t.Helper()
	for _, p := range request.Params() {
		if value, given := values[p.Name]; given {
			must(t, p.Set(value))
		}
	}
}

func TestARequestIsSetValidatedAndAnswered(t *testing.T) {
	request := new(SolveRequest)
	set(t, request, map[string]string{"from": "hot", "to": "cog", "all": "true", "avoid": "lot"})
	must(t, request.Validate(plainName))
	reply, err := request.Answer(t.Context(), sixWords(t))
	must(t, err)

	const line = `{"from":"hot","to":"cog","steps":3,"ladder":["hot","dot","dog","cog"]}` + "\n"
	for asArray, want := range map[bool]string{false: line, true: "[" + line + "]\n"} {
		var got strings.Builder
		must(t, reply.WriteJSON(JSON{Writer: &got, AsArray: asArray}))
		if got.String() != want {
			t.Errorf("got %s, want %s", &got, want)
		}
	}

	set(t, request, map[string]string{"count": "true"})
	if request.Validate(plainName) == nil {
		t.Error("all and count went together")
	}
}
