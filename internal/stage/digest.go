package stage

import (
	"encoding/binary"
	"hash"
	"hash/fnv"
	"math"
	"os"
	"reflect"
	"sync"
)

// Digest stands for a value.
type Digest uint64

// Of returns the digest of some values. It covers every field, exported or not, and what pointers lead to, so there must be no cycle.
// An empty list or map counts as nil. It panics at a function or a channel, which has no value to compare.
func Of(values ...any) Digest {
	d := digester{sum: fnv.New64a()}
	d.add(reflect.ValueOf(values))
	return d.end()
}

// digester gathers small writes, each of which would cost more than its hashing.
type digester struct {
	sum    hash.Hash64
	buffer []byte
}

const digestBuffer = 4096 // bytes

func (d *digester) end() Digest {
	d.sum.Write(d.buffer)
	sum := d.sum.Sum64()
	d.sum.Reset()
	d.buffer = d.buffer[:0]
	return Digest(sum)
}

func (d *digester) number(n uint64) {
	if len(d.buffer) > digestBuffer {
		d.sum.Write(d.buffer)
		d.buffer = d.buffer[:0]
	}
	d.buffer = binary.AppendUvarint(d.buffer, n)
}

func (d *digester) flag(set bool) {
	if set {
		d.number(1)
	} else {
		d.number(0)
	}
}

func (d *digester) add(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.String:
		d.number(uint64(v.Len()))
		d.buffer = append(d.buffer, v.String()...)
	case kind == reflect.Bool:
		d.flag(v.Bool())
	case v.CanInt():
		d.number(uint64(v.Int()))
	case v.CanUint():
		d.number(v.Uint())
	case v.CanFloat():
		d.number(math.Float64bits(v.Float()))
	default:
		d.addComposite(v)
	}
}

func (d *digester) addComposite(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			d.add(v.Field(i))
		}
	case reflect.Slice, reflect.Array:
		d.number(uint64(v.Len()))
		for i := range v.Len() {
			d.add(v.Index(i))
		}
	case reflect.Pointer, reflect.Interface:
		if d.flag(v.IsNil()); !v.IsNil() {
			d.number(uint64(v.Elem().Kind()))
			d.add(v.Elem())
		}
	case reflect.Map:
		d.addMap(v)
	default:
		panic("a " + v.Type().String() + " has no digest")
	}
}

// addMap adds up the digests of the entries, so that their order does not matter.
func (d *digester) addMap(v reflect.Value) {
	entry, total := digester{sum: fnv.New64a()}, Digest(0)
	for entries := v.MapRange(); entries.Next(); {
		entry.add(entries.Key())
		entry.add(entries.Value())
		total += entry.end().mixed()
	}
	d.number(uint64(total))
}

// mixed spreads each bit over all, as the finalizer of SplitMix64 does.
// Otherwise two entries that swap their last bytes could leave a sum as it was.
func (d Digest) mixed() Digest {
	d = (d ^ d>>30) * 0xbf58476d1ce4e5b9
	d = (d ^ d>>27) * 0x94d049bb133111eb
	return d ^ d>>31
}

// Program stands for this build of the program, which is an input of every stage.
var Program = sync.OnceValue(func() Digest {
	name, _ := os.Executable()
	file, err := os.Stat(name)
	if err != nil {
		return Of(os.Getpid(), os.Args) // nothing that another process has made will count
	}
	return Of(file.Size(), file.ModTime().UnixNano())
})
