package network

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/segmentio/encoding/json"

	"github.com/markergraph/markergraph/extract/internal/results/evidence"
	"github.com/markergraph/markergraph/internal/ml/kernel"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/nn"
)

// builtinWeights is a line of JSON, which is the header; then each feature's vector as signed bytes, for all members side by side;
// then each member's matrices as little-endian float32, in the order of member.matrices. tools/teacher/tables.py writes it.
//
//go:embed tables.weights
var builtinWeights []byte

type header struct {
	Width, Hidden, Layers, Members int
	Step                           float32 // what 1 stands for in a feature's vector
	Outputs                        []string
	Features                       []struct {
		Name   string
		Values []string
	}
}

type ensemble struct {
	header
	rows    map[evidence.Key]int32
	vectors nn.Matrix
	members []member
}

var builtin = sync.OnceValue(func() *ensemble {
	e, err := parse(builtinWeights)
	if err != nil {
		panic(fmt.Errorf("the weights for reading tables: %w", err))
	}
	return e
})

func parse(data []byte) (*ensemble, error) {
	line, rest, _ := bytes.Cut(data, []byte("\n"))
	e := &ensemble{rows: map[evidence.Key]int32{}}
	if err := json.Unmarshal(line, &e.header); err != nil {
		return nil, err
	}
	if !slices.Equal(e.Outputs, outputNames) {
		return nil, fmt.Errorf("their outputs are %q, not %q", e.Outputs, outputNames)
	}
	rows := 0
	for _, f := range e.Features {
		for _, value := range f.Values {
			e.rows[evidence.Key{Name: f.Name, Value: value}] = int32(rows)
			rows++
		}
	}
	e.vectors = kernel.New(rows, e.Members*e.Width)
	if len(rest) < len(e.vectors.Data) {
		return nil, errors.New("they are cut off")
	}
	for i, b := range rest[:len(e.vectors.Data)] {
		e.vectors.Data[i] = e.Step * float32(int8(b))
	}
	return e, e.readMembers(bytes.NewReader(rest[len(e.vectors.Data):]))
}

func (e *ensemble) readMembers(r *bytes.Reader) error {
	for range e.Members {
		m := member{words: kernel.New(model.Stored+1, e.Width), output: kernel.New(e.Width+1, len(outputNames))}
		for range e.Layers {
			m.layers = append(m.layers, layer{
				own: kernel.New(e.Width+1, e.Hidden), links: kernel.New(e.Width, e.Hidden), siblings: kernel.New(e.Width, e.Hidden),
				sides: kernel.New(evidence.Sides*e.Width, e.Hidden), namesakes: kernel.New(e.Width, e.Hidden),
				back: kernel.New(e.Hidden+1, e.Width),
			})
		}
		for _, matrix := range m.matrices() {
			if err := binary.Read(r, binary.LittleEndian, matrix.Data); err != nil {
				return fmt.Errorf("they are cut off: %w", err)
			}
		}
		e.members = append(e.members, m)
	}
	if r.Len() > 0 {
		return fmt.Errorf("%d bytes are left over", r.Len())
	}
	return nil
}

func (m member) matrices() []nn.Matrix {
	all := []nn.Matrix{m.words}
	for _, l := range m.layers {
		all = append(all, l.own, l.links, l.siblings, l.sides, l.namesakes, l.back)
	}
	return append(all, m.output)
}
