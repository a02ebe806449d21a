//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// releasedParameters has a line for each route, "METHOD PATH", and for each parameter, "METHOD PATH NAME TYPE".
const releasedParameters = releasedData + "parameters.txt"

// requestLine captures the method, the path without its first slash, and the quoted body, if there is one.
var requestLine = regexp.MustCompile(`^([A-Z]+) /(\S*)(?: (".*"))?$`)

// errorMessage matches the message of a failure, unless it is empty.
var errorMessage = regexp.MustCompile(`"error":"(?:[^"\\]|\\.)+"`)

// pinnedHeaders are those that a client may act on, beside the content type.
var pinnedHeaders = []string{
	"Allow",
	"Access-Control-Allow-Origin",
	"Access-Control-Allow-Methods",
	"Access-Control-Allow-Headers",
}

// sendRequest sends the request of a transcript's line, as a page of another site would.
func sendRequest(t *testing.T, serverURL, line string) (status int, header http.Header, body []byte) {
	t.Helper()
	match := requestLine.FindStringSubmatch(line)
	var content string
	if quoted := match[3]; quoted != "" {
		var err error
		content, err = strconv.Unquote(quoted)
		must(t, err)
	}
	request, err := http.NewRequestWithContext(t.Context(), match[1], serverURL+match[2], strings.NewReader(content))
	must(t, err)
	request.Header.Set("Origin", "https://game.example")
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer response.Body.Close()
	body, err = io.ReadAll(response.Body)
	must(t, err)
	return response.StatusCode, response.Header, body
}

// replayRequest returns what is pinned of a response: its reply, some headers, its status and its content type.
func replayRequest(t *testing.T, serverURL, line string) string {
	t.Helper()
	status, header, body := sendRequest(t, serverURL, line)
	contentType := header.Get("Content-Type")
	var output strings.Builder
	output.WriteString(pinnedReply(t, contentType, body))
	for _, name := range pinnedHeaders {
		if value := header.Get(name); value != "" {
			fmt.Fprintf(&output, "[%s: %s]\n", name, value)
		}
	}
	fmt.Fprintf(&output, "[%s]", strings.TrimSpace(fmt.Sprint(status, " ", contentType)))
	return output.String()
}

// pinnedReply returns a body with each JSON value on one line. It leaves out what a release
// is free to change: timings, the wording of an error, and the page's markup.
func pinnedReply(t *testing.T, contentType string, body []byte) string {
	t.Helper()
	if len(body) == 0 || strings.HasPrefix(contentType, "text/html") {
		return ""
	}
	if contentType != "application/json" {
		return string(body)
	}
	var oneLine bytes.Buffer
	must(t, json.Compact(&oneLine, body))
	reply := withoutJSONTimings(oneLine.String())
	return errorMessage.ReplaceAllString(reply, `"error":"…"`) + "\n"
}

// offeredParameters returns the routes and parameters of a server's OpenAPI document, as lines of releasedParameters.
func offeredParameters(t *testing.T, serverURL string) []string {
	t.Helper()
	var document struct {
		Paths map[string]map[string]struct {
			Parameters []struct {
				Name   string
				Schema struct{ Type json.RawMessage }
			}
		}
	}
	_, _, body := sendRequest(t, serverURL, "GET /api/openapi.json")
	must(t, json.Unmarshal(body, &document))
	var lines []string
	for path, operations := range document.Paths {
		for method, operation := range operations {
			route := strings.ToUpper(method) + " " + path
			lines = append(lines, route)
			for _, parameter := range operation.Parameters {
				// OpenAPI takes "string" and ["string"] for the same type. A parameter may take several.
				for typeName := range strings.SplitSeq(string(parameter.Schema.Type), ",") {
					lines = append(lines, route+" "+parameter.Name+" "+strings.Trim(typeName, `[]"`))
				}
			}
		}
	}
	slices.Sort(lines)
	return lines
}

// The OpenAPI document grows with each new parameter, so only what it offered is pinned.
func TestParametersAreAsReleased(t *testing.T) {
	setUpLadder(t)
	_, serverURL := serve(t, "--words", "testdata/lists/phrases.txt")
	offered := offeredParameters(t, serverURL)
	if isRecording() {
		must(t, os.WriteFile(releasedParameters, []byte(strings.Join(offered, "\n")+"\n"), 0o644))
	}
	for line := range strings.Lines(string(contentOf(t, releasedParameters))) {
		if released := strings.TrimSpace(line); !slices.Contains(offered, released) {
			t.Errorf("the OpenAPI document has lost %s", released)
		}
	}
}

// A parameter that no answered request uses could change its meaning unnoticed.
func TestTranscriptsUseEveryReleasedParameter(t *testing.T) {
	used := map[string]bool{}
	for _, entry := range readTranscript(t, releasedData+"routes.txt") {
		match := requestLine.FindStringSubmatch(entry.input)
		if match == nil || !strings.Contains(entry.output, "[200 ") {
			continue
		}
		target, err := url.Parse("/" + match[2])
		must(t, err)
		used[target.Path] = true
		for name := range target.Query() {
			used[target.Path+" "+name] = true
		}
	}
	for line := range strings.Lines(string(contentOf(t, releasedParameters))) {
		fields := strings.Fields(line)
		pathAndName := strings.Join(fields[1:min(3, len(fields))], " ")
		if !used[pathAndName] {
			t.Errorf("no answered request in routes.txt uses %s", pathAndName)
		}
	}
}
