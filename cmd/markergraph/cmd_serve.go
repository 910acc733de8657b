package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path/filepath"

	"github.com/pkg/browser"
	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/cmd/markergraph/internal/serve"
	"github.com/markergraph/markergraph/graph"
)

func serveCommand() *cli.Command {
	return &cli.Command{
		Name: "serve", Usage: "open the report live in your browser: see each score in its table, and correct it there", Category: looking,
		Description: "It answers only on this machine, and only at the address that it prints, which holds a secret. Ctrl-C ends it.\n\n" +
			"Example:\n   markergraph serve --port 8040 --no-open   # for an SSH tunnel",
		Flags: []cli.Flag{
			count("port", "listen on port `N`; 0 takes any that is free", 0),
			&cli.BoolFlag{Name: "no-open", Usage: "only print the address"}, atlasFlag(),
		},
		Action: runServe,
	}
}

func runServe(c *cli.Context) error {
	if c.Int("port") > math.MaxUint16 {
		return usagef("--port can be at most %d", math.MaxUint16)
	}
	w := workspace(c).Lasting()
	defer w.Memory.Save()
	if err := w.Find(); errors.Is(err, fs.ErrNotExist) {
		return errors.New(noDatabase(w))
	} else if err != nil {
		return err
	}
	papers, err := filepath.Abs(ownFolder(c))
	if err != nil {
		return err
	}
	s, err := serve.Listen(c.Context, serve.Config{
		Workspace: w, Atlas: c.String("atlas"), Version: version(), Papers: papers, Log: logOf(c),
		Run: func(ctx context.Context, command serve.Command) error {
			app := newApp()
			app.Reader, app.Writer, app.ErrWriter = command.In, command.Out, command.Messages
			host{memory: w.Memory, writesReport: true}.runs(app)
			own := []string{app.Name, command.Args[0], "--data=" + w.Dir, "--uri=" + w.URI}
			return app.RunContext(ctx, append(own, command.Args[1:]...))
		},
		SaveReport: func(ctx context.Context, db *graph.DB) error { return refreshReport(ctx, c, db) },
	}, c.Int("port"))
	if err != nil {
		return err
	}
	logOf(c).Printf("Serving until Ctrl-C. Keep this address to yourself:")
	if _, err := fmt.Fprintln(c.App.Writer, s.Address()); err != nil {
		return err
	}
	if !c.Bool("no-open") {
		go openBrowser(c, s.SingleUseAddress()) // some browsers do not return until they are closed
	}
	return s.Serve()
}

func openBrowser(c *cli.Context, address string) {
	browser.Stdout, browser.Stderr = nil, nil
	if browser.OpenURL(address) != nil {
		logOf(c).Printf("No web browser opened; go to the address above.")
	}
}
