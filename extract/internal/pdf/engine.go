// Package pdf reads a paper from a PDF's text: PDFium gives runs of text with their places and fonts,
// and the rest works out lines, paragraphs, headings, references and citations.
package pdf

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"time"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
	"golang.org/x/text/encoding/unicode"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/files/codecache"
)

// Limits on one PDF.
const (
	MaxPages  = 300
	maxTime   = time.Minute
	maxGlyphs = 2_000_000 // 300 dense pages have 1.8 million
)

// ErrEngine means that PDFium, not the file, is at fault.
var ErrEngine = errors.New("the PDF reader cannot start")

// compilerGCPercent has garbage collected early while PDFium is compiled, which is when a worker is at its largest.
const compilerGCPercent = 25

// startEngine starts PDFium, compiled to WebAssembly, with no file system and 1 GB of memory at most.
func startEngine(cache codecache.Folder) (pdfium.Pool, error) {
	defer debug.FreeOSMemory()
	defer debug.SetGCPercent(debug.SetGCPercent(compilerGCPercent))
	config, err := cache.Configure(wazero.NewRuntimeConfig().
		WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
		WithMemoryLimitPages(1 << 14))
	if err != nil {
		return nil, err
	}
	pool, err := webassembly.Init(webassembly.Config{
		Context:  experimental.WithMemoryAllocator(context.Background(), &arena{}),
		MaxTotal: 1, FSConfig: wazero.NewFSConfig(), RuntimeConfig: config, Stdout: io.Discard, Stderr: io.Discard,
	})
	if err != nil {
		return nil, err
	}
	// Run the code once, so that code which cannot run fails here and not on a PDF.
	instance, err := pool.GetInstance(maxTime)
	if err != nil {
		return nil, err
	}
	return pool, instance.Close()
}

// The reasons for which a document does not open, in PDFium's fpdfview.h.
const (
	wrongPassword   = 4
	unknownSecurity = 5
)

var (
	errLong    = fmt.Errorf("the PDF is longer than the limit of %d pages, or has too much text for a paper", MaxPages)
	errDamaged = errors.New("the PDF is damaged or cut off")
)

// withDocument opens a PDF. Each gets an instance of its own, which takes all its memory with it.
func withDocument(pool pdfium.Pool, data []byte, use func(l *library, document uint64) error) error {
	instance, err := pool.GetInstance(maxTime)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrEngine, err)
	}
	defer instance.Close()
	l := newLibrary(instance)
	document := l.call("FPDF_LoadMemDocument", l.put(data), uint64(len(data)), 0)
	if document == 0 {
		if reason := l.call("FPDF_GetLastError"); reason == wrongPassword || reason == unknownSecurity {
			return errors.New("the PDF is encrypted; save a copy without a password")
		}
		return errDamaged
	}
	return use(l, document)
}

// layOut returns a PDF's pages.
func layOut(pool pdfium.Pool, data []byte) (d *layout.Document, err error) {
	err = withDocument(pool, data, func(l *library, document uint64) error {
		pages, err := l.readPages(document)
		if err == nil {
			mendOCR(pages)
			d = layout.Read(pages, l.readInfo(document))
		}
		return err
	})
	return d, err
}

func (l *library) readPages(document uint64) ([]layout.Drawn, error) {
	count := l.count("FPDF_GetPageCount", document)
	if count > MaxPages {
		return nil, errLong
	}
	pages, glyphs := make([]layout.Drawn, count), 0
	for i := range count {
		var loaded bool
		if pages[i], loaded = l.readPage(document, i); !loaded || l.err != nil {
			return nil, errDamaged
		}
		if glyphs += len(pages[i].Glyphs); glyphs >= maxGlyphs {
			return nil, errLong
		}
	}
	return pages, nil
}

// readInfo returns the entries of the document's information dictionary that can tell what paper it is.
func (l *library) readInfo(document uint64) map[string]string {
	info, decoder := map[string]string{}, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	for _, key := range []string{"Title", "Author", "Subject", "Keywords", "doi", "WPS-ARTICLEDOI", "CreationDate"} {
		length := l.call("FPDF_GetMetaText", document, l.put(append([]byte(key), 0)), l.slot(0), scratchSize)
		if text, err := decoder.Bytes(l.bytes(0, length)); err == nil {
			info[key] = doc.Clean(string(text))
		}
	}
	return info
}

func read(pool pdfium.Pool, data []byte) (*doc.Document, error) {
	pages, err := layOut(pool, data)
	if err != nil {
		return nil, err
	}
	return readPaper(pages)
}
