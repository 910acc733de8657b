// Command gen writes the kernels for amd64.
package main

import (
	"fmt"
	"slices"

	"github.com/mmcloughlin/avo/attr"
	b "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func main() {
	b.ConstraintExpr("!purego")
	for _, rows := range []int{6, 2, 1} {
		tile("Wide", rows, 4, 64, b.ZMM)
		tile("Narrow", rows, 2, 32, b.YMM)
	}
	axpy()
	dot()
	constants := b.GLOBL("constants", attr.RODATA|attr.NOPTR)
	for i, value := range values {
		for lane := range 8 {
			b.DATA(32*i+4*lane, op.F32(value))
		}
	}
	tanhAll(constants)
	cell(constants)
	b.Generate()
}

func load(name string) reg.Register { return b.Load(b.Param(name), b.GP64()) }

func at(base reg.Register, offset int) op.Mem { return op.Mem{Base: base, Disp: offset} }

// tile adds a·b to a block of c that fits the registers. Strides are in bytes.
func tile(name string, rows, vectors, size int, vector func() reg.VecVirtual) {
	b.TEXT(fmt.Sprint("tile", name, rows), attr.NOSPLIT, "func(c, a, b *float32, k, cRow, aRow, aColumn, bRow int)")
	b.Pragma("noescape")
	c, a, right, k := load("c"), load("a"), load("b"), load("k")
	cRow, aRow, aColumn, bRow := load("cRow"), load("aRow"), load("aColumn"), load("bRow")
	sums, row := make([][]reg.VecVirtual, rows), b.GP64()
	b.MOVQ(c, row)
	for i := range sums {
		for j := range vectors {
			sums[i] = append(sums[i], vector())
			b.VMOVUPS(at(row, j*size), sums[i][j])
		}
		b.ADDQ(cRow, row)
	}
	b.LEAQ(op.Mem{Base: aRow, Index: aRow, Scale: 2}, row)
	b.ADDQ(a, row) // the fourth row of a
	b.Label("loop")
	var columns []reg.VecVirtual
	for j := range vectors {
		columns = append(columns, vector())
		b.VMOVUPS(at(right, j*size), columns[j])
	}
	for i := range sums {
		from, value := at([]reg.Register{a, row}[i/3], 0), vector()
		if i%3 > 0 {
			from.Index, from.Scale = aRow, uint8(i%3)
		}
		b.VBROADCASTSS(from, value)
		for j := range vectors {
			b.VFMADD231PS(columns[j], value, sums[i][j])
		}
	}
	b.ADDQ(aColumn, a)
	b.ADDQ(aColumn, row)
	b.ADDQ(bRow, right)
	b.DECQ(k)
	b.JNZ(op.LabelRef("loop"))
	for i := range sums {
		for j := range vectors {
			b.VMOVUPS(sums[i][j], at(c, j*size))
		}
		b.ADDQ(cRow, c)
	}
	leave()
}

func leave() {
	b.VZEROUPPER()
	b.RET()
}

// each runs body over n floats, eight at a time, and moves the pointers along.
func each(n reg.Register, pointers []reg.Register, body func()) {
	b.Label("loop")
	body()
	for _, p := range pointers {
		b.ADDQ(op.Imm(32), p)
	}
	b.SUBQ(op.Imm(8), n)
	b.JG(op.LabelRef("loop"))
}

func axpy() {
	b.TEXT("axpyVector", attr.NOSPLIT, "func(y, x *float32, n int, scale float32)")
	b.Pragma("noescape")
	y, x, scale, v := load("y"), load("x"), b.YMM(), b.YMM()
	b.VBROADCASTSS(b.Load(b.Param("scale"), b.XMM()), scale)
	each(load("n"), []reg.Register{y, x}, func() {
		b.VMOVUPS(at(y, 0), v)
		b.VFMADD231PS(at(x, 0), scale, v)
		b.VMOVUPS(v, at(y, 0))
	})
	leave()
}

