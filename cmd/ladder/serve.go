package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/server"
)

func serveCommand(s *session) *cli.Command {
	return &cli.Command{
		Name:  "serve",
		Usage: "serve a page to solve, play and compare, and an HTTP API",
		Description: `It prints its URL, and runs until it is stopped. With no dictionary named it serves
the wide built-in English. It follows an index file as add or build replaces it.

Example:
  ladder serve --addr 127.0.0.1:8080`,
		Flags: gameFlags(
			&cli.StringFlag{Name: "addr", Value: "127.0.0.1:8080", Usage: "listen on `HOST:PORT`"},
			&cli.StringSliceFlag{
				Name:  "cors",
				Usage: "let pages of `ORIGIN`, such as https://game.example, or * for all, call the API",
			},
		),
		Before: takesWords(0),
		Action: s.serve,
	}
}

// largeDictionary is the size, in words, from which a server's memory matters more than the cost of collecting it.
const largeDictionary = 1_000_000

func (s *session) serve(c *cli.Context) error {
	if c.Bool("json") {
		return misuse("serve has no JSON form of its own; its API always answers in JSON")
	}
	origins, err := allowedOrigins(c)
	if err != nil {
		return err
	}
	path, err := indexPath(c)
	if err != nil {
		return err
	}
	file, _ := os.Stat(path) // opening it will say what is wrong
	d, err := s.openDictionary(c, loaded.Wide)
	if err != nil {
		return err
	}
	defer d.Index.Close()
	look, err := s.readLook(c, d)
	if err != nil {
		return err
	}
	gameOptions, err := s.readGame(c, d)
	if err != nil {
		return err
	}
	if d.Info.Words > largeDictionary {
		collectGarbage(eagerly)
	}

	audience := audienceOf(c)
	audience.Hide = d.Hide
	log := slog.New(slog.NewTextHandler(s.stderr, nil))
	handler, err := server.New(c.Context, server.Options{
		Index:    d.Index,
		Edition:  d.Edition,
		Audience: audience,
		Game:     gameOptions,
		Look:     look,
		Path:     path,
		File:     file,
		Origins:  origins,
		Version:  buildVersion(),
		Log:      log,
	})
	if err != nil {
		return err
	}

	ctx, stop := signal.NotifyContext(c.Context, os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // so that a second signal ends it at once
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", c.String("addr"))
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	log.Info("serving", "dictionary", describeDictionary(c, path, d.Edition), "words", d.Info.Words)
	fmt.Fprintf(s.out, "http://%s/\n", listener.Addr())
	if err := s.out.Flush(); err != nil {
		return err
	}
	return handler.Serve(ctx, listener)
}

func allowedOrigins(c *cli.Context) ([]string, error) {
	var origins []string
	for _, typed := range c.StringSlice("cors") {
		origin, err := server.ParseOrigin(typed)
		if err != nil {
			const problem = "--cors takes an origin such as https://game.example, not %q: %v"
			return nil, misuse(fmt.Sprintf(problem, typed, err))
		}
		origins = append(origins, origin)
	}
	return origins, nil
}

// describeDictionary says where the served words come from.
func describeDictionary(c *cli.Context, path string, edition loaded.Edition) string {
	if path != "" {
		return path
	}
	if lists := c.StringSlice("words"); len(lists) > 0 {
		return strings.Join(lists, ", ")
	}
	return "the built-in English, --english " + string(edition)
}
