package extract

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/grobid"
	"github.com/markergraph/markergraph/extract/internal/judge"
	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/extract/internal/pdf"
	"github.com/markergraph/markergraph/extract/internal/results"
	"github.com/markergraph/markergraph/extract/internal/tei"
	"github.com/markergraph/markergraph/extract/internal/temporary"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/ml/chapter"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/tagger"
)

// revision rises with every change to what the same file and model yield, so that papers are read again.
const revision = "3"

// ErrUnavailable marks a failure that is not the file's fault, such as a GROBID server that is down.
var ErrUnavailable = errors.New("cannot read papers")

// Options choose how papers are read.
type Options struct {
	Model  string // a model file; empty for the built-in model
	Grobid string // a GROBID server that reads PDFs; empty for the built-in reader
	Cache  string // a folder for GROBID's answers and compiled code; empty for the user's cache
}

// Extractor reads papers with one model. It is safe for concurrent use.
type Extractor struct {
	tagger     *tagger.Tagger
	vocabulary *model.Vocabulary // the built-in model's, which the judge knows
	id         string
	pdf        *pdf.Reader
	grobid     *grobid.Client // may be nil
}

// New returns an Extractor. To read PDFs it starts copies of the running program, which Close ends.
func New(o Options) (*Extractor, error) {
	m, id, err := model.Load(o.Model)
	if err != nil {
		return nil, err
	}
	builtin := m
	if o.Model != "" {
		if builtin, _, err = model.Load(""); err != nil {
			return nil, err
		}
	}
	o.Cache = disk.CacheFolder(o.Cache)
	e := &Extractor{
		tagger: tagger.New(m), vocabulary: &builtin.Vocabulary, id: revision + "-" + id, pdf: pdf.NewReader(filepath.Join(o.Cache, "pdfium")),
	}
	if o.Grobid != "" {
		e.grobid, err = grobid.New(o.Grobid, filepath.Join(o.Cache, "grobid"))
	}
	return e, err
}

// Close ends the processes that read PDFs.
func (e *Extractor) Close() { e.pdf.Close() }

// ID names the code, the model, and GROBID if that reads the PDFs.
func (e *Extractor) ID() string {
	if e.grobid != nil {
		return e.id + "+grobid"
	}
	return e.id
}

// Concurrency returns how many calls of Read can be at work at once.
func (e *Extractor) Concurrency() int {
	if e.grobid != nil {
		return grobid.Concurrency
	}
	return runtime.GOMAXPROCS(0)
}

// Current reports whether a paper with the given Extractor and Reader needs no new reading.
func (e *Extractor) Current(extractor, reader string) bool {
	return extractor == e.id && (reader == ByGrobid || e.grobid == nil)
}

// signatureWindow is the bytes in which a file must show its format. PDF viewers allow as much before "%PDF-".
const signatureWindow = 1024

// document reads a PDF or TEI, and returns which reader made it.
func (e *Extractor) document(ctx context.Context, name string, data []byte) (d *doc.Document, reader string, err error) {
	start := bytes.ToLower(data[:min(len(data), signatureWindow)])
	isPDF := bytes.Contains(start, []byte("%pdf-"))
	namedPDF := strings.EqualFold(filepath.Ext(name), ".pdf")
	switch {
	case isPDF && e.grobid == nil:
		d, err = e.pdf.Read(ctx, data)
		return d, ByPDF, err
	case isPDF:
		d, err = e.byGrobid(ctx, data)
		return d, ByGrobid, err
	case namedPDF && (bytes.Contains(start, []byte("<html")) || bytes.Contains(start, []byte("<!doctype html"))):
		return nil, "", errors.New("an HTML page, not a PDF: the download may have failed")
	case namedPDF && len(data) > 0:
		return nil, "", errors.New("not a PDF, despite its name")
	}
	d, err = tei.Read(data)
	return d, ByGrobid, err
}

// Read returns the facts of a PDF or a TEI file. The name may tell its year and venue.
//
// If a failure may pass, as a time-out may, errors.As finds an interface{ Temporary() bool } in the error
// that answers true. The file is then worth reading again later.
func (e *Extractor) Read(ctx context.Context, name string, data []byte) (*Paper, error) {
	d, reader, err := e.document(ctx, name, data)
	if errors.Is(err, grobid.ErrDown) || errors.Is(err, pdf.ErrEngine) {
		return nil, temporary.Errorf("%w: %w", ErrUnavailable, err)
	} else if err != nil {
		return nil, err
	}
	p := newPaper(d)
	p.Hash, p.Extractor, p.Reader = hash(data), e.id, reader
	p.Rename(name)
	chapters := chapter.Classify(mention.Sections(d), e.tagger.Vote)
	for i, s := range d.Sections {
		p.Sections = append(p.Sections, Section{Heading: s.Heading, Chapter: chapters[i].String()})
	}
	page := mention.Lay(d, chapters)
	found := judge.NewPaper(d, page, e.tagger.Tag(page.Text))
	mentions := judge.Decide(found, e.vocabulary)
	p.addMentions(mentions)
	p.addDefinitions(found.Definitions)
	reading := results.Read(d, mentions, found.Definitions, e.vocabulary)
	p.addReading(reading)
	p.Warnings = warnings(d, p, reading.Warnings)
	return p, nil
}

func hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
