package stage

import (
	"encoding/binary"
	"hash"
	"math"
	"os"
	"reflect"
	"sync"

	"github.com/cespare/xxhash/v2"
)

// Digest stands for a value.
type Digest uint64

// Of returns the digest of some values. It covers every field, exported or not, and what pointers lead to, so there must be no cycle.
// An empty list or map counts as nil. It panics at a function or a channel, which has no value to compare.
func Of(values ...any) Digest {
	d := digesters.Get().(*digester)
	for _, value := range values {
		v := reflect.ValueOf(value)
		if d.number(uint64(v.Kind())); value != nil {
			d.add(v)
		}
	}
	defer digesters.Put(d)
	return d.end()
}

var digesters = sync.Pool{New: func() any { return &digester{sum: xxhash.New()} }}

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
	entry, total := digesters.Get().(*digester), Digest(0)
	for entries := v.MapRange(); entries.Next(); {
		entry.add(entries.Key())
		entry.add(entries.Value())
		total += entry.end()
	}
	digesters.Put(entry)
	d.number(uint64(total))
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
