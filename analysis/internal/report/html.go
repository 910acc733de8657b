package report

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"strings"
	"sync"

	"github.com/cespare/xxhash/v2"
	"github.com/klauspost/compress/gzip"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/internal/stage"
)

//go:embed page/*.js page/page.html page/*.css
var files embed.FS

// Stamp returns a word that stands for some text, to be found again in a page.
func Stamp(text string) string { return fmt.Sprintf("graph-%x", sha256.Sum256([]byte(text))) }

// Write writes the page, with a Stamp and some parts in it. Its data is compressed, so no text of a paper ever stands in the HTML.
func (p *Page) Write(w io.Writer, stamp string, parts ...Part) error {
	return p.write(w, nil, stamp, false, parts)
}

func script() string { return `"use strict";` + joined("page/*.js") }
func style() string  { return joined("page/*.css") }

// ContentPolicy lets a served page run only its own script and style, and ask only its own server.
func (*Report) ContentPolicy() string {
	hash := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	return "default-src 'none'; script-src " + hash(script()) + "; style-src " + hash(style()) +
		"; img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
}

// lists is most of a Page. It is packed apart from the rest, which changes with every run.
type lists struct {
	Markers []Marker
	Papers  []Paper
	Works   []ask.Work
}

func (p *Page) write(w io.Writer, m *stage.Memory, stamp string, live bool, parts []Part) error {
	rest := *p
	rest.Markers, rest.Papers, rest.Works = nil, nil, nil
	data, err := encoded(nil, []Page{rest})
	if err != nil {
		return err
	}
	listed, err := encoded(m, []lists{{Markers: p.Markers, Papers: p.Papers, Works: p.Works}})
	if err != nil {
		return err
	}
	texts := map[string]template.HTML{}
	for _, part := range parts {
		texts[part.Name] = template.HTML(part.Text)
	}
	return template.Must(template.ParseFS(files, "page/page.html")).Execute(w, map[string]any{
		"Stamp":  stamp,
		"Live":   live,
		"Style":  template.CSS(style()),
		"Script": template.JS(script()),
		"Data":   template.HTML(data),
		"Lists":  template.HTML(listed),
		"Parts":  texts,
	})
}

var keptTexts = stage.Kept[string]{Name: "parts", Saved: true} // by the JSON that each encodes

// encoder is scratch memory, which would otherwise take as long to make as a part does.
type encoder struct {
	json       []byte
	compressed bytes.Buffer
	compressor *gzip.Writer
}

var encoders = sync.Pool{New: func() any { return &encoder{compressor: gzip.NewWriter(nil)} }}

// encoded returns a list packed, compressed, and in base 64. The memory may be nil.
func encoded[T any](m *stage.Memory, list []T) (_ string, err error) {
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	if e.json, err = pack(e.json[:0], list); err != nil {
		return "", err
	}
	return keptTexts.One(m, stage.Digest(xxhash.Sum64(e.json)), func() (string, error) {
		e.compressed.Reset()
		e.compressor.Reset(&e.compressed)
		_, err := e.compressor.Write(e.json)
		err = errors.Join(err, e.compressor.Close())
		return base64.StdEncoding.EncodeToString(e.compressed.Bytes()), err
	})
}

// joined returns the text of the embedded files that match a pattern, in the order of their names. Reading them cannot fail.
func joined(pattern string) string {
	var all strings.Builder
	names, _ := fs.Glob(files, pattern)
	for _, name := range names {
		text, _ := files.ReadFile(name)
		all.Write(text)
	}
	return all.String()
}
