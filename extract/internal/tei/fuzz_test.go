package tei

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// FuzzRead holds that any bytes give an error or a sound document: one whose indexes and offsets later steps can follow.
func FuzzRead(f *testing.F) {
	f.Add([]byte(file{
		title: "Kites", published: `<date when="2020-01-02"/>`, source: `<author><persName><surname>Doe</surname></persName></author>`,
		abstract: `<p>We fly <hi>kites</hi>.</p>`, references: twoReferences,
		body: `<div><head n="1" coords="1,2,3,4,5">Wind</head><p>See <ref type="bibr" target="#b0">[1,</ref> <ref type="bibr">2]</ref> and ` +
			`<ref type="table" target="#t">1</ref>.</p><formula>x=1</formula></div><note place="foot">A note.</note>` +
			`<figure type="table" xml:id="t" coords="2,1,1,9,9"><label>1</label><figDesc>Table 1: Scores [2].</figDesc>` +
			`<table><row><cell cols="2">Net [1]</cell><cell>9.1</cell></row></table></figure>`,
	}.String()))
	samples, _ := filepath.Glob("../../../testdata/papers/*.xml")
	for _, name := range samples {
		data, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if d, err := Read(data); err == nil {
			expectSound(t, d)
		}
	})
}

func expectSound(t *testing.T, d *doc.Document) {
	texts := slices.Clone(d.Abstract)
	for _, s := range d.Sections {
		texts = append(texts, s.Paragraphs...)
	}
	sections := []int{doc.None}
	for _, f := range d.Figures {
		texts, sections = append(append(texts, f.Caption), slices.Concat(f.Texts()...)...), append(sections, f.Section)
	}
	for _, a := range d.Asides {
		texts, sections = append(texts, a.Content), append(sections, a.Section)
	}
	if slices.Min(sections) < doc.None || slices.Max(sections) >= len(d.Sections) {
		t.Fatalf("the sections %v of %d", sections, len(d.Sections))
	}
	for _, text := range texts {
		astray := func(c doc.Cite) bool {
			return c.Start < 0 || c.Start > c.End || c.End > len(text.Text) || c.Reference < doc.None || c.Reference >= len(d.References)
		}
		if !utf8.ValidString(text.Text) || slices.ContainsFunc(text.Cites, astray) {
			t.Fatalf("%+v, with %d references", text, len(d.References))
		}
	}
}
