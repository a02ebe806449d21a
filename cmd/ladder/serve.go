package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/wordladder/wordladder/cmd/internal/dictionary"

	"github.com/urfave/cli/v2"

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
		Flags: dictionaryFlags(
			&cli.StringFlag{Name: "addr", Value: "127.0.0.1:8080", Usage: "listen on `HOST:PORT`"},
			&cli.StringSliceFlag{Name: "cors", Usage: "let pages of `ORIGIN`, such as https://game.example, or * for all, call the API"},
		),
		Before: takesWords(0),
		Action: s.serve,
	}
}

func (s *session) serve(c *cli.Context) (err error) {
	if c.Bool("json") {
		return misuse(c, "serve has no JSON form of its own; its API always answers in JSON")
	}
	options := server.Options{Origins: c.StringSlice("cors"), Version: buildVersion(), Log: slog.New(slog.NewTextHandler(s.stderr, nil))}
	for _, origin := range options.Origins {
		if parsed, err := url.Parse(origin); origin != "*" && (err != nil || parsed.Host == "" || origin != parsed.Scheme+"://"+parsed.Host) {
			return misuse(c, fmt.Sprintf("--cors takes an origin with no path, such as https://game.example, not %q", origin))
		}
	}
	if options.Path, err = indexPath(c); err != nil {
		return err
	}
	options.File, _ = os.Stat(options.Path) // opening it will say what is wrong
	if options.Index, options.Edition, err = s.openIndex(c, dictionary.Wide); err != nil {
		return err
	}
	defer options.Index.Close()
	handler, err := server.New(options)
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
	source := cmp.Or(options.Path, strings.Join(c.StringSlice("words"), ", "), "the built-in English, --english "+string(options.Edition))
	options.Log.Info("serving", "dictionary", source, "words", options.Index.Info().Words)
	fmt.Fprintf(s.out, "http://%s/\n", listener.Addr())
	if err := s.out.Flush(); err != nil {
		return err
	}
	return handler.Serve(ctx, listener)
}
