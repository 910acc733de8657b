package main

// rowsFrom returns the addresses of the rows of a tile.
func rowsFrom(m machine, first, stride word) []word {
	rows := []word{first}
	for len(rows) < tileRows {
		rows = append(rows, m.sum(rows[len(rows)-1], stride))
	}
	return rows
}

func tile(width int, fresh func() vector) [][]vector {
	sums := make([][]vector, tileRows)
	for i := range sums {
		for range width {
			sums[i] = append(sums[i], fresh())
		}
	}
	return sums
}

func storeTile(m machine, sums [][]vector, out, stride word) {
	for _, row := range sums {
		for j, v := range row {
			m.store(v, out, j*m.lanes()*floatSize)
		}
		m.advanceBy(out, stride)
	}
}

func products(m machine) {
	p := m.begin("products", "out *float32, a *uint8, weights *int8, columns *int32, depth, outRow, aRow int")
	weights, columns, depth := m.word(p["weights"]), m.word(p["columns"]), m.word(p["depth"])
	rows, sums, factor := rowsFrom(m, m.word(p["a"]), m.word(p["aRow"])), tile(m.tileWidth(), m.vector), m.vector()
	step := m.dots(sums, columns)
	m.label()
	step(rows, weights)
	for _, row := range rows {
		m.advance(row, depthStep)
	}
	m.advance(weights, depthStep/group*groupStride)
	m.repeat(depth, depthStep)
	for j := range m.tileWidth() {
		m.load(factor, columns, scalesAt+j*m.lanes()*floatSize)
		for _, row := range sums {
			m.toFloat(row[j])
			m.apply(multiply, row[j], row[j], factor)
		}
		m.load(factor, columns, biasesAt+j*m.lanes()*floatSize)
		for _, row := range sums {
			m.apply(add, row[j], row[j], factor)
		}
	}
	storeTile(m, sums, m.word(p["out"]), m.word(p["outRow"]))
	m.end()
}

func mix(m machine) {
	p := m.begin("mix", "out, a, b *float32, depth, outRow, aRow, bRow int")
	b, bRow, depth := m.word(p["b"]), m.word(p["bRow"]), m.word(p["depth"])
	rows := rowsFrom(m, m.word(p["a"]), m.word(p["aRow"]))
	right, left, product := []vector{m.vector(), m.vector()}, m.vector(), m.vector()
	sums := tile(len(right), func() vector { return m.constant(0) })
	m.label()
	for j, v := range right {
		m.load(v, b, j*m.lanes()*floatSize)
	}
	for i, row := range rows {
		m.broadcast(left, row)
		m.advance(row, floatSize)
		for j, v := range right {
			m.apply(multiply, product, left, v)
			m.apply(add, sums[i][j], sums[i][j], product)
		}
	}
	m.advanceBy(b, bRow)
	m.repeat(depth, 1)
	storeTile(m, sums, m.word(p["out"]), m.word(p["outRow"]))
	m.end()
}

// tanh returns what writes the code of tanh in plain.go, in place.
func tanh(m machine) func(x vector) {
	high, low := m.constant(3.6), m.constant(-3.6)
	c15, c105, c420, c945 := m.constant(15), m.constant(105), m.constant(420), m.constant(945)
	square, sum := m.vector(), m.vector()
	return func(x vector) {
		m.apply(least, x, x, high)
		m.apply(greatest, x, x, low)
		m.apply(multiply, square, x, x)
		m.apply(add, sum, square, c105)
		m.apply(multiply, sum, sum, square)
		m.apply(add, sum, sum, c945)
		m.apply(multiply, x, x, sum)
		m.apply(multiply, sum, square, c15)
		m.apply(add, sum, sum, c420)
		m.apply(multiply, sum, sum, square)
		m.apply(add, sum, sum, c945)
		m.apply(divide, x, x, sum)
	}
}

// toByte returns what writes the code of toByte in plain.go, and stores the result.
func toByte(m machine) func(x vector, out word) {
	steps, zero := m.constant(127), m.constant(128.5)
	return func(x vector, out word) {
		m.apply(multiply, x, x, steps)
		m.apply(add, x, x, zero)
		m.storeBytes(x, out)
		m.advance(out, m.lanes())
	}
}

