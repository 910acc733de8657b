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

	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/files/disk"
)

// Result is one paper of a file or, if Last is set, the file's end.
type Result struct {
	From  *File
	Name  string // for a member of an archive, the archive's path and its own
	Hash  string
	Paper *extract.Paper // nil if the paper was known, or could not be read
	Skip  *Skip
	Retry bool // the reason for the Skip may pass, as a time-out does
	Last  bool
}

// Reader reads files.
type Reader struct {
	// Extract turns content into facts. An error skips the paper, unless it is extract.ErrUnavailable.
	Extract func(ctx context.Context, name string, data []byte) (*extract.Paper, error)
	// Known tells content that needs no reading, by its hash. It may be nil.
	Known func(hash string) bool
	// Take tells the papers to read, by their names. It may be nil.
	Take func(name string) bool
	// Workers raises the number of papers that are read at once above that of the cores.
	Workers int
	// Progress hears of the bytes read from disk.
	Progress func(bytes int)
}

// Read passes the papers of the files to emit, in order. Only a few are in memory at once.
func (r Reader) Read(ctx context.Context, files []File, emit func(Result) error) error {
	group, ctx := errgroup.WithContext(ctx)
	workers := max(runtime.GOMAXPROCS(0), r.Workers)
	queue, busy := make(chan chan Result, 4*workers), make(chan struct{}, workers)
	submit := func(work func() (Result, error)) {
		promise := make(chan Result, 1)
		select {
		case queue <- promise:
		case <-ctx.Done():
			return
		}
		busy <- struct{}{}
		group.Go(func() error {
			defer func() { <-busy }()
			result, err := work()
			if err == nil {
				promise <- result
			}
			return err
		})
	}
	group.Go(func() error {
		defer close(queue)
		for i := 0; i < len(files) && ctx.Err() == nil; i++ {
			f := &files[i]
			send := func(e entry) {
				if r.Take == nil || r.Take(e.name) {
					submit(func() (Result, error) { return r.read(ctx, f, e) })
				}
			}
			if err := open(ctx, *f, r.Progress, send); err != nil && ctx.Err() == nil {
				send(entry{name: f.Path, err: err})
			}
			submit(func() (Result, error) { return Result{From: f, Last: true}, nil })
		}
		return ctx.Err()
	})
	group.Go(func() error {
		for promise := range queue {
			select {
			case result := <-promise:
				if err := ctx.Err(); err != nil {
					return err
				}
				if err := emit(result); err != nil {
					return err
				}
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		return nil
	})
	return group.Wait()
}

func (r Reader) read(ctx context.Context, f *File, e entry) (Result, error) {
	result, err := Result{From: f, Name: e.name}, e.err
	switch {
	case err != nil:
	case e.facts:
		if result.Paper, err = extract.ParsePaper(e.data); err == nil {
			result.Name, result.Hash = result.Paper.File, result.Paper.Hash
		}
	default:
		sum := sha256.Sum256(e.data)
		if result.Hash = hex.EncodeToString(sum[:]); r.Known == nil || !r.Known(result.Hash) {
			result.Paper, err = r.Extract(ctx, e.name, e.data)
		}
	}
	if errors.Is(err, extract.ErrUnavailable) {
		return result, err
	}
	if err != nil {
		result.Skip, result.Retry = &Skip{e.name, reason(err)}, mayPass(err)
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
