package main

import (
	"context"
	"errors"
	"io/fs"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/cmd/markergraph/internal/assistant"
	"github.com/markergraph/markergraph/graph"
)

func mcpCommand() *cli.Command {
	return &cli.Command{
		Name: "mcp", Usage: "serve the questions to a writing assistant, read-only, by the Model Context Protocol", Category: looking,
		Description: "The assistant starts this command, and talks to it over stdin and stdout. Add to the assistant's settings:\n" +
			`   {"mcpServers": {"markergraph": {"command": "markergraph", "args": ["mcp", "--data", "/path/to/workspace"]}}}`,
		Flags: []cli.Flag{atlasFlag()},
		Action: func(c *cli.Context) error {
			w := workspace(c)
			open := func(ctx context.Context) (*graph.DB, error) {
				if err := w.Find(); errors.Is(err, fs.ErrNotExist) {
					return nil, assistant.ErrNoDatabase
				}
				return graph.Open(ctx, w)
			}
			return assistant.Serve(c.Context, assistant.Config{
				Open: open, Atlas: c.String("atlas"), Version: version(), In: c.App.Reader, Out: c.App.Writer, Log: logOf(c),
			})
		},
	}
}
