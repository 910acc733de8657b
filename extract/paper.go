// Package extract turns a paper's file into its facts: header, chapters, references, and every
// mention of a method, dataset, metric or task with the citations beside it. It knows no database.
package extract

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/segmentio/encoding/json" // several times quicker than encoding/json, and every paper is decoded at every linking

	"github.com/markergraph/markergraph/extract/internal/address"
	"github.com/markergraph/markergraph/extract/internal/affiliation"
	"github.com/markergraph/markergraph/internal/marker"
)

// Format is the version of Paper's JSON form. Every later release reads it. Format 1 has no abstract, pages, tables, results or
// warnings. Format 2 has no proposed names, tasks, code or institutions, and its results lack the fields from Task on.
const Format = 3

// The values of Paper.Reader.
const (
	ByGrobid = "grobid"
	ByPDF    = "builtin"
)

// Paper is what one file says.
type Paper struct {
	Format    int    `json:"format"`
	File      string `json:"file"`
	Hash      string `json:"hash"`      // SHA-256 of the file
	Extractor string `json:"extractor"` // names the code and the models that read it
	Reader    string `json:"reader"`

	Title        string   `json:"title"`
	Authors      []string `json:"authors"`
	Year         Year     `json:"year"`
	Venue        Optional `json:"venue"`
	DOI          Optional `json:"doi"`
	ArXiv        Optional `json:"arxiv"`
	Countries    []string `json:"countries"`     // ISO 3166 codes
	FirstCountry Optional `json:"first_country"` // the first author's
	Header       Header   `json:"header"`
	Abstract     Optional `json:"abstract"`
	Proposes     []string `json:"proposes"` // the names that it introduces, the main one first
	Tasks        []string `json:"tasks"`    // what it addresses, the main one first
	Code         []string `json:"code"`     // the addresses of its own code or project page, the likeliest first

	Institutions []Institution `json:"institutions"` // of all authors, the first author's first

	Sections    []Section    `json:"sections"`
	References  []Reference  `json:"references"`
	Mentions    []Mention    `json:"mentions"`
	Definitions []Definition `json:"definitions"`
	Sentences   []string     `json:"sentences"` // those that hold a mention
	Tables      []Table      `json:"tables"`
	Results     []Result     `json:"results"`  // the scores in Tables
	Warnings    []string     `json:"warnings"` // sentences on what looks wrong in this reading
}

// Header is what the first page itself states. Paper's fields of the same names also draw on the file's name.
type Header struct {
	Year  Year     `json:"year"`
	Venue Optional `json:"venue"`
	ArXiv Optional `json:"arxiv"`

	ArXivVersion int  `json:"arxiv_version,omitempty"` // 3 for "v3"
	Supplement   bool `json:"supplement,omitempty"`    // the file is the supplement to the paper of its title
}

// Institution is a university, a company or another body at which an author works.
type Institution struct {
	Name    string   `json:"name"`
	ROR     Optional `json:"ror"`     // its id in the Research Organization Registry, as an address
	Country Optional `json:"country"` // a company's is that of its seat
	Sector  Optional `json:"sector"`
	First   bool     `json:"first"` // it is the first author's first; false for all if that is unknown
}

// The values of Institution.Sector.
const (
	Academia = affiliation.Academia
	Industry = affiliation.Industry
	Other    = affiliation.Other
)

// UsualInstitution returns the name under which an institution stands in the facts, given another such as "MIT". It may be "".
func UsualInstitution(name string) string { return affiliation.UsualName(name) }

// Section is a heading of any level. Chapter is introduction, methodology, experiment, conclusion or other.
type Section struct {
	Heading string `json:"heading"`
	Chapter string `json:"chapter"`
}

// Reference is an entry of the bibliography.
type Reference struct {
	Title   string   `json:"title"`
	Year    Year     `json:"year"`
	Authors []string `json:"authors,omitempty"`
	EtAl    bool     `json:"et_al,omitempty"` // it has more authors than it lists. Format 3 added this, and GROBID does not say.
	Venue   string   `json:"venue,omitempty"`
	DOI     string   `json:"doi,omitempty"`
	ArXiv   string   `json:"arxiv,omitempty"`
}

