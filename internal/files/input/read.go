package input

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime"

	"github.com/sourcegraph/conc/stream"

	"github.com/markergraph/markergraph/internal/files/disk"
)

// Result is one paper of a file or, if Last is set, the file's end.
type Result[P any] struct {
	From  *File
	Name  string // for a member of an archive, the archive's path and its own
	Hash  string // of its content; empty for a line of facts
	Paper P      // unless it is Known or skipped
	Known bool
	Skip  *Skip
	Retry bool // the reason for the Skip may pass, as a time-out does
	Last  bool
}

// Reader makes a P of each paper in some files. An error skips the paper.
type Reader[P any] struct {
	// Extract reads a PDF or TEI.
	Extract func(ctx context.Context, name string, data []byte) (P, error)
	// Parse reads a line of extract's output. If it is nil, such a file is skipped.
	Parse func(line []byte) (P, error)
	// Fatal tells the errors that end the reading instead. It may be nil.
	Fatal func(error) bool
	// Known tells content that needs no reading, by its hash. It may be nil.
	Known func(hash string) bool
	// Take tells the papers to read, by their names. It may be nil.
	Take func(name string) bool
	// Workers raises the number of papers that are read at once above that of the cores.
	Workers int
	// Progress hears of the bytes read from disk.
	Progress func(bytes int)
}

var errOnlyFacts = errors.New("this command needs TEI; the output of extract holds no prose")

// lookAhead is how many results for each worker may wait behind a slow paper.
const lookAhead = 4

// Read passes the papers of the files to emit, in order. Only a few are in memory at once.
func (r Reader[P]) Read(ctx context.Context, files []File, emit func(Result[P]) error) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	workers := max(runtime.GOMAXPROCS(0), r.Workers)
	inOrder := stream.New().WithMaxGoroutines(lookAhead * workers)
	busy := make(chan struct{}, workers)
	deliver := func(result Result[P]) stream.Callback {
		return func() {
			if ctx.Err() != nil {
				return
			}
			if err := emit(result); err != nil {
				fail(err)
			}
		}
	}
	for i := 0; i < len(files) && ctx.Err() == nil; i++ {
		f := &files[i]
		r.eachEntry(ctx, f, func(e entry) {
			busy <- struct{}{} // taken here, so that papers that only wait are not in memory
			inOrder.Go(func() stream.Callback {
				defer func() { <-busy }()
				result, err := r.read(ctx, f, e)
				if err != nil {
					fail(err)
				}
				return deliver(result)
			})
		})
		inOrder.Go(func() stream.Callback { return deliver(Result[P]{From: f, Last: true}) })
	}
	inOrder.Wait()
	return context.Cause(ctx)
}

// eachEntry passes on the papers of a file that are taken, and its failure if it has one.
func (r Reader[P]) eachEntry(ctx context.Context, f *File, use func(entry)) {
	send := func(e entry) {
		if ctx.Err() == nil && (r.Take == nil || r.Take(e.name)) {
			use(e)
		}
	}
	if f.HoldsFacts() && r.Parse == nil { // said once, and not for each line
		send(entry{name: f.Path, err: errOnlyFacts})
	} else if err := open(ctx, *f, r.Progress, send); err != nil {
		send(entry{name: f.Path, err: err})
	}
}

func (r Reader[P]) read(ctx context.Context, f *File, e entry) (Result[P], error) {
	result := Result[P]{From: f, Name: e.name}
	err := e.err
	switch {
	case err != nil:
	case e.facts && r.Parse == nil:
		err = errOnlyFacts
	case e.facts:
		result.Paper, err = r.Parse(e.data)
	default:
		sum := sha256.Sum256(e.data)
		result.Hash = hex.EncodeToString(sum[:])
		result.Known = r.Known != nil && r.Known(result.Hash)
		if !result.Known {
			result.Paper, err = r.Extract(ctx, e.name, e.data)
		}
	}
	if err != nil && r.Fatal != nil && r.Fatal(err) {
		return result, err
	}
	if err != nil {
		result.Skip = &Skip{File: e.name, Reason: reason(err)}
		result.Retry = mayPass(err)
	}
	return result, nil
}

// mayPass tells a failure of the reader or of the file system from a fault in the file's content.
func mayPass(err error) bool {
	var passing interface{ Temporary() bool }
	return errors.As(err, new(*fs.PathError)) || errors.As(err, &passing) && passing.Temporary()
}

// Hash returns the SHA-256 of a whole file.
func (f File) Hash() (string, error) {
	file, err := os.Open(disk.Path(f.Path))
	if err != nil {
		return "", err
	}
	defer file.Close()
	sum := sha256.New()
	_, err = io.Copy(sum, file)
	return hex.EncodeToString(sum.Sum(nil)), err
}

// HoldsFacts reports whether the file is the output of extract.
func (f File) HoldsFacts() bool { return factsName.MatchString(f.Path) }
