// Package pdf reads a paper from a PDF's text: PDFium gives runs of text with their places and fonts,
// and the rest works out lines, paragraphs, headings, references and citations.
package pdf

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"time"

	"github.com/klippa-app/go-pdfium"
	failures "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// Limits on one PDF.
const (
	MaxPages = 300
	maxTime  = time.Minute
	maxRuns  = 400_000
)

// ErrEngine means that PDFium, not the file, is at fault.
var ErrEngine = errors.New("the PDF reader cannot start")

// compilerGCPercent has garbage collected early while PDFium is compiled, which is when a worker is at its largest.
const compilerGCPercent = 25

// startEngine starts PDFium, compiled to WebAssembly, with no file system and 1 GB of memory at most.
func startEngine(cache codeCache) (pdfium.Pool, error) {
	defer debug.FreeOSMemory()
	defer debug.SetGCPercent(debug.SetGCPercent(compilerGCPercent))
	config := wazero.NewRuntimeConfig().
		WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
		WithMemoryLimitPages(1 << 14)
	if cache != noCache {
		compiled, err := wazero.NewCompilationCacheWithDir(string(cache))
		if err != nil {
			return nil, err
		}
		config = config.WithCompilationCache(compiled)
	}
	pool, err := webassembly.Init(webassembly.Config{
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

func read(pool pdfium.Pool, data []byte) (*doc.Document, error) {
	instance, err := pool.GetInstance(maxTime)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrEngine, err)
	}
	defer instance.Close()
	opened, err := instance.OpenDocument(&requests.OpenDocument{File: &data})
	if errors.Is(err, failures.ErrPassword) || errors.Is(err, failures.ErrSecurity) {
		return nil, errors.New("the PDF is encrypted; save a copy without a password")
	}
	var pages [][]run
	if err == nil {
		pages, err = readPages(instance, opened.Document)
	}
	if errors.Is(err, errLong) {
		return nil, err
	} else if err != nil {
		return nil, errors.New("the PDF is damaged or cut off")
	}
	return layOut(pages)
}

var errLong = fmt.Errorf("the PDF is longer than the limit of %d pages, or has too much text for a paper", MaxPages)

func readPages(instance pdfium.Pdfium, document references.FPDF_DOCUMENT) ([][]run, error) {
	count, err := instance.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: document})
	if err != nil {
		return nil, err
	}
	if count.PageCount > MaxPages {
		return nil, errLong
	}
	pages, total := make([][]run, count.PageCount), 0
	for i := range pages {
		text, err := instance.GetPageTextStructured(&requests.GetPageTextStructured{
			Page: requests.Page{ByIndex: &requests.PageByIndex{Document: document, Index: i}},
			Mode: requests.GetPageTextStructuredModeRects, CollectFontInformation: true,
		})
		if err != nil {
			return nil, err
		}
		if total += len(text.Rects); total > maxRuns {
			return nil, errLong
		}
		for _, r := range text.Rects {
			at := r.PointPosition
			next := run{Text: r.Text, Left: at.Left, Right: at.Right, Top: -at.Top, Bottom: -at.Bottom}
			if f := r.FontInformation; f != nil {
				next.Size, next.Font = cmp.Or(f.RenderedSize, f.Size), f.Name
			}
			pages[i] = append(pages[i], next)
		}
	}
	return pages, nil
}
