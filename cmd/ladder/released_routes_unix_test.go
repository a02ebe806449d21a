//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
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

// replayRequest returns what is pinned of a response: its reply, its status, its content type and who may read it.
func replayRequest(t *testing.T, serverURL, line string) string {
	t.Helper()
	status, header, body := sendRequest(t, serverURL, line)
	contentType := header.Get("Content-Type")
	facts := fmt.Sprintln(status, contentType, header.Get("Access-Control-Allow-Origin"))
	return fmt.Sprintf("%s[%s]", pinnedReply(t, contentType, body), strings.TrimSpace(facts))
}

// pinnedReply returns a body with each JSON value on one line. It leaves out what a release
// is free to change: the wording of an error, and the page's markup.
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
	return errorMessage.ReplaceAllString(oneLine.String(), `"error":"…"`) + "\n"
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
	useReleaseIfRecording(t)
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
