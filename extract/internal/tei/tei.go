// Package tei reads the TEI that GROBID 0.5 to 0.8 writes.
package tei

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/beevik/etree"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// MaxDepth is the deepest nesting of elements that is read. GROBID's own stays under 20.
const MaxDepth = 200

// Read parses one TEI file.
func Read(data []byte) (*doc.Document, error) {
	root, err := parse(data)
	if err != nil {
		return nil, err
	}
	d := &doc.Document{}
	r := reader{references: map[string]int{}, figures: map[string]int{}, labels: map[string]int{}}
	if header := root.SelectElement("teiHeader"); header != nil {
		readHeader(header, d)
	}
	for _, entry := range root.FindElements("text/back//listBibl/biblStruct") {
		r.references[entry.SelectAttrValue("id", "")] = len(d.References)
		d.References = append(d.References, readReference(entry))
	}
	r.readText(root, d)
	r.linkTargetless(d)
	if d.Title == "" && len(d.Abstract)+len(d.Sections)+len(d.References) == 0 {
		return nil, errors.New("the TEI holds no title, text or references")
	}
	return d, nil
}

func parse(data []byte) (*etree.Element, error) {
	tree := etree.NewDocument()
	tree.ReadSettings = etree.ReadSettings{MaxDepth: MaxDepth, CharsetReader: decode}
	_, err := tree.ReadFrom(transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(transform.Nop)))
	var syntax *xml.SyntaxError
	switch root := tree.Root(); {
	case errors.Is(err, etree.ErrMaxDepth):
		return nil, fmt.Errorf("elements are nested deeper than the limit of %d", MaxDepth)
	case len(bytes.TrimSpace(data)) == 0:
		return nil, errors.New("the file is empty")
	case root == nil:
		return nil, errors.New("not TEI: the file is not XML")
	case root.Tag != "TEI":
		return nil, fmt.Errorf("not TEI: the root element is <%.40s>", root.Tag)
	case errors.As(err, &syntax) && strings.Contains(syntax.Msg, "EOF"),
		err != nil && !bytes.Contains(data, []byte("TEI>")):
		return nil, errors.New("the XML is cut off before its end")
	case err != nil:
		return nil, fmt.Errorf("ill-formed XML: %w", err)
	default:
		return root, nil
	}
}

func decode(label string, in io.Reader) (io.Reader, error) {
	if strings.HasPrefix(strings.ToLower(label), "utf-16") {
		return in, nil // its byte order mark has had it decoded
	}
	encoding, err := htmlindex.Get(label)
	if err != nil {
		return nil, err
	}
	return encoding.NewDecoder().Reader(in), nil
}

// content returns all text under an element, which may be nil, with a space between its parts.
func content(e *etree.Element) string {
	if e == nil {
		return ""
	}
	var b strings.Builder
	var walk func(*etree.Element)
	walk = func(e *etree.Element) {
		for _, child := range e.Child {
			switch c := child.(type) {
			case *etree.CharData:
				b.WriteString(c.Data)
			case *etree.Element:
				walk(c)
				if c.Tag != "hi" {
					b.WriteByte(' ')
				}
			}
		}
	}
	walk(e)
	return doc.Clean(b.String())
}
