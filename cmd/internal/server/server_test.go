package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
)

func TestRefusalsAreJSONInTheAPIsOwnTerms(t *testing.T) {
	s := serverFor(t, Options{}, func(l *limits) {
		l.replyBytes = 1 << 16
		l.bodyBytes = 100
		l.batchLines = 3
	})
	for request, want := range map[string]string{
		"GET /api/solve?from=hot":                               "400 to is needed",
		"GET /api/solve?from=hot&to=cog&top=0":                  "400 top takes a whole number",
		"GET /api/solve?from=hot&to=cog&to=dog":                 "400 to is given twice",
		"GET /api/solve?from=hot&to=cog&avoid-file=x":           "400 this route has no parameter",
		"GET /api/solve?from=hot&to=cog&dot=true":               "400 this route has no parameter",
		"GET /api/solve?from=hot&to=cog&all=true&count=1":       "400 all and count cannot go together",
		"GET /api/solve?from=hot&to=cog&avoid=a*b":              "400 avoid: ",
		"GET /api/solve?from=h*t&to=cog":                        "400 ",
		"GET /api/solve?from=%zz":                               "400 the query is malformed",
		endless:                                                 "400 the reply would be larger",
		"GET /api/puzzle?count=1001":                            "400 n is over the limit",
		"GET /api/daily?date=1999-01-01":                        "400 date is from",
		"GET /api/check?ladder=" + strings.Repeat("a,", 1001):   "400 ladder has more items",
		"GET /api/check?ladder=" + strings.Repeat("a%0A", 1001): "400 ladder has more items",
		"GET /api/match?pattern=" + strings.Repeat("a", 17000):  "400 the query is longer",
		"POST /api/batch " + strings.Repeat("a", 101):           "400 the body is larger",
		"POST /api/batch a\nb\nc\nd\n":                          "400 the body has more lines",
		"GET /api/batch":                                        "405 this route takes POST",
		"DELETE /api/info":                                      "405 ",
		"GET /../go.mod":                                        "404 ",
	} {
		reply := send(t.Context(), s, request)
		var body errorJSON
		must(t, json.Unmarshal(reply.Body.Bytes(), &body))
		got := fmt.Sprint(reply.Code, " ", body.Error)
		if !strings.HasPrefix(got, want) || strings.Contains(got, "--") {
			t.Errorf("%.60s: got %q, want %q", request, got, want)
		}
	}
}

func TestABodyThatIsNotPlainTextIsUnsupported(t *testing.T) {
	s := serverFor(t, Options{}, nil)
	for _, c := range []struct {
		body    string
		headers []string
		want    int
	}{
		{"hot cog", []string{"Content-Type", "application/x-www-form-urlencoded"}, http.StatusOK}, // as curl sends it
		{"hot cog", []string{"Content-Encoding", "gzip"}, http.StatusUnsupportedMediaType},
		{"--x", []string{"Content-Type", "multipart/form-data; boundary=x"}, http.StatusUnsupportedMediaType},
		{"\x1f\x8b\x08\x08", nil, http.StatusUnsupportedMediaType},
		{"PK\x03\x04\x14\x00", nil, http.StatusUnsupportedMediaType},
		{"\xff\xfeh\x00o\x00t\x00", nil, http.StatusUnsupportedMediaType},
	} {
		if reply := send(t.Context(), s, "POST /api/batch "+c.body, c.headers...); reply.Code != c.want {
			t.Errorf("%q with %q: %d %s", c.body, c.headers, reply.Code, reply.Body)
		}
	}
}

func TestAFileThatTheBrowserHasIsNotSentAgain(t *testing.T) {
	s := serverFor(t, Options{}, nil)
	tag := send(t.Context(), s, "GET /").Header().Get("ETag")
	for held, want := range map[string]int{
		tag:               http.StatusNotModified,
		"W/" + tag:        http.StatusNotModified,
		`"other", ` + tag: http.StatusNotModified,
		`"other"`:         http.StatusOK,
	} {
		if reply := send(t.Context(), s, "GET /", "If-None-Match", held); reply.Code != want {
			t.Errorf("%s: status %d, want %d", held, reply.Code, want)
		}
	}
}

func TestAllowNamesEveryMethodOfARoute(t *testing.T) {
	s := serverFor(t, Options{}, nil)
	for path, want := range map[string]string{"/api/info": "GET, HEAD", "/": "GET, HEAD", "/api/batch": "POST"} {
		if got := send(t.Context(), s, "PUT "+path).Header().Get("Allow"); got != want {
			t.Errorf("%s allows %q, want %q", path, got, want)
		}
	}
}

func BenchmarkSolveWithDifferingOptions(b *testing.B) {
	s := serverFor(b, Options{}, nil)
	for i := 0; b.Loop(); i++ {
		reply := send(b.Context(), s, fmt.Sprint(cheapSolve, "&avoid=dot&top=", 5000+i))
		if reply.Code != http.StatusOK {
			b.Fatal(reply.Body)
		}
	}
}
