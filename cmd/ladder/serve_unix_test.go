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

// serve starts a server on a free port, and returns it with its URL.
func serve(t *testing.T, args ...string) (server child, address string) {
	t.Helper()
	server = start(t, append([]string{"serve", "--addr", "127.0.0.1:0"}, args...)...)
	address, err := server.stdout.ReadString('\n')
	must(t, err)
	return server, strings.TrimSpace(address)
}

// fetch returns the reply to a GET, or to a POST if there is a body. Its status must be 200.
func fetch(t *testing.T, address, body string) string {
	t.Helper()
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(t.Context(), method, address, strings.NewReader(body))
	must(t, err)
	reply, err := http.DefaultClient.Do(request)
	must(t, err)
	defer reply.Body.Close()
	text, err := io.ReadAll(reply.Body)
	must(t, err)
	if reply.StatusCode != http.StatusOK {
		t.Errorf("%s: %s %s", address, reply.Status, text)
	}
	return string(text)
}

func TestEachRouteGivesItsCommandsJSON(t *testing.T) {
	t.Parallel()
	server, address := serve(t)
	wantLine(t, server.stderr, "--english wide")
	const pairs = "cold warm\ncafe cake\nbad\ncold wram\n"
	cases := []struct {
		route, command string
		// input is the request's body and the command's stdin.
		input string
		// isStream is set if the command prints a value a line, where the route gives an array.
		isStream bool
	}{
		{route: "solve?from=cold&to=warm", command: "solve cold warm"},
		{route: "solve?from=cold&to=wram", command: "solve cold wram"},
		{
			route:   "solve?from=cold&to=warm&top=4000&avoid=card,cord&count=true",
			command: "solve cold warm --top 4000 --avoid card,cord --count",
		},
		{
			route:   "solve?from=cat&to=horse&moves=edit&familiar=true&clean=true",
			command: "solve cat horse --moves edit --familiar --clean",
		},
		{
			route:   "solve?from=cold&to=warm&trace=true&algorithm=naive",
			command: "solve cold warm --trace --algorithm naive",
		},
		{
			route:    "solve?from=cold&to=warm&all=true&limit=3",
			command:  "solve cold warm --all --limit 3",
			isStream: true,
		},
		{route: "check?ladder=cold,cord", command: "check cold cord"},
		{route: "check?ladder=cold,cord&from=cold&to=warm", command: "check cold cord --from cold --to warm"},
		{route: "neighbors?word=cold", command: "neighbors cold"},
		{route: "neighbors?word=cold&toward=warm", command: "neighbors cold --toward warm", isStream: true},
		{route: "neighbors?word=cat,blick&count=true", command: "neighbors --count cat blick", isStream: true},
		{route: "match?pattern=c_ld", command: "match c_ld"},
		{route: "distances?word=ladder&top=10898", command: "distances ladder --top 10898", isStream: true},
		{
			route:    "puzzle?seed=7&n=3&steps=3,4-5&daily=2027-01-04",
			command:  "puzzle --seed 7 -n 3 --steps 3,4-5 --daily 2027-01-04",
			isStream: true,
		},
		{route: "chain?seed=7&n=2&frame=CVC", command: "chain --seed 7 -n 2 --frame CVC", isStream: true},
		{route: "bench?from=cat&to=dog", command: "bench cat dog"},
		{route: "stats?length=3", command: "stats --length 3"},
		{route: "stats?moves=edit&top=100&distances=true", command: "stats --moves edit --top 100 --distances"},
		{
			route:    "measure?words=cat,blick,4&list=true&nearest=5",
			command:  "measure cat blick 4 --list --nearest 5",
			isStream: true,
		},
		{route: "info", command: "info"},
		{route: "batch?count=true", command: "batch --count", input: pairs},
		{
			route:   "check/batch?moves=edit",
			command: "check --batch --moves edit",
			input:   `{"id":1,"from":"cold","to":"warm","answer":"cold old wold warm"}` + "\nbad\n",
		},
		{route: "solve?from=chaos&to=order&moves=change,anagram", command: "solve chaos order --moves change,anagram"},
		{route: "solve?from=cold&to=warm&via=colt&count=true", command: "solve cold warm --via colt --count"},
		{
			route:    "solve?from=cold&to=warm&exactly=5&one-order=true&all=true",
			command:  "solve cold warm --exactly 5 --one-order --all",
			isStream: true,
		},
	}
	for _, c := range cases {
		args := append(strings.Fields(c.command), "--json", "--english", "wide")
		cmd := exec.CommandContext(t.Context(), "ladder", args...)
		cmd.Stdin = strings.NewReader(c.input)
		out, _ := cmd.Output() // an answer of no has JSON too
		if len(out) == 0 {
			t.Errorf("%s printed nothing", c.command)
		}
		want := strings.TrimSpace(string(out))
		got := strings.TrimSpace(fetch(t, address+"api/"+c.route, c.input))
		if c.isStream {
			want = "[" + strings.ReplaceAll(want, "\n", ",") + "]"
			got = strings.ReplaceAll(got, "\n", "")
		}
		want = withoutTimings("ladder "+c.command, want)
		got = withoutTimings("ladder "+c.command, got)
		if got != want {
			t.Errorf("%s:\n got %s\nwant %s", c.route, got, want)
		}
	}
	must(t, server.Process.Signal(os.Interrupt))
	server.wantExit(t, exitAnswered)
}

func TestServeFollowsItsIndexAndFinishesRequestsOnSIGTERM(t *testing.T) {
	t.Parallel()
	path := twoLengths(t)
	server, address := serve(t, "-i", path)
	wantLine(t, server.stderr, "words=4")
	ladder(t, "add", "cut", "-i", path)
	wantLine(t, server.stderr, "words=5")

	// The server asks for the body only once the request is running.
	hostAndPort := strings.Trim(strings.TrimPrefix(address, "http:"), "/")
	client, err := net.Dial("tcp", hostAndPort)
	must(t, err)
	defer client.Close()
	fmt.Fprint(client, "POST /api/batch HTTP/1.1\r\nHost: ladder\r\nExpect: 100-continue\r\nContent-Length: 8\r\n\r\n")
	reply := bufio.NewReader(client)
	wantLine(t, reply, "100 Continue")
	must(t, server.Process.Signal(syscall.SIGTERM))
	wantLine(t, server.stderr, "stopping")
	fmt.Fprint(client, "cat cut\n")
	rest, err := io.ReadAll(reply)
	if err != nil || !strings.Contains(string(rest), `"ladder":["cat","cut"]`) {
		t.Errorf("%s, %v", rest, err)
	}
	server.wantExit(t, exitAnswered)
}
