package tei

import (
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// file holds the parts of an invented TEI file.
type file struct{ title, published, source, abstract, body, back, references string }

// twoReferences lists b1 before b0, so that a reader which goes by the printed number fails.
const twoReferences = `<biblStruct xml:id="b1"/><biblStruct xml:id="b0"/><biblStruct/>`

func (f file) String() string {
	return `<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc>` +
		`<titleStmt><title>` + f.title + `</title></titleStmt><publicationStmt>` + f.published + `</publicationStmt>` +
		`<sourceDesc><biblStruct>` + f.source + `</biblStruct></sourceDesc></fileDesc>` +
		`<encodingDesc><appInfo><application ident="GROBID-SDO"/></appInfo></encodingDesc>` +
		`<profileDesc><abstract>` + f.abstract + `</abstract></profileDesc></teiHeader>` +
		`<text><body>` + f.body + `</body><back>` + f.back +
		`<div type="references"><listBibl>` + f.references + `</listBibl></div></back></text></TEI>`
}

func (f file) read(t *testing.T) *doc.Document {
	t.Helper()
	if f.references == "" {
		f.references = twoReferences
	}
	d, err := Read([]byte(f.String()))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func equal[T any](t *testing.T, input string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s\n got %+v\nwant %+v", input, got, want)
	}
}

func TestABadFileGetsItsReason(t *testing.T) {
	whole := file{title: "Tides"}.String()
	for text, want := range map[string]string{
		" \n":                "the file is empty",
		"[NO_BLOCKS] a scan": "not TEI: the file is not XML",
		"<html></html>":      "not TEI: the root element is <html>",
		whole[:len(whole)/2]: "the XML is cut off before its end",
		file{}.String():      "the TEI holds no title, text or references",

		file{title: "Ebb & Flow"}.String(): "ill-formed XML: XML syntax error on line 1: invalid character entity & (no semicolon)",

		file{body: strings.Repeat("<p>", 200) + strings.Repeat("</p>", 200)}.String(): "elements are nested deeper than the limit of 200",
	} {
		if _, err := Read([]byte(text)); err == nil || err.Error() != want {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
}

func TestAnyOnePartMakesAPaper(t *testing.T) {
	for _, f := range []file{{title: "Tides"}, {abstract: "<p>Ebb.</p>"}, {body: "<div><p>Ebb.</p></div>"}, {references: twoReferences}} {
		if _, err := Read([]byte(f.String())); err != nil {
			t.Errorf("%#v: %v", f, err)
		}
	}
}

func TestEncodings(t *testing.T) {
	text := file{title: "Marées"}.String()
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(`<?xml version="1.0" encoding="UTF-16"?>` + text)
	if err != nil {
		t.Fatal(err)
	}
	latin := `<?xml version="1.0" encoding="ISO-8859-1"?>` + strings.ReplaceAll(text, "é", "\xe9")
	for name, data := range map[string]string{"UTF-8 with a mark": "\ufeff" + text, "UTF-16": wide, "Latin-1": latin} {
		if d, err := Read([]byte(data)); err != nil || d.Title != "Marées" {
			t.Errorf("%s: got %+v, %v", name, d, err)
		}
	}
}