func dot() {
	b.TEXT("dotVector", attr.NOSPLIT, "func(x, y *float32, n int) float32")
	b.Pragma("noescape")
	x, y, sum, v := load("x"), load("y"), b.YMM(), b.YMM()
	b.VXORPS(sum, sum, sum)
	each(load("n"), []reg.Register{x, y}, func() {
		b.VMOVUPS(at(x, 0), v)
		b.VFMADD231PS(at(y, 0), v, sum)
	})
	b.VEXTRACTF128(op.Imm(1), sum, v.AsX())
	b.VADDPS(v.AsX(), sum.AsX(), sum.AsX())
	b.VHADDPS(sum.AsX(), sum.AsX(), sum.AsX())
	b.VHADDPS(sum.AsX(), sum.AsX(), sum.AsX())
	b.VZEROUPPER()
	b.Store(sum.AsX(), b.ReturnIndex(0))
	b.RET()
}

// The limits, coefficients and half that tanh in plain.go uses.
var values = []float32{4.97, -4.97, 378, 17325, 135135, 28, 3150, 62370, 0.5}

// constant returns eight copies of one of the values.
func constant(constants op.Mem, value float32) op.Mem {
	return constants.Offset(32 * slices.Index(values, value))
}

func tanh(constants op.Mem, x reg.VecVirtual) {
	value := func(v float32) op.Mem { return constant(constants, v) }
	square, above, below := b.YMM(), b.YMM(), b.YMM()
	b.VMINPS(value(4.97), x, x)
	b.VMAXPS(value(-4.97), x, x)
	b.VMULPS(x, x, square)
	b.VADDPS(value(378), square, above)
	b.VFMADD213PS(value(17325), square, above)
	b.VFMADD213PS(value(135135), square, above)
	b.VMULPS(x, above, above)
	b.VMOVUPS(value(28), below)
	b.VFMADD213PS(value(3150), square, below)
	b.VFMADD213PS(value(62370), square, below)
	b.VFMADD213PS(value(135135), square, below)
	b.VDIVPS(below, above, x)
}

func tanhAll(constants op.Mem) {
	b.TEXT("tanhVector", attr.NOSPLIT, "func(x *float32, n int)")
	b.Pragma("noescape")
	x, v := load("x"), b.YMM()
	each(load("n"), []reg.Register{x}, func() {
		b.VMOVUPS(at(x, 0), v)
		tanh(constants, v)
		b.VMOVUPS(v, at(x, 0))
	})
	leave()
}

func cell(constants op.Mem) {
	b.TEXT("cellVector", attr.NOSPLIT, "func(gates, input, c, h *float32, n int)")
	b.Pragma("noescape")
	gates, input, c, h, n := load("gates"), load("input"), load("c"), load("h"), load("n")
	offsets, half := []reg.Register{b.GP64(), b.GP64(), b.GP64(), b.GP64()}, b.YMM()
	for i, offset := range offsets {
		b.IMUL3Q(op.U8(i), n, offset)
	}
	b.VMOVUPS(constant(constants, 0.5), half)
	each(n, []reg.Register{gates, input, c, h}, func() {
		var g [4]reg.VecVirtual
		for i, offset := range offsets {
			g[i] = b.YMM()
			b.VMOVUPS(op.Mem{Base: gates, Index: offset, Scale: 4}, g[i])
			b.VADDPS(op.Mem{Base: input, Index: offset, Scale: 4}, g[i], g[i])
			if i < 3 {
				b.VMULPS(half, g[i], g[i])
			}
			tanh(constants, g[i])
			if i < 3 {
				b.VFMADD213PS(half, half, g[i])
			}
			b.VMOVUPS(g[i], op.Mem{Base: gates, Index: offset, Scale: 4})
		}
		b.VMULPS(g[0], g[3], g[3])
		b.VFMADD231PS(at(c, 0), g[1], g[3])
		b.VMOVUPS(g[3], at(c, 0))
		tanh(constants, g[3])
		b.VMULPS(g[2], g[3], g[3])
		b.VMOVUPS(g[3], at(h, 0))
	})
	leave()
}
