//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

func serve(t *testing.T, args ...string) (server child, address string) {
	t.Helper()
	server = start(t, append([]string{"serve", "--addr", "127.0.0.1:0"}, args...)...)
	address, err := server.stdout.ReadString('\n')
	must(t, err)
	return server, strings.TrimSpace(address)
}

func fetch(t *testing.T, address string, body io.Reader) string {
	t.Helper()
	method := map[bool]string{true: http.MethodGet, false: http.MethodPost}[body == nil]
	request, err := http.NewRequestWithContext(t.Context(), method, address, body)
	must(t, err)
	reply, err := http.DefaultClient.Do(request)
	must(t, err)
	defer reply.Body.Close()
	text, err := io.ReadAll(reply.Body)
	if must(t, err); reply.StatusCode != http.StatusOK {
		t.Errorf("%s: %s %s", address, reply.Status, text)
	}
	return string(text)
}

func TestEachRouteGivesItsCommandsJSON(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	server, address := serve(t)
	wantLine(t, server.stderr, "--english wide")
	const pairs = "cold warm\ncafe cake\nbad\ncold wram\n"
	for route, command := range map[string]string{
		"solve?from=cold&to=warm":                                     "solve cold warm",
		"solve?from=cold&to=wram":                                     "solve cold wram",
		"solve?from=cold&to=warm&top=4000&avoid=card,cord&count=true": "solve cold warm --top 4000 --avoid card,cord --count",
		"solve?from=cat&to=horse&moves=edit&familiar=true&clean=true": "solve cat horse --moves edit --familiar --clean",
		"solve?from=cold&to=warm&trace=true&algorithm=naive":          "solve cold warm --trace --algorithm naive",
		"solve?from=cold&to=warm&all=true&limit=3":                    "[solve cold warm --all --limit 3",
		"check?ladder=cold,cord":                                      "check cold cord",
		"check?ladder=cold,cord&from=cold&to=warm":                    "check cold cord --from cold --to warm",
		"neighbors?word=cold":                                         "neighbors cold",
		"neighbors?word=cold&toward=warm":                             "[neighbors cold --toward warm",
		"neighbors?word=cat,blick&count=true":                         "[neighbors --count cat blick",
		"match?pattern=c_ld":                                          "match c_ld",
		"distances?word=ladder&top=10898":                             "[distances ladder --top 10898",
		"puzzle?seed=7&n=3&steps=3,4-5&daily=2027-01-04":              "[puzzle --seed 7 -n 3 --steps 3,4-5 --daily 2027-01-04",
		"bench?from=cat&to=dog":                                       "bench cat dog",
		"stats?length=3":                                              "stats --length 3",
		"stats?moves=edit&top=100&distances=true":                     "stats --moves edit --top 100 --distances",
		"measure?words=cat,blick,4&list=true&nearest=5":               "[measure cat blick 4 --list --nearest 5",
		"info":             "info",
		"batch?count=true": "batch --count",
	} {
		command, isStream := strings.CutPrefix(command, "[")
		cmd := exec.CommandContext(t.Context(), "ladder", append(strings.Fields(command), "--json", "--english", "wide")...)
		cmd.Stdin = strings.NewReader(pairs)
		out, _ := cmd.Output() // an answer of no has JSON too
		var body io.Reader
		if strings.HasPrefix(route, "batch") {
			body = strings.NewReader(pairs)
		}
		want, got := strings.TrimSpace(string(out)), strings.TrimSpace(fetch(t, address+"api/"+route, body))
		if isStream {
			want, got = "["+strings.ReplaceAll(want, "\n", ",")+"]", strings.ReplaceAll(got, "\n", "")
		}
		if want, got = withoutTimings("ladder "+command, want), withoutTimings("ladder "+command, got); got != want || len(out) == 0 {
			t.Errorf("%s:\n got %s\nwant %s", route, got, want)
		}
	}
	must(t, server.Process.Signal(os.Interrupt))
	server.wantExit(t, exitAnswered)
}

func TestServeFollowsItsIndexAndFinishesRequestsOnSIGTERM(t *testing.T) {
	path := twoLengths(t)
	server, address := serve(t, "-i", path)
	wantLine(t, server.stderr, "words=4")
	ladder(t, "add", "cut", "-i", path)
	wantLine(t, server.stderr, "words=5")

	// The server asks for the body only once the request is running.
	client, err := net.Dial("tcp", strings.Trim(strings.TrimPrefix(address, "http:"), "/"))
	must(t, err)
	defer client.Close()
	fmt.Fprint(client, "POST /api/batch HTTP/1.1\r\nHost: ladder\r\nExpect: 100-continue\r\nContent-Length: 8\r\n\r\n")
	reply := bufio.NewReader(client)
	wantLine(t, reply, "100 Continue")
	must(t, server.Process.Signal(syscall.SIGTERM))
	wantLine(t, server.stderr, "stopping")
	fmt.Fprint(client, "cat cut\n")
	if rest, err := io.ReadAll(reply); err != nil || !strings.Contains(string(rest), `"ladder":["cat","cut"]`) {
		t.Errorf("%s, %v", rest, err)
	}
	server.wantExit(t, exitAnswered)
}
