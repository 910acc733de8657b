package pdf

import (
	"context"
	"errors"
	"reflect"

	"github.com/klippa-app/go-pdfium"
)

// library calls PDFium's C functions directly. A paper has 100,000 glyphs and each takes four calls; through
// go-pdfium's requests, which allocate within WebAssembly for every number, reading takes several times as long.
// After a failure every call returns 0, and err says why.
type library struct {
	module    reflect.Value
	memory    heap
	functions map[string]function
	stack     [8]uint64
	scratch   uint64   // the address of scratchSize bytes, for results
	pages     []uint64 // those that are open
	err       error
}

const scratchSize = 4096

// function and heap are the parts that we use of go-pdfium's own interfaces, which lie in an internal package.
type (
	function interface {
		CallWithStack(ctx context.Context, stack []uint64) error
	}
	heap interface {
		Read(offset, length uint32) ([]byte, bool)
		Write(offset uint32, data []byte) bool
		ReadUint32Le(offset uint32) (uint32, bool)
		ReadFloat32Le(offset uint32) (float32, bool)
		ReadFloat64Le(offset uint32) (float64, bool)
	}
)

func newLibrary(instance pdfium.Pdfium) *library {
	module := reflect.ValueOf(instance.GetImplementation()).Elem().FieldByName("Module")
	l := &library{module: module, functions: map[string]function{}}
	l.memory = module.MethodByName("Memory").Call(nil)[0].Interface().(heap)
	l.scratch = l.call("malloc", scratchSize)
	return l
}

// raw calls a function, and returns all bits of its result.
func (l *library) raw(name string, arguments ...uint64) uint64 {
	if l.err != nil {
		return 0
	}
	f, known := l.functions[name]
	if !known {
		f = l.module.MethodByName("ExportedFunction").Call([]reflect.Value{reflect.ValueOf(name)})[0].Interface().(function)
		l.functions[name] = f
	}
	copy(l.stack[:], arguments)
	if l.err = f.CallWithStack(context.Background(), l.stack[:]); l.err != nil {
		return 0
	}
	return l.stack[0]
}

// call calls a function that returns a pointer or an unsigned number.
func (l *library) call(name string, arguments ...uint64) uint64 {
	return uint64(uint32(l.raw(name, arguments...)))
}

// count calls a function that returns how many there are, or -1 for a failure.
func (l *library) count(name string, arguments ...uint64) uint64 {
	return uint64(max(0, int32(l.raw(name, arguments...))))
}

// put copies data into PDFium's memory, where it stays as long as the instance.
func (l *library) put(data []byte) uint64 {
	address := l.call("malloc", uint64(len(data)+1))
	if l.err == nil && (address == 0 || !l.memory.Write(uint32(address), data)) {
		l.err = errors.New("out of memory")
	}
	return address
}

// slot returns the address of the i-th number of four bytes in the scratch space.
func (l *library) slot(i int) uint64 { return l.scratch + 4*uint64(i) }

func (l *library) uint(slot int) uint32 {
	n, _ := l.memory.ReadUint32Le(uint32(l.slot(slot)))
	return n
}

func (l *library) float(slot int) float64 {
	f, _ := l.memory.ReadFloat32Le(uint32(l.slot(slot)))
	return float64(f)
}

// double reads a number that fills a slot and the next.
func (l *library) double(slot int) float64 {
	f, _ := l.memory.ReadFloat64Le(uint32(l.slot(slot)))
	return f
}

// bytes returns a view of the scratch space from a slot on, or nothing if that is too short.
func (l *library) bytes(slot int, length uint64) []byte {
	if l.slot(slot)+length > l.scratch+scratchSize {
		return nil
	}
	data, _ := l.memory.Read(uint32(l.slot(slot)), uint32(length))
	return data
}
