package model

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"os"
	"strings"
)

// A model file is the magic line; the format, the number of words and the length of their list, as
// uint32; the list, a word a line; their vectors; all weights as float32; and a CRC-32 of all that.
// Numbers are little-endian.
const (
	magic  = "markergraph model\n"
	format = 1
)

//go:embed builtin.model
var builtin []byte

// Load reads a model file or, if the name is empty, the built-in model. The id is a digest of the file.
func Load(file string) (m *Model, id string, err error) {
	data := builtin
	if file != "" {
		if data, err = os.ReadFile(file); err != nil {
			return nil, "", fmt.Errorf("cannot read the model: %w", err)
		}
	}
	if m, err = Parse(data); err != nil {
		return nil, "", fmt.Errorf("%s: %w", file, err)
	}
	sum := sha256.Sum256(data)
	return m, hex.EncodeToString(sum[:6]), nil
}

// Parse reads the content of a model file.
func Parse(data []byte) (*Model, error) {
	order := binary.LittleEndian
	rest, is := bytes.CutPrefix(data, []byte(magic))
	if !is || len(rest) < 16 {
		return nil, errors.New("not a markergraph model")
	}
	if version := order.Uint32(rest); version != format {
		return nil, fmt.Errorf("model format %d was written by a newer markergraph; upgrade to read it", version)
	}
	damaged := errors.New("the model is cut off or damaged")
	count, length := int(order.Uint32(rest[4:])), int(order.Uint32(rest[8:]))
	rest = rest[12 : len(rest)-4]
	if crc32.ChecksumIEEE(data[:len(data)-4]) != order.Uint32(data[len(data)-4:]) || length+count*Stored > len(rest) {
		return nil, damaged
	}
	m := zero(NewVocabulary(strings.Split(string(rest[:length]), "\n"), rest[length:length+count*Stored]))
	rest = rest[length+count*Stored:]
	for _, w := range append(m.Tagger(), m.Chapters()...) {
		n, err := binary.Decode(rest, order, w.Data)
		if err != nil {
			return nil, damaged
		}
		for _, v := range w.Data {
			if !(math.Abs(float64(v)) < 1e6) {
				return nil, errors.New("the model's weights are out of range: its training went astray")
			}
		}
		rest = rest[n:]
	}
	if len(m.List) != count || len(rest) > 0 {
		return nil, damaged
	}
	return m, nil
}

// Encode returns the content of a model file.
func (m *Model) Encode() []byte {
	order, list, data := binary.LittleEndian, strings.Join(m.List, "\n"), []byte(magic)
	for _, n := range []int{format, len(m.List), len(list)} {
		data = order.AppendUint32(data, uint32(n))
	}
	data = append(append(data, list...), m.Vectors...)
	for _, w := range append(m.Tagger(), m.Chapters()...) {
		for _, v := range w.Data {
			data = order.AppendUint32(data, math.Float32bits(v))
		}
	}
	return order.AppendUint32(data, crc32.ChecksumIEEE(data))
}
