package graph

import (
	"context"
	"errors"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/files/input"
	"github.com/markergraph/markergraph/internal/neo"
)

// source is a paper that has been read, ready to be stored.
type source struct {
	file, hash string
	reading
	brought bool // as a line of facts
	row     neo.Params
}

func sourceOf(p *extract.Paper, err error) (source, error) {
	if err != nil {
		return source{}, err
	}
	r := readingOf(p)
	return source{file: p.File, hash: p.Hash, reading: r, row: sourceRow(p, r.digest)}, nil
}

type result = input.Result[source]

// reader returns one whose workers also summarise and pack each paper.
func (o LoadOptions) reader() input.Reader[source] {
	return input.Reader[source]{
		Extract: func(ctx context.Context, name string, data []byte) (source, error) {
			if early, found := o.head.take(name, data); found {
				return early, nil
			}
			return sourceOf(o.Extractor.Read(ctx, name, data))
		},
		Parse: func(line []byte) (source, error) {
			s, err := sourceOf(extract.ParsePaper(line))
			s.brought = true
			return s, err
		},
		Fatal:   func(err error) bool { return errors.Is(err, extract.ErrUnavailable) },
		Workers: o.Extractor.Concurrency(),
	}
}
