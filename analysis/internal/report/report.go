// Package report makes the HTML page: figures drawn here, and data for the views that its script draws.
package report

import (
	"bytes"
	"cmp"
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
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/output/table"
)

// Page is all that the report shows. page/types.d.ts describes it for the script.
type Page struct {
	Stamp    string            `json:"-"`
	Size     map[string]any    `json:"size"`
	ByYear   map[int]int       `json:"byYear"`
	Doubts   map[string]string `json:"doubts"`
	Figures  []Figure          `json:"figures"`
	Markers  []Marker          `json:"markers,omitempty"`
	Works    [][]any           `json:"works,omitempty"`
	Scenes   [][]any           `json:"scenes,omitempty"`
	Clusters [][]any           `json:"clusters,omitempty"`
	Edges    [][]any           `json:"edges,omitempty"`
}

// Marker is what the page knows of a marker. It names works and other markers by their places in the Page.
type Marker struct {
	Key        any      `json:"key"`
	Name       any      `json:"name"`
	Kind       any      `json:"kind"`
	Papers     any      `json:"papers"`
	Aliases    []string `json:"aliases"`
	Lookup     []string `json:"lookup,omitempty"`
	Years      any      `json:"years"`
	ByYear     any      `json:"byYear"`
	Status     any      `json:"status"`
	Traced     any      `json:"traced"`
	Votes      any      `json:"votes,omitempty"`
	Cluster    any      `json:"cluster,omitempty"`
	Candidates [][2]int `json:"candidates,omitempty"`
	Evidence   [][]any  `json:"evidence,omitempty"`
	With       [][2]int `json:"with,omitempty"`
	Rings      [][]int  `json:"rings,omitempty"` // a year, how many datasets it first met then, and the most used of them
}

// Meeting is the year in which a method first met a dataset, and how many papers ever use both.
type Meeting struct{ Year, Dataset, Papers int }

// Meet fills the rings.
func (m *Marker) Meet(all []Meeting) {
	slices.SortFunc(all, func(a, b Meeting) int { return cmp.Or(a.Year-b.Year, b.Papers-a.Papers, a.Dataset-b.Dataset) })
	for i, met := range all {
		if i == 0 || all[i-1].Year != met.Year {
			m.Rings = append(m.Rings, []int{met.Year, 0})
		}
		ring := &m.Rings[len(m.Rings)-1]
		if (*ring)[1]++; len(*ring) < 8 {
			*ring = append(*ring, met.Dataset)
		}
	}
}

// Figure is a table with its notes, and perhaps a picture.
type Figure struct {
	View    string   `json:"view"`
	ID      string   `json:"id"`
	Title   string   `json:"title"`
	Notes   []string `json:"notes,omitempty"`
	Columns []string `json:"columns"`
	Rows    [][]any  `json:"rows,omitempty"`
	SVG     string   `json:"svg,omitempty"`
}

// Fill takes a table's rows and notes, and draws it if there is anything to draw.
func (f *Figure) Fill(t *table.Table, draw func(*table.Table) (string, error)) (err error) {
	f.Notes, f.Columns, f.Rows = t.Notes, t.Columns, t.Rows
	if draw != nil && len(t.Rows) > 0 {
		f.SVG, err = draw(t)
	}
	return err
}

// Stamp returns a word that stands for some text, to be found again in a page.
func Stamp(text string) string { return fmt.Sprintf("graph-%x", sha256.Sum256([]byte(text))) }

//go:embed page/*.js page/page.html page/page.css
var files embed.FS

// Write writes the page. Its data is compressed, so no text of a paper ever stands in the HTML.
func (p *Page) Write(w io.Writer) error {
	var data bytes.Buffer
	packed := gzip.NewWriter(&data)
	if err := errors.Join(json.NewEncoder(packed).Encode(p), packed.Close()); err != nil {
		return err
	}
	var script strings.Builder
	script.WriteString(`"use strict";`)
	scripts, _ := fs.Glob(files, "page/*.js")
	for _, name := range scripts {
		text, _ := files.ReadFile(name)
		script.Write(text)
	}
	style, _ := files.ReadFile("page/page.css")
	return template.Must(template.ParseFS(files, "page/page.html")).Execute(w, map[string]any{
		"Stamp": p.Stamp, "Style": template.CSS(style), "Script": template.JS(script.String()), "Data": template.HTML(base64.StdEncoding.EncodeToString(data.Bytes())),
	})
}