// cell has three short loops, since a processor overlaps the rounds of a short loop, and would wait in those of one long one.
func cell(m machine) {
	p := m.begin("cell", "gates, input, c *float32, h *uint8, n, opened, gateSize int")
	squash, store, half, step := tanh(m), toByte(m), m.constant(0.5), m.lanes()*floatSize
	v, gate, other := m.vector(), m.vector(), m.vector()
	next := func(to vector, from word) {
		m.load(to, from, 0)
		m.advance(from, step)
	}
	gates, input, count := m.word(p["gates"]), m.word(p["input"]), m.word(p["opened"])
	m.label()
	m.load(v, gates, 0)
	next(other, input)
	m.apply(add, v, v, other)
	m.apply(multiply, v, v, half)
	squash(v)
	m.apply(multiply, v, v, half)
	m.apply(add, v, v, half)
	m.store(v, gates, 0)
	m.advance(gates, step)
	m.repeat(count, m.lanes())

	in, size := m.word(p["gates"]), m.word(p["gateSize"])
	forget, c, count := m.sum(in, size), m.word(p["c"]), m.word(p["n"])
	m.label()
	next(v, gates)
	next(other, input)
	m.apply(add, v, v, other)
	squash(v)
	next(gate, in)
	m.apply(multiply, v, v, gate)
	next(gate, forget)
	m.load(other, c, 0)
	m.apply(multiply, gate, gate, other)
	m.apply(add, v, v, gate)
	m.store(v, c, 0)
	m.advance(c, step)
	m.repeat(count, m.lanes())

	out := forget // it has run on to the next gate
	c, h, count := m.word(p["c"]), m.word(p["h"]), m.word(p["n"])
	m.label()
	next(v, c)
	squash(v)
	next(gate, out)
	m.apply(multiply, v, v, gate)
	store(v, h)
	m.repeat(count, m.lanes())
	m.end()
}

func exp(m machine) {
	p := m.begin("exp", "x *float32, n int, top float32")
	x, n, top := m.word(p["x"]), m.word(p["n"]), m.spread(p["top"])
	low, high, part, half, one := m.constant(-16), m.constant(0), m.constant(1.0/32), m.constant(0.5), m.constant(1)
	v, power := m.vector(), m.vector()
	m.label()
	m.load(v, x, 0)
	m.apply(subtract, v, v, top)
	m.apply(greatest, v, v, low)
	m.apply(least, v, v, high)
	m.apply(multiply, v, v, part)
	m.apply(multiply, power, v, half)
	m.apply(add, power, power, one)
	m.apply(multiply, power, power, v)
	m.apply(add, power, power, one)
	for range 5 {
		m.apply(multiply, power, power, power)
	}
	m.store(power, x, 0)
	m.advance(x, m.lanes()*floatSize)
	m.repeat(n, m.lanes())
	m.end()
}

func squash(m machine) {
	p := m.begin("squash", "out *uint8, u, x *float32, n int, scale float32")
	out, u, x, n, scale := m.word(p["out"]), m.word(p["u"]), m.word(p["x"]), m.word(p["n"]), m.spread(p["scale"])
	squash, store, v, own := tanh(m), toByte(m), m.vector(), m.vector()
	m.label()
	m.load(v, x, 0)
	m.load(own, u, 0)
	m.apply(multiply, v, v, scale)
	m.apply(add, v, v, own)
	squash(v)
	store(v, out)
	m.advance(x, m.lanes()*floatSize)
	m.advance(u, m.lanes()*floatSize)
	m.repeat(n, m.lanes())
	m.end()
}

// peak does nothing but multiply, in enough registers that no instruction waits for another.
func peak(m machine) {
	const registers = 12
	p := m.begin("peak", "instructions int")
	count, factor := m.word(p["instructions"]), m.constant(0)
	m.label()
	for range registers {
		m.bareDots(m.vector(), factor, factor)
	}
	m.repeat(count, registers)
	m.end()
}
