package report

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"strings"

	"github.com/klauspost/compress/gzip"
)

//go:embed page/*.js page/page.html page/*.css
var files embed.FS

// Stamp returns a word that stands for some text, to be found again in a page.
func Stamp(text string) string { return fmt.Sprintf("graph-%x", sha256.Sum256([]byte(text))) }

// Write writes the page, with a Stamp and some parts in it. Its data is compressed, so no text of a paper ever stands in the HTML.
func (p *Page) Write(w io.Writer, stamp string, parts ...Part) error {
	data, err := encoded(pack([]Page{*p}))
	if err != nil {
		return err
	}
	texts := map[string]template.HTML{}
	for _, part := range parts {
		texts[part.Name] = template.HTML(part.Text)
	}
	return template.Must(template.ParseFS(files, "page/page.html")).Execute(w, map[string]any{
		"Stamp":  stamp,
		"Style":  template.CSS(joined("page/*.css")),
		"Script": template.JS(`"use strict";` + joined("page/*.js")),
		"Data":   template.HTML(data),
		"Parts":  texts,
	})
}

// encoded returns a list as JSON, compressed, in base 64.
func encoded(list packed) (string, error) {
	var data bytes.Buffer
	compressed := gzip.NewWriter(&data)
	err := errors.Join(json.NewEncoder(compressed).Encode(list), compressed.Close())
	return base64.StdEncoding.EncodeToString(data.Bytes()), err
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
