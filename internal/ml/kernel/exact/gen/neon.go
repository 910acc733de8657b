package main

import (
	"fmt"
	"math"
)

// neon is arm64 with the dot product instructions. Go's assembler lacks most of what it needs, so those are written as words,
// in the encodings of Arm's Architecture Reference Manual.
type neon struct{ *file }

func (m *neon) lanes() int     { return 4 }
func (m *neon) tileWidth() int { return 4 }

func (m *neon) begin(name, signature string) map[string]parameter {
	return m.declare(name+"NEON", signature, 0)
}

func (m *neon) end() { m.emit("RET") }

func (m *neon) repeat(count word, step int) {
	m.emit("SUBS $%d, %s, %[2]s", step, count)
	m.emit("BGT loop%d", m.loops)
}

// fresh leaves R0 for passing values.
func (m *neon) fresh() word {
	m.words++
	return word(fmt.Sprint("R", m.words))
}

func (m *neon) word(p parameter) word {
	w := m.fresh()
	m.emit("MOVD %s, %s", p, w)
	return w
}

func (m *neon) sum(a, b word) word {
	w := m.fresh()
	m.emit("ADD %s, %s, %s", a, b, w)
	return w
}

func (m *neon) advance(w word, bytes int) { m.emit("ADD $%d, %s", bytes, w) }
func (m *neon) advanceBy(w, bytes word)   { m.emit("ADD %s, %s", bytes, w) }

func (m *neon) constant(value float32) vector {
	return m.filled(fmt.Sprintf("$%#x", math.Float32bits(value)))
}
func (m *neon) spread(p parameter) vector { return m.filled(p.String()) }

func (m *neon) filled(bits string) vector {
	v := m.vector()
	m.emit("MOVW %s, R0", bits)
	m.emit("VDUP R0, V%d.S4", v)
	return v
}

func (m *neon) load(to vector, from word, offset int)  { m.emit("FMOVQ %d(%s), F%d", offset, from, to) }
func (m *neon) broadcast(to vector, from word)         { m.emit("VLD1R (%s), [V%d.S4]", from, to) }
func (m *neon) store(from vector, to word, offset int) { m.emit("FMOVQ F%d, %d(%s)", from, offset, to) }

type instruction struct {
	name string
	bits uint32
}

func (m *neon) encode(i instruction, to, a, b vector) {
	m.emit("WORD $%#08x // %s into V%d", i.bits|uint32(b<<16|a<<5|to), i.name, to)
}

func (m *neon) storeBytes(from vector, to word) {
	for _, i := range []instruction{{"FCVTZS", 0x4ea1b800}, {"XTN 4H", 0x0e612800}, {"XTN 8B", 0x0e212800}} {
		m.encode(i, from, from, 0)
	}
	m.emit("FMOVS F%d, (%s)", from, to)
}

func (m *neon) apply(o operation, to, a, b vector) {
	m.encode([...]instruction{
		add: {"FADD", 0x4e20d400}, subtract: {"FSUB", 0x4ea0d400}, multiply: {"FMUL", 0x6e20dc00},
		divide: {"FDIV", 0x6e20fc00}, least: {"FMIN", 0x4ea0f400}, greatest: {"FMAX", 0x4e20f400},
	}[o], to, a, b)
}

func (m *neon) toFloat(v vector) { m.encode(instruction{"SCVTF", 0x4e21d800}, v, v, 0) }

// sdot multiplies by the gth group of its second operand.
func sdot(g int) instruction {
	return instruction{fmt.Sprintf("SDOT [%d]", g), 0x4f80e000 | uint32(g%2)<<21 | uint32(g/2)<<11}
}

func (m *neon) bareDots(to, a, b vector) { m.encode(sdot(0), to, a, b) }

// dots makes the bytes signed by turning their top bit, so the sums start at 0.
func (m *neon) dots(sums [][]vector, _ word) func(rows []word, weights word) {
	var left, right []vector
	for _, row := range sums {
		left = append(left, m.vector())
		for _, v := range row {
			m.emit("VMOVI $0, V%d.B16", v)
		}
	}
	for range m.tileWidth() {
		right = append(right, m.vector())
	}
	topBits := m.vector()
	m.emit("VMOVI $128, V%d.B16", topBits)
	return func(rows []word, weights word) {
		for g := range depthStep / group {
			if g%m.lanes() == 0 {
				for i, row := range rows {
					m.load(left[i], row, g*group)
					m.emit("VEOR V%d.B16, V%d.B16, V%[2]d.B16", topBits, left[i])
				}
			}
			for j, v := range right {
				m.load(v, weights, g*groupStride+j*m.lanes()*group)
				for i := range rows {
					m.encode(sdot(g%m.lanes()), sums[i][j], v, left[i])
				}
			}
		}
	}
}
