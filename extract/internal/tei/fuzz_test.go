package tei

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc/doctest"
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
			if err := doctest.Check(d); err != nil {
				t.Fatal(err)
			}
		}
	})
}
