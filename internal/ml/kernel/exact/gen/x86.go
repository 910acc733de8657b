package main

import (
	"fmt"
	"math"
)

// x86 is AVX2 or, if wide, AVX-512 with VNNI.
type x86 struct {
	*file
	wide bool
}

// AX is left for passing values.
var x86Words = []word{"BX", "CX", "DX", "SI", "DI", "R8", "R9", "R10", "R11", "R12", "R13", "R15"}

func (m *x86) lanes() int {
	if m.wide {
		return 16
	}
	return 8
}

// tileWidth fills half of the registers with sums.
func (m *x86) tileWidth() int { return m.lanes() / 4 }

func (m *x86) name(v vector) string {
	if m.wide {
		return fmt.Sprint("Z", v)
	}
	return fmt.Sprint("Y", v)
}

func (m *x86) begin(name, signature string) map[string]parameter {
	if m.wide {
		return m.declare(name+"VNNI", signature)
	}
	return m.declare(name+"AVX2", signature)
}

func (m *x86) end() {
	m.emit("VZEROUPPER")
	m.emit("RET")
}

func (m *x86) repeat(count word, step int) {
	m.emit("SUBQ $%d, %s", step, count)
	m.emit("JG loop")
}

func (m *x86) fresh() word {
	m.words++
	return x86Words[m.words-1]
}

func (m *x86) word(p parameter) word {
	w := m.fresh()
	m.emit("MOVQ %s, %s", p, w)
	return w
}

func (m *x86) sum(a, b word) word {
	w := m.fresh()
	m.emit("LEAQ (%s)(%s*1), %s", a, b, w)
	return w
}

func (m *x86) advance(w word, bytes int) { m.emit("ADDQ $%d, %s", bytes, w) }
func (m *x86) advanceBy(w, bytes word)   { m.emit("ADDQ %s, %s", bytes, w) }

func (m *x86) constant(value float32) vector {
	return m.filled(fmt.Sprintf("$%#x", math.Float32bits(value)))
}
func (m *x86) spread(p parameter) vector { return m.filled(p.String()) }

func (m *x86) filled(bits string) vector {
	v := m.vector()
	m.emit("MOVL %s, AX", bits)
	m.emit("VMOVD AX, X%d", v)
	m.emit("VPBROADCASTD X%d, %s", v, m.name(v))
	return v
}

func (m *x86) load(to vector, from word, offset int) {
	m.emit("VMOVUPS %d(%s), %s", offset, from, m.name(to))
}

func (m *x86) broadcast(to vector, from word) { m.emit("VBROADCASTSS (%s), %s", from, m.name(to)) }

func (m *x86) store(from vector, to word, offset int) {
	m.emit("VMOVUPS %s, %d(%s)", m.name(from), offset, to)
}

func (m *x86) storeBytes(from vector, to word) {
	m.emit("VCVTTPS2DQ %s, %[1]s", m.name(from))
	if m.wide {
		m.emit("VPMOVDB %s, (%s)", m.name(from), to)
		return
	}
	upper := m.vector()
	m.emit("VEXTRACTI128 $1, %s, X%d", m.name(from), upper)
	m.emit("VPACKUSDW X%d, X%d, X%[2]d", upper, from)
	m.emit("VPACKUSWB X%d, X%[1]d, X%[1]d", from)
	m.emit("VMOVQ X%d, (%s)", from, to)
}

func (m *x86) apply(o operation, to, a, b vector) {
	names := [...]string{add: "ADD", subtract: "SUB", multiply: "MUL", divide: "DIV", least: "MIN", greatest: "MAX"}
	m.emit("V%sPS %s, %s, %s", names[o], m.name(b), m.name(a), m.name(to))
}

func (m *x86) toFloat(v vector) { m.emit("VCVTDQ2PS %s, %[1]s", m.name(v)) }

// dots multiplies the bytes as they are, unsigned. Each column's start takes their offset out again.
func (m *x86) dots(sums [][]vector, columns word) func(rows []word, weights word) {
	var right []vector
	for j := range m.tileWidth() {
		right = append(right, m.vector())
		for _, row := range sums {
			m.load(row[j], columns, j*m.lanes()*floatSize)
		}
	}
	left, addProducts := m.vector(), m.addProducts()
	return func(rows []word, weights word) {
		for g := range depthStep / group {
			for j, v := range right {
				m.load(v, weights, g*groupStride+j*m.lanes()*group)
			}
			for i, row := range rows {
				m.emit("VPBROADCASTD %d(%s), %s", g*group, row, m.name(left))
				for j, v := range right {
					addProducts(m.name(sums[i][j]), m.name(left), m.name(v))
				}
			}
		}
	}
}

func (m *x86) addProducts() func(sum, unsigned, signed string) {
	if m.wide {
		return func(sum, unsigned, signed string) { m.emit("VPDPBUSD %s, %s, %s", signed, unsigned, sum) }
	}
	ones, pairs := m.name(m.filled("$0x00010001")), m.name(m.vector())
	return func(sum, unsigned, signed string) {
		m.emit("VPMADDUBSW %s, %s, %s", signed, unsigned, pairs)
		m.emit("VPMADDWD %s, %s, %[2]s", ones, pairs)
		m.emit("VPADDD %s, %s, %[2]s", pairs, sum)
	}
}
