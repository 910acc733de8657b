package main

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/url"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/cypher"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

func browseCommand() *cli.Command {
	return &cli.Command{
		Name: "browse", Usage: "open Neo4j Browser, with a style and saved queries to drop into it", Category: looking,
		Flags:  []cli.Flag{&cli.BoolFlag{Name: "no-open", Usage: "only print the address"}},
		Action: func(c *cli.Context) error { return withDB(c, func(db *graph.DB) error { return runBrowse(c, db) }) },
	}
}

func runBrowse(c *cli.Context, db *graph.DB) error {
	w := workspace(c)
	kit := filepath.Join(w.Dir, "browser")
	if err := cypher.WriteBrowserKit(kit); err != nil {
		return err
	}
	s := w.Status()
	page, uri := s.Browser, s.URI
	login := "Log in as neo4j, with the password in " + s.PasswordFile
	if w.URI != "" {
		uri = w.URI
		page = browserPage(uri, connectors(c.Context, db))
		login = "Log in as you do here."
	}
	address := page + "?connectURL=" + url.QueryEscape(uri)
	if page == "" {
		address = "The server does not tell where its Browser is. Open Neo4j Browser as you usually do, and connect it to " + uri
	}
	_, err := fmt.Fprintf(c.App.Writer, "%s\n%s\nDrop these on the page, one at a time:\n  %s (colours)\n  %s (saved queries)\n",
		address, login, filepath.Join(kit, "markergraph.grass"), filepath.Join(kit, "queries.zip"))
	if err != nil || page == "" || c.Bool("no-open") {
		return err
	}
	openBrowser(c, address)
	return nil
}

// connectors returns the server's settings for its ports. A user who may not see them gets none.
func connectors(ctx context.Context, db *graph.DB) map[string]string {
	t, err := db.Query(ctx, cypher.Get("server/connectors"))
	if err != nil {
		return nil
	}
	rows, err := table.Decode[struct{ Name, Value string }](t)
	if err != nil {
		return nil
	}
	settings := map[string]string{}
	for _, row := range rows {
		settings[row.Name] = row.Value
	}
	return settings
}

// browserPage returns the address of the Browser of the server at a URI, or "" if it cannot be known. Where the URI's
// port is not the one that the server listens on, a tunnel or a container maps the ports, and the server's own are no guide.
func browserPage(uri string, settings map[string]string) string {
	const defaultBoltPort = "7687"
	port := func(connector string) string {
		_, number, _ := net.SplitHostPort(settings["server."+connector+".listen_address"])
		return number
	}
	server, err := url.Parse(uri)
	if err != nil || cmp.Or(server.Port(), defaultBoltPort) != port("bolt") {
		return ""
	}
	for _, scheme := range []string{"https", "http"} {
		if settings["server."+scheme+".enabled"] == "true" && port(scheme) != "" {
			return scheme + "://" + net.JoinHostPort(server.Hostname(), port(scheme)) + "/browser/"
		}
	}
	return ""
}
