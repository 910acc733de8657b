package model

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"testing"
)

func TestFileRoundTrip(t *testing.T) {
	m, _, err := Load("")
	if err != nil || !bytes.Equal(m.Encode(), builtin) {
		t.Fatalf("the built-in model does not encode to itself: %v", err)
	}
	newer, flipped := slices.Clone(builtin), slices.Clone(builtin)
	newer[len(magic)]++
	flipped[len(flipped)/2]++
	for name, data := range map[string][]byte{"empty": nil, "cut": builtin[:len(builtin)/2], "newer": newer, "flipped": flipped} {
		if _, err := Parse(data); err == nil {
			t.Errorf("a file that is %s was accepted", name)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(zero(NewVocabulary([]string{"a"}, make([]byte, Stored))).Encode()[:200])
	f.Fuzz(func(t *testing.T, data []byte) {
		data = binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
		if m, err := Parse(data); err == nil && !bytes.Equal(m.Encode(), data) {
			t.Error("it was accepted, but encodes differently")
		}
	})
}

func TestTheBuiltInModelIsKnownAsSuch(t *testing.T) {
	if _, id, err := Load(""); err != nil || !IsBuiltin(id) {
		t.Errorf("add %q to builtinIDs: %v", id, err)
	}
}
