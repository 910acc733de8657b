package snapshot

import (
	"encoding"
	"reflect"
	"sync"
	"unsafe"
)

// coder writes and reads the values of one type, given their addresses.
type coder struct {
	write func(w *Writer, at unsafe.Pointer)
	read  func(r *Reader, at unsafe.Pointer)
}

var coders sync.Map // by type

func coderOf(t reflect.Type) *coder {
	c, known := coders.Load(t)
	if !known {
		c, _ = coders.LoadOrStore(t, compiler{}.of(t))
	}
	return c.(*coder)
}

// compiler holds the coders that are made or under way, since a type may lead to itself.
type compiler map[reflect.Type]*coder

type marshalled interface {
	encoding.BinaryMarshaler
	encoding.BinaryUnmarshaler
}

func (all compiler) of(t reflect.Type) *coder {
	if all[t] != nil {
		return all[t]
	}
	c := &coder{}
	all[t] = c
	switch kind := t.Kind(); {
	case isFlat(t):
		*c = ofMemory(t.Size())
	case reflect.PointerTo(t).Implements(reflect.TypeFor[marshalled]()):
		*c = ofMarshalled(t)
	case kind == reflect.String:
		c.write = func(w *Writer, at unsafe.Pointer) { w.text(*(*string)(at)) }
		c.read = func(r *Reader, at unsafe.Pointer) { *(*string)(at) = r.text() }
	case kind == reflect.Struct || kind == reflect.Array:
		*c = all.ofParts(t)
	case kind == reflect.Slice:
		*c = all.ofSlice(t)
	case kind == reflect.Pointer:
		*c = all.ofPointer(t)
	case kind == reflect.Map:
		*c = all.ofMap(t)
	default:
		*c = ofNothing(t)
	}
	return c
}

// isFlat reports whether a type holds no pointer, so that its bytes are all of it.
func isFlat(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return isFlat(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if !isFlat(field.Type) {
				return false
			}
		}
		return true
	}
	return t.Kind() <= reflect.Complex128
}

func ofMemory(size uintptr) coder {
	return coder{
		write: func(w *Writer, at unsafe.Pointer) { w.memory(at, size) },
		read:  func(r *Reader, at unsafe.Pointer) { r.memory(at, size) },
	}
}

func ofNothing(t reflect.Type) coder {
	return coder{
		write: func(_ *Writer, at unsafe.Pointer) {
			if t.Kind() != reflect.Func && !reflect.NewAt(t, at).Elem().IsZero() {
				panic("a snapshot cannot hold a " + t.String())
			}
		},
		read: func(*Reader, unsafe.Pointer) {},
	}
}

func ofMarshalled(t reflect.Type) coder {
	value := func(at unsafe.Pointer) marshalled { return reflect.NewAt(t, at).Interface().(marshalled) }
	return coder{
		write: func(w *Writer, at unsafe.Pointer) {
			data, err := value(at).MarshalBinary()
			if w.text(string(data)); err != nil {
				w.err = err
			}
		},
		read: func(r *Reader, at unsafe.Pointer) { must(0, value(at).UnmarshalBinary([]byte(r.text()))) },
	}
}

// part is a field or an element, or several flat ones that stand together.
type part struct {
	offset uintptr
	*coder
}

func (all compiler) ofParts(t reflect.Type) coder {
	var parts []part
	afterFlat := false
	add := func(offset uintptr, of reflect.Type) {
		flat := isFlat(of)
		if last := len(parts) - 1; flat && afterFlat {
			parts[last].coder = new(ofMemory(offset + of.Size() - parts[last].offset))
		} else {
			parts = append(parts, part{offset: offset, coder: all.of(of)})
		}
		afterFlat = flat
	}
	if t.Kind() == reflect.Array {
		for i := range uintptr(t.Len()) {
			add(i*t.Elem().Size(), t.Elem())
		}
	} else {
		for field := range t.Fields() {
			add(field.Offset, field.Type)
		}
	}
	return coder{
		write: func(w *Writer, at unsafe.Pointer) {
			for _, p := range parts {
				p.write(w, unsafe.Add(at, p.offset))
			}
		},
		read: func(r *Reader, at unsafe.Pointer) {
			for _, p := range parts {
				p.read(r, unsafe.Add(at, p.offset))
			}
		},
	}
}

