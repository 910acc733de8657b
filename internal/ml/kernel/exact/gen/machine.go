package main

type (
	vector int    // a vector register, by its number
	word   string // a general register, by its name
)

// operation combines two vectors of floats. None is fused, so each rounds as Go's float32 does.
type operation int

const (
	add operation = iota
	subtract
	multiply
	divide
	least
	greatest
)

// machine writes the instructions of one instruction set.
type machine interface {
	lanes() int     // floats in a vector
	tileWidth() int // vectors in a row of a tile of products

	begin(name, signature string) map[string]parameter
	end()
	label()
	repeat(count word, step int) // takes step off count, and jumps to the last label while some is left

	word(p parameter) word
	sum(a, b word) word
	advance(w word, bytes int)
	advanceBy(w, bytes word)

	vector() vector
	constant(value float32) vector
	spread(p parameter) vector
	load(to vector, from word, offset int)
	broadcast(to vector, from word)
	store(from vector, to word, offset int)
	storeBytes(from vector, to word) // cuts off the fractions, and spoils from
	apply(o operation, to, a, b vector)
	toFloat(v vector)

	bareDots(to, a, b vector) // the one instruction that multiplies bytes

	// dots sets the sums for a start, and returns what writes the code to add the products of depthStep bytes of each row.
	dots(sums [][]vector, columns word) (step func(rows []word, weights word))
}

// These agree with package exact.
const (
	floatSize   = 4
	tileRows    = 4
	depthStep   = 32
	group       = 4                 // bytes that one lane multiplies and sums at once
	panel       = 64                // columns whose weights are stored together
	groupStride = panel * group     // bytes from one group of a column's weights to its next
	scalesAt    = panel * floatSize // where the fields of a columns struct begin
	biasesAt    = 2 * scalesAt
	strandsAt   = 3 * scalesAt
)