// Mention is one occurrence of a name.
type Mention struct {
	Kind     string `json:"kind"`
	Text     string `json:"text"`
	Chapter  string `json:"chapter"`
	Cites    []int  `json:"cites"`             // the references cited directly after it
	Credits  []int  `json:"credits,omitempty"` // the references that the sentence says proposed it
	Page     Page   `json:"page"`
	Sentence int    `json:"sentence"`          // index into Sentences
	Place    string `json:"place,omitempty"`   // title, abstract, heading, caption, table, footnote, algorithm or example
	Table    int    `json:"table,omitempty"`   // its table's place among figures and tables, from 1
	Role     string `json:"role,omitempty"`    // proposed (by this paper) or compared
	General  bool   `json:"general,omitempty"` // a class or a description, such as "neural network", and not a name
}

// Definition is an abbreviation that the paper spells out.
type Definition struct {
	Short string `json:"short"`
	Long  string `json:"long"`
}

// Year is a year, or 0 if unknown, which is null in JSON.
type Year int

// MarshalJSON implements json.Marshaler.
func (y Year) MarshalJSON() ([]byte, error) {
	if y == 0 {
		return []byte("null"), nil
	}
	return strconv.AppendInt(nil, int64(y), 10), nil
}

// Page is a PDF's page, counted from 1. It is 0 where the source has none, which is null in JSON.
type Page int

// MarshalJSON implements json.Marshaler.
func (p Page) MarshalJSON() ([]byte, error) { return Year(p).MarshalJSON() }

// Optional is a string that is empty if unknown, which is null in JSON.
type Optional string

// MarshalJSON implements json.Marshaler.
func (o Optional) MarshalJSON() ([]byte, error) {
	if o == "" {
		return []byte("null"), nil
	}
	return json.Marshal(string(o))
}

// ParsePaper reads a Paper's JSON form, and checks that its indexes lead somewhere.
func ParsePaper(data []byte) (*Paper, error) {
	p := &Paper{Mentions: make([]Mention, 0, bytes.Count(data, []byte(`"kind"`)))} // growing it would double the garbage
	err := json.Unmarshal(data, p)
	switch {
	case p.Format > Format:
		return nil, fmt.Errorf("format %d was written by a newer markergraph; upgrade to read it", p.Format)
	case err != nil:
		return nil, fmt.Errorf("not the output of `markergraph extract`: %w", err)
	case p.Format < 1 || len(p.Hash) != hex.EncodedLen(sha256.Size):
		return nil, errors.New("not the output of `markergraph extract`: it has no format and hash")
	}
	for _, m := range p.Mentions {
		if err := p.check(m); err != nil {
			return nil, err
		}
	}
	for _, r := range p.Results {
		if slices.ContainsFunc(r.Cites, p.noReference) {
			return nil, fmt.Errorf("the result of %.40q points to a reference that is not there", r.Method)
		}
	}
	if i := slices.IndexFunc(p.Code, func(url string) bool { return !address.OfTheWeb(url) }); i >= 0 {
		return nil, fmt.Errorf("the address of its code, %.60q, begins with neither http:// nor https://", p.Code[i])
	}
	if slices.ContainsFunc(p.Institutions, func(i Institution) bool { return i.Name == "" }) {
		return nil, errors.New("one of its institutions has no name")
	}
	return p, nil
}

func (p *Paper) noReference(i int) bool { return i < 0 || i >= len(p.References) }

func (p *Paper) check(m Mention) error {
	if _, known := marker.ParseKind(m.Kind); !known {
		return fmt.Errorf("mention %.40q has the unknown kind %.20q", m.Text, m.Kind)
	}
	noSentence := m.Sentence < 0 || m.Sentence >= len(p.Sentences)
	if noSentence || slices.ContainsFunc(m.Cites, p.noReference) || slices.ContainsFunc(m.Credits, p.noReference) {
		return fmt.Errorf("mention %.40q points to a sentence or reference that is not there", m.Text)
	}
	return nil
}
