// Package report makes the HTML page: figures drawn here, and data for the views that its script draws.
package report

import (
	"bytes"
	"compress/gzip"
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
)

//go:embed page/*.js page/page.html page/page.css
var files embed.FS

// Stamp returns a word that stands for some text, to be found again in a page.
func Stamp(text string) string { return fmt.Sprintf("graph-%x", sha256.Sum256([]byte(text))) }

// Write writes the page, with a Stamp in it. Its data is compressed, so no text of a paper ever stands in the HTML.
func (p *Page) Write(w io.Writer, stamp string) error {
	var data bytes.Buffer
	compressed := gzip.NewWriter(&data)
	if err := errors.Join(json.NewEncoder(compressed).Encode(pack([]Page{*p})), compressed.Close()); err != nil {
		return err
	}
	return template.Must(template.ParseFS(files, "page/page.html")).Execute(w, map[string]any{
		"Stamp":  stamp,
		"Style":  template.CSS(joined("page/*.css")),
		"Script": template.JS(`"use strict";` + joined("page/*.js")),
		"Data":   template.HTML(base64.StdEncoding.EncodeToString(data.Bytes())),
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
