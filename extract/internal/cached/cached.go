// Package cached reads papers for the programs that write training data, and keeps each step's result on disk, so that a second run
// is quick. Delete the folder after a change to a reader.
package cached

import (
	"bufio"
	"context"
	"encoding/gob"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/judge"
	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/extract/internal/pdf"
	"github.com/markergraph/markergraph/extract/internal/tei"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/chapter"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/tagger"
)

// Reader reads PDF and TEI files. It is safe for concurrent use.
type Reader struct {
	Vocabulary *model.Vocabulary

	folder, model string
	tagger        *tagger.Tagger
	pdf           *pdf.Reader
}

// NewReader returns a Reader that keeps its results under a folder. An empty name stands for the built-in model.
func NewReader(work, modelFile string) (*Reader, error) {
	m, id, err := model.Load(modelFile)
	if err != nil {
		return nil, err
	}
	r := &Reader{Vocabulary: &m.Vocabulary, folder: filepath.Join(work, "kept"), model: id, tagger: tagger.New(m)}
	r.pdf = pdf.NewReader(filepath.Join(work, "pdfium"))
	return r, os.MkdirAll(r.folder, 0o755)
}

// Close ends the processes that read PDFs.
func (r *Reader) Close() { r.pdf.Close() }

// stem names a paper's results after its file and its folder, since proceedings reuse the names of files.
func (r *Reader) stem(file string) string {
	return filepath.Join(r.folder, filepath.Base(filepath.Dir(file))+"+"+filepath.Base(file))
}

// tagging is what the models say of a document.
type tagging struct {
	Chapters []marker.Chapter
	Mentions []marker.Mention
}

// Document returns a paper as it is read, before any model sees it.
func (r *Reader) Document(file string) (*doc.Document, error) {
	return kept(r.stem(file)+".document", func() (*doc.Document, error) {
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		if strings.EqualFold(filepath.Ext(file), ".pdf") {
			return r.pdf.Read(context.Background(), data)
		}
		return tei.Read(data)
	})
}

// Tagged returns a paper as the judge gets it.
func (r *Reader) Tagged(file string) (*judge.Paper, error) {
	d, err := r.Document(file)
	if err != nil {
		return nil, err
	}
	t, err := kept(r.stem(file)+"."+r.model, func() (tagging, error) {
		chapters := chapter.Classify(mention.Sections(d), r.tagger.Vote)
		return tagging{Chapters: chapters, Mentions: r.tagger.Tag(mention.Lay(d, chapters).Text)}, nil
	})
	if err != nil {
		return nil, err
	}
	return judge.NewPaper(d, mention.Lay(d, t.Chapters), t.Mentions), nil
}

// Judged is a paper as the reader of tables gets it.
type Judged struct {
	Document    *doc.Document
	Mentions    []mention.Mention
	Definitions []mention.Definition
}

// Judged returns a paper with the names that the judge kept.
func (r *Reader) Judged(file string) (Judged, error) {
	return kept(r.stem(file)+".judged", func() (Judged, error) {
		p, err := r.Tagged(file)
		if err != nil {
			return Judged{}, err
		}
		return Judged{Document: p.Document, Mentions: judge.Decide(p, r.Vocabulary), Definitions: p.Definitions}, nil
	})
}

// kept returns what a file holds, or else makes it and stores it there.
func kept[T any](file string, produce func() (T, error)) (value T, err error) {
	if f, err := os.Open(file); err == nil {
		defer f.Close()
		err = gob.NewDecoder(bufio.NewReader(f)).Decode(&value)
		return value, err
	}
	if value, err = produce(); err != nil {
		return value, err
	}
	return value, disk.Stream(file, 0o644, func(w io.Writer) error { return gob.NewEncoder(w).Encode(value) })
}
