package main

import (
	"fmt"
	"math"
	"slices"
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
		return m.declare(name+"VNNI", signature, 0)
	}
	return m.declare(name+"AVX2", signature, (tileRows*m.tileWidth()+1)*m.lanes()*floatSize) // room to align a tile
}

func (m *x86) end() {
	m.emit("VZEROUPPER")
	m.emit("RET")
}

func (m *x86) repeat(count word, step int) {
	m.emit("SUBQ $%d, %s", step, count)
	m.emit("JG loop%d", m.loops)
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

func (m *x86) bareDots(to, a, b vector) {
	name := "VPMADDUBSW"
	if m.wide {
		name = "VPDPBUSD"
	}
	m.emit("%s %s, %s, %s", name, m.name(b), m.name(a), m.name(to))
}

// dots multiplies the bytes as they are, unsigned. The starts of the columns, or of their strands, take that offset out again.
func (m *x86) dots(sums [][]vector, columns word) func(rows []word, weights word) {
	if !m.wide {
		return m.strandDots(sums, columns)
	}
	for _, row := range sums {
		for j, sum := range row {
			m.load(sum, columns, j*m.lanes()*floatSize)
		}
	}
	return m.eachGroup(func(_, i int, unsigned string, signed []vector) {
		for j, v := range signed {
			m.emit("VPDPBUSD %s, %s, %s", m.name(v), unsigned, m.name(sums[i][j]))
		}
	})
}

// strandDots adds a step's products in 16 bits, which takes half the multiplications that widening each would.
// The wide sums wait on the stack meanwhile, and are in their registers after each step.
func (m *x86) strandDots(sums [][]vector, columns word) func(rows []word, weights word) {
	ones, pairs := m.name(m.filled("$0x00010001")), []string{m.name(m.vector()), m.name(m.vector())}
	size, all, starts, wide := m.lanes()*floatSize, slices.Concat(sums...), m.fresh(), m.fresh()
	m.emit("LEAQ %d(%s), %s", strandsAt, columns, starts)
	m.emit("LEAQ %d(SP), %s", size-1, wide)
	m.emit("ANDQ $%d, %s", -size, wide)
	m.emit("VPXOR %s, %[1]s, %[1]s", pairs[0])
	for at := range all {
		m.emit("VMOVUPS %s, %d(%s)", pairs[0], at*size, wide)
	}
	addStrands := m.eachGroup(func(g, i int, unsigned string, signed []vector) {
		for j, v := range signed {
			m.emit("VPMADDUBSW %s, %s, %s", m.name(v), unsigned, pairs[j])
		}
		for j, sum := range sums[i] {
			before := m.name(sum)
			if g == 0 {
				before = fmt.Sprintf("%d(%s)", j*size, starts)
			}
			m.emit("VPADDW %s, %s, %s", before, pairs[j], m.name(sum))
		}
	})
	return func(rows []word, weights word) {
		addStrands(rows, weights)
		m.advance(starts, groupStride)
		for at, sum := range all {
			m.emit("VPMADDWD %s, %s, %[2]s", ones, m.name(sum))
			m.emit("VPADDD %d(%s), %s, %[3]s", at*size, wide, m.name(sum))
			m.store(sum, wide, at*size)
		}
	}
}

// eachGroup returns what loads each group g of a step, and has it multiplied for each row i of the tile.
func (m *x86) eachGroup(multiply func(g, i int, unsigned string, signed []vector)) func(rows []word, weights word) {
	left, right := m.vector(), []vector{}
	for range m.tileWidth() {
		right = append(right, m.vector())
	}
	return func(rows []word, weights word) {
		for g := range depthStep / group {
			for j, v := range right {
				m.load(v, weights, g*groupStride+j*m.lanes()*group)
			}
			for i, row := range rows {
				m.emit("VPBROADCASTD %d(%s), %s", g*group, row, m.name(left))
				multiply(g, i, m.name(left), right)
			}
		}
	}
}
