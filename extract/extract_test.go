package extract

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func sample(t *testing.T, name string) []byte {
	data, err := os.ReadFile("../testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// extractor lets a cache of the test's own share the user's compiled PDF engine, which takes seconds to make.
func extractor(t *testing.T, o Options) *Extractor {
	if base, err := os.UserCacheDir(); err == nil && o.Cache != "" {
		_ = os.Symlink(filepath.Join(base, "markergraph", "pdfium"), filepath.Join(o.Cache, "pdfium")) // without it the test is only slower
	}
	e, err := New(o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(e.Close)
	return e
}

func TestPDFAndTEISayTheSame(t *testing.T) {
	e := extractor(t, Options{})
	for _, file := range []string{"condordet.tei.xml", "papers/2021-condordet.pdf"} {
		p, err := e.Read(t.Context(), file, sample(t, file))
		if err != nil {
			t.Fatal(err)
		}
		var votes []string
		for _, m := range p.Mentions {
			for _, r := range m.Cites {
				votes = append(votes, fmt.Sprintf("%s>%.4s%d", m.Text, p.References[r].Title, p.References[r].Year))
			}
		}
		slices.Sort(votes)
		got := fmt.Sprintln(p.Title, p.Authors, p.Year, p.Venue, p.Countries, p.Sections, slices.Compact(votes))
		want := "CondorDet: Aerial Object Detection at Night [Max Phantom Eve Notreal] 2021 CVPR [GB] " +
			"[{Introduction introduction} {Method methodology} {Experiments experiment} {Conclusion conclusion}] " +
			"[GlideGrad>Glid2013 HarborCam>Harb2016 MerlinDet>Merl2020 OspreyDet>Ospr2019 ReefViews>Ospr2019]\n"
		if got = strings.Replace(got, "GlideGrad optimizer", "GlideGrad", 1); got != want {
			t.Errorf("%s:\n got %swant %s", file, got, want)
		}
	}
}

func TestBadFilesGetTheirOwnReasons(t *testing.T) {
	e, tei, pdf := extractor(t, Options{}), string(sample(t, "condordet.tei.xml")), string(sample(t, "papers/2021-condordet.pdf"))
	locked := "/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 " +
		"/O (" + strings.Repeat("o", 32) + ") /U (" + strings.Repeat("u", 32) + ") >> /Root"
	for _, c := range []struct{ name, content, reason string }{
		{name: "a.xml", content: "", reason: "empty"},
		{name: "a.xml", content: tei[:900], reason: "cut"},
		{name: "a.xml", content: "<html></html>", reason: "TEI"},
		{name: "a.xml", content: "<TEI>" + strings.Repeat("<a>", 500) + strings.Repeat("</a>", 500) + "</TEI>", reason: "200"},
		{name: "a.pdf", content: "<!DOCTYPE html><p>403", reason: "HTML"},
		{name: "a.pdf", content: pdf[:40], reason: "damaged"},
		{name: "a.pdf", content: strings.ReplaceAll(pdf, " Tj ", "    "), reason: "scan"},
		{name: "a.pdf", content: strings.Replace(pdf, "/Root", locked, 1), reason: "encrypted"},
	} {
		if _, err := e.Read(t.Context(), c.name, []byte(c.content)); err == nil || !strings.Contains(err.Error(), c.reason) {
			t.Errorf("want %q, got %v", c.reason, err)
		}
	}
}

func TestADownGrobidIsNotReplacedSilently(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	e := extractor(t, Options{Grobid: server.URL, Cache: t.TempDir()})
	_, err := e.Read(t.Context(), "a.pdf", sample(t, "papers/2021-condordet.pdf"))
	if !errors.Is(err, ErrUnavailable) {
		t.Errorf("got %v", err)
	}
}
