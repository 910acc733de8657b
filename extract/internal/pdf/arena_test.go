package pdf

import (
	"bytes"
	"testing"
)

func TestArenaKeepsItsContentAsItGrowsAndStartsEachInstanceClear(t *testing.T) {
	a := &arena{}
	for _, largest := range []uint64{1 << 17, usualBytes + 1<<16, 1 << 18} {
		memory := a.Allocate(0, 2*usualBytes)
		first := memory.Reallocate(1 << 16)
		if bytes.Count(first, []byte{0}) != len(first) {
			t.Fatal("an instance starts with what the last one left")
		}
		first[7] = 1
		grown := memory.Reallocate(largest)
		if uint64(len(grown)) != largest || grown[7] != 1 || bytes.Count(grown, []byte{0}) != len(grown)-1 {
			t.Fatalf("growing to %d bytes changed the content", largest)
		}
		grown[largest-1] = 1
		memory.Free()
	}
}
