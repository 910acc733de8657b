package history

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"html"
	"io"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/output/typeset"
)

// Nothing is all that an account without changes says.
func (a Account) Nothing() string {
	return "Nothing is new " + a.Period + ": no paper, record, origin or effective name has changed."
}

// Lines returns the account for a terminal or a log, with so many changes of each event, or all if that is 0.
func (a Account) Lines(limit int) []string {
	if len(a.Changes) == 0 {
		return []string{a.Nothing()}
	}
	lines := []string{"Changes " + a.Period + ":"}
	for _, s := range a.Sections(limit) {
		lines = append(lines, s.Heading+":")
		for _, c := range s.Changes {
			lines = append(lines, "  "+table.Printable(c.Sentence()))
		}
		if s.More > 0 {
			lines = append(lines, fmt.Sprintf("  ... and %d more", s.More))
		}
	}
	return lines
}

// Markdown is like Lines, for a mail.
func (a Account) Markdown(limit int) string {
	if len(a.Changes) == 0 {
		return a.Nothing() + "\n"
	}
	var out strings.Builder
	fmt.Fprintf(&out, "# Changes %s\n", a.Period)
	for _, s := range a.Sections(limit) {
		fmt.Fprintf(&out, "\n## %s\n\n", s.Heading)
		for _, c := range s.Changes {
			fmt.Fprintf(&out, "- %s", typeset.Markdown(c.Sentence()))
			if link := c.link(); link != "" {
				fmt.Fprintf(&out, " (<%s>)", link)
			}
			out.WriteString("\n")
		}
		if s.More > 0 {
			fmt.Fprintf(&out, "- and %d more\n", s.More)
		}
	}
	return out.String()
}

// link escapes the DOI in it, which is text from a paper.
func (c Change) link() string {
	host, path, found := strings.Cut(strings.TrimPrefix(c.Link, "https://"), "/")
	if !found {
		return ""
	}
	return (&url.URL{Scheme: "https", Host: host, Path: "/" + path}).String()
}

func (a Account) html(limit int) string {
	var out strings.Builder
	for _, s := range a.Sections(limit) {
		fmt.Fprintf(&out, "<h2>%s</h2><ul>", s.Heading)
		for _, c := range s.Changes {
			fmt.Fprintf(&out, "<li>%s", html.EscapeString(table.Printable(c.Sentence())))
			if link := html.EscapeString(c.link()); link != "" {
				fmt.Fprintf(&out, ` (<a href="%s">%[1]s</a>)`, link)
			}
			out.WriteString("</li>")
		}
		if s.More > 0 {
			fmt.Fprintf(&out, "<li>and %d more</li>", s.More)
		}
		out.WriteString("</ul>")
	}
	return out.String()
}

type atomFeed struct {
	XMLName xml.Name    `xml:"http://www.w3.org/2005/Atom feed"`
	ID      string      `xml:"id"`
	Title   string      `xml:"title"`
	Updated string      `xml:"updated"`
	Author  string      `xml:"author>name"`
	Entries []atomEntry `xml:"entry"`
}

type atomEntry struct {
	ID      string      `xml:"id"`
	Title   string      `xml:"title"`
	Updated string      `xml:"updated"`
	Content atomContent `xml:"content"`
}

type atomContent struct {
	Type string `xml:"type,attr"`
	Text string `xml:",chardata"`
}

// WriteAtom writes a feed with an entry for each run, whose id never changes. The name tells the feed from those of other collections.
func (a Account) WriteAtom(w io.Writer, name string, limit int) error {
	feed := atomFeed{ID: "urn:markergraph:changes:" + url.PathEscape(name), Title: "markergraph: changes in " + name, Author: "markergraph"}
	for rest := a.Changes; len(rest) > 0; {
		run := rest[0].Run
		end := slices.IndexFunc(rest, func(c Change) bool { return c.Run != run })
		if end < 0 {
			end = len(rest)
		}
		own := Account{Changes: rest[:end]}
		entry := atomEntry{
			ID: "urn:markergraph:run:" + run, Title: own.Headline(), Updated: timeOf(run).Format(time.RFC3339),
			Content: atomContent{Type: "html", Text: own.html(limit)},
		}
		feed.Entries, feed.Updated, rest = append(feed.Entries, entry), cmp.Or(feed.Updated, entry.Updated), rest[end:]
	}
	feed.Updated = cmp.Or(feed.Updated, time.Now().UTC().Format(time.RFC3339))
	data, err := xml.MarshalIndent(feed, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, data)
	}
	return err
}
