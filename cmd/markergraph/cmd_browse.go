package main

import (
	"fmt"
	"net/url"
	"path/filepath"

	"github.com/pkg/browser"
	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/cypher"
	"github.com/markergraph/markergraph/graph"
)

func browseCommand() *cli.Command {
	return &cli.Command{
		Name: "browse", Usage: "open Neo4j Browser, with a style and saved queries to drop into it", Category: looking,
		Flags:  []cli.Flag{&cli.BoolFlag{Name: "no-open", Usage: "only print the address"}},
		Action: func(c *cli.Context) error { return withDB(c, func(*graph.DB) error { return runBrowse(c) }) },
	}
}

func runBrowse(c *cli.Context) error {
	w := workspace(c)
	kit, s := filepath.Join(w.Dir, "browser"), w.Status()
	if err := cypher.WriteBrowserKit(kit); err != nil {
		return err
	}
	address, login := s.Browser+"?connectURL="+url.QueryEscape(s.URI), "Log in as neo4j, with the password in "+s.PasswordFile
	if u, err := url.Parse(w.URI); w.URI != "" && err == nil {
		address, login = "http://"+u.Hostname()+":7474/browser/", "That is the usual address of your server's Browser. Log in as you do here."
	}
	_, err := fmt.Fprintf(c.App.Writer, "%s\n%s\nDrop the two files in %s on the page, for colours and saved queries.\n", address, login, kit)
	if browser.Stdout, browser.Stderr = nil, nil; err == nil && !c.Bool("no-open") && browser.OpenURL(address) != nil {
		logOf(c).Printf("No web browser opened; go to the address above.")
	}
	return err
}