// slice is how one lies in memory.
type slice struct {
	data             unsafe.Pointer
	length, capacity int
}

// A slice or a map opens with 0 if it is nil, and otherwise with one more than its length.

func (all compiler) ofSlice(t reflect.Type) coder {
	element, size, flat := all.of(t.Elem()), t.Elem().Size(), isFlat(t.Elem())
	empty := reflect.MakeSlice(t, 0, 0).UnsafePointer()
	return coder{
		write: func(w *Writer, at unsafe.Pointer) {
			s := (*slice)(at)
			if s.data == nil {
				w.number(0)
			} else if w.number(s.length + 1); flat {
				w.memory(s.data, size*uintptr(s.length))
			} else {
				for i := range uintptr(s.length) {
					element.write(w, unsafe.Add(s.data, i*size))
				}
			}
		},
		read: func(r *Reader, at unsafe.Pointer) {
			s, length := (*slice)(at), r.number()-1
			if length < 0 {
				return
			}
			s.data = empty
			reflect.NewAt(t, at).Elem().Grow(length)
			if s.length, s.capacity = length, length; flat {
				r.memory(s.data, size*uintptr(length))
				return
			}
			for i := range uintptr(length) {
				element.read(r, unsafe.Add(s.data, i*size))
			}
		},
	}
}

func (all compiler) ofMap(t reflect.Type) coder {
	ofKey, ofValue := all.of(t.Key()), all.of(t.Elem())
	return coder{
		write: func(w *Writer, at unsafe.Pointer) {
			m := reflect.NewAt(t, at).Elem()
			if m.IsNil() {
				w.number(0)
				return
			}
			w.number(m.Len() + 1)
			key, value := reflect.New(t.Key()), reflect.New(t.Elem())
			for entries := m.MapRange(); entries.Next(); {
				key.Elem().SetIterKey(entries)
				value.Elem().SetIterValue(entries)
				ofKey.write(w, key.UnsafePointer())
				ofValue.write(w, value.UnsafePointer())
			}
		},
		read: func(r *Reader, at unsafe.Pointer) {
			length := r.number() - 1
			if length < 0 {
				return
			}
			m, key, value := reflect.MakeMapWithSize(t, length), reflect.New(t.Key()), reflect.New(t.Elem())
			reflect.NewAt(t, at).Elem().Set(m)
			for range length {
				key.Elem().SetZero()
				value.Elem().SetZero()
				ofKey.read(r, key.UnsafePointer())
				ofValue.read(r, value.UnsafePointer())
				m.SetMapIndex(key.Elem(), value.Elem())
			}
		},
	}
}

// ofPointer writes 0 for nil, and otherwise the number of its object, from 1. The object follows where it is first met.
func (all compiler) ofPointer(t reflect.Type) coder {
	target := all.of(t.Elem())
	return coder{
		write: func(w *Writer, at unsafe.Pointer) {
			to := object{address: *(*unsafe.Pointer)(at), coder: target}
			if to.address == nil {
				w.number(0)
			} else if number, met := w.numbers[to]; met {
				w.number(number)
			} else {
				if w.numbers == nil {
					w.numbers = map[object]int{}
				}
				w.numbers[to] = len(w.numbers) + 1
				w.number(len(w.numbers))
				target.write(w, to.address)
			}
		},
		read: func(r *Reader, at unsafe.Pointer) {
			number := r.number()
			if number > len(r.objects) {
				r.objects = append(r.objects, reflect.New(t.Elem()).UnsafePointer())
				target.read(r, r.objects[number-1])
			}
			if number > 0 {
				*(*unsafe.Pointer)(at) = r.objects[number-1]
			}
		},
	}
}
