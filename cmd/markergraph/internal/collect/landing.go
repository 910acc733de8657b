package collect

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/charset"

	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/biblio/metadata"
)

// maxPage is how many bytes of a landing page are searched. Its tags stand in the head, though often after megabytes of script.
const maxPage = 8 << 20

// landingPage is what a page's citation_ tags say, which publishers and proceedings give for Google Scholar.
type landingPage struct {
	metadata.Download
	pdf target
}

// readLanding returns an error unless the page links a PDF.
func readLanding(r reply, body io.Reader) (page landingPage, err error) {
	tags, err := metaTags(io.LimitReader(body, maxPage), r.Header.Get("Content-Type"))
	if err != nil {
		return page, err
	}
	first := func(names ...string) (value string) {
		for _, name := range names {
			value = cmp.Or(value, cmp.Or(tags["citation_"+name]...))
		}
		return value
	}
	page.Download = metadata.Download{
		Title: first("title"), Authors: tags["citation_author"], DOI: ident.DOI(first("doi")),
		Date: first("publication_date", "date", "year", "online_date"), Venue: first("conference_title", "journal_title", "inbook_title"),
	}
	if first("pdf_url") == "" {
		return page, fmt.Errorf("%s sends a web page that links no PDF by citation_pdf_url; it may be a paywall", r.url.Host)
	}
	page.pdf, err = r.link(first("pdf_url"))
	return page, err
}

// metaTags returns the contents of a page's meta tags, by their names in lower case.
func metaTags(body io.Reader, contentType string) (map[string][]string, error) {
	text, err := charset.NewReader(body, contentType)
	if err != nil {
		return nil, err
	}
	tags, tokens := map[string][]string{}, html.NewTokenizer(text)
	for tokens.Next() != html.ErrorToken {
		if token := tokens.Token(); token.Data == "meta" {
			attributes := map[string]string{}
			for _, a := range token.Attr {
				attributes[a.Key] = oneLine(a.Val)
			}
			name := strings.ToLower(cmp.Or(attributes["name"], attributes["property"]))
			tags[name] = append(tags[name], attributes["content"])
		}
	}
	if !errors.Is(tokens.Err(), io.EOF) {
		return nil, tokens.Err()
	}
	return tags, nil
}
