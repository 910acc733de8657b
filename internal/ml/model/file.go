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
	"slices"
	"strings"
)

// A model file is the magic line; the format, the number of words and the length of their list, as
// uint32; the list, a word a line; their vectors; all weights as float32; and a CRC-32 of all that.
// Numbers are little-endian.
const (
	magic  = "markergraph model\n"
	format = 1

	headerSize   = 3 * 4 // bytes between the magic line and the list
	checksumSize = 4
	idSize       = 6   // bytes of the digest: short enough to print, and long enough to tell models apart
	maxWeight    = 1e6 // sound weights are near 1, and sums of larger ones could overflow
)

var (
	order      = binary.LittleEndian
	errDamaged = errors.New("the model is cut off or damaged")
)

//go:embed builtin.model
var builtin []byte

// builtinIDs are those of every model that has been built in. They tell a user's own model in the facts of any release.
var builtinIDs = []string{"25406f907365", "3f47e1193a8f"}

// IsBuiltin reports whether an id is that of the built-in model, of this release or an earlier one.
func IsBuiltin(id string) bool { return slices.Contains(builtinIDs, id) }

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
	return m, hex.EncodeToString(sum[:idSize]), nil
}

// Parse reads the content of a model file.
func Parse(data []byte) (*Model, error) {
	rest, isModel := bytes.CutPrefix(data, []byte(magic))
	if !isModel || len(rest) < headerSize+checksumSize {
		return nil, errors.New("not a markergraph model")
	}
	if version := order.Uint32(rest); version != format {
		return nil, fmt.Errorf("model format %d was written by a newer markergraph; upgrade to read it", version)
	}
	words := int(order.Uint32(rest[4:]))
	listEnd := int(order.Uint32(rest[8:]))
	vectorsEnd := listEnd + words*Stored
	body := rest[headerSize : len(rest)-checksumSize]
	checked := len(data) - checksumSize
	if crc32.ChecksumIEEE(data[:checked]) != order.Uint32(data[checked:]) || vectorsEnd > len(body) {
		return nil, errDamaged
	}
	m := zero(NewVocabulary(strings.Split(string(body[:listEnd]), "\n"), body[listEnd:vectorsEnd]))
	if err := m.readWeights(body[vectorsEnd:]); err != nil {
		return nil, err
	}
	if len(m.List) != words {
		return nil, errDamaged
	}
	return m, nil
}

// readWeights fills all weights from data, which must hold just those.
func (m *Model) readWeights(data []byte) error {
	for _, w := range m.weights() {
		n, err := binary.Decode(data, order, w.Data)
		if err != nil {
			return errDamaged
		}
		for _, v := range w.Data {
			if size := math.Abs(float64(v)); size >= maxWeight || math.IsNaN(size) {
				return errors.New("the model's weights are out of range: its training went astray")
			}
		}
		data = data[n:]
	}
	if len(data) > 0 {
		return errDamaged
	}
	return nil
}

// Encode returns the content of a model file.
func (m *Model) Encode() []byte {
	list := strings.Join(m.List, "\n")
	data := []byte(magic)
	for _, n := range []int{format, len(m.List), len(list)} {
		data = order.AppendUint32(data, uint32(n))
	}
	data = append(data, list...)
	data = append(data, m.Vectors...)
	for _, w := range m.weights() {
		for _, v := range w.Data {
			data = order.AppendUint32(data, math.Float32bits(v))
		}
	}
	return order.AppendUint32(data, crc32.ChecksumIEEE(data))
}
