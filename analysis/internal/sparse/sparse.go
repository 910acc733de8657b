// Package sparse holds vectors that are mostly zero, and finds each one's nearest neighbours.
package sparse

import (
	"math"
	"runtime"
	"slices"
	"sync"
)

// Entry is one value of a vector.
type Entry struct {
	At    int32
	Value float32
}

// Vector lists the values that are not zero.
type Vector []Entry

// Scale gives v a length, in place.
func (v Vector) Scale(length float32) Vector {
	var sum float64
	for _, e := range v {
		sum += float64(e.Value) * float64(e.Value)
	}
	if sum > 0 {
		factor := length / float32(math.Sqrt(sum))
		for i := range v {
			v[i].Value *= factor
		}
	}
	return v
}

// Top returns a copy of the n largest values, the largest first, and equal ones by their places. It leaves out negative values.
func (v Vector) Top(n int) Vector {
	// Candidates gather until there are 2n. Then the smaller half goes, which raises the floor for the rest.
	var room [256]rank
	top, floor := room[:0], rankOf(Entry{At: math.MaxInt32})
	for _, e := range v {
		if own := rankOf(e); e.Value >= 0 && own < floor {
			if top = append(top, own); len(top) == 2*n {
				slices.Sort(top)
				top, floor = top[:n], top[n-1]
			}
		}
	}
	slices.Sort(top)
	largest := make(Vector, min(n, len(top)))
	for i := range largest {
		largest[i] = Entry{At: int32(top[i]), Value: math.Float32frombits(^uint32(top[i] >> 32))}
	}
	return largest
}

// rank is an entry as one number, which is least for the largest value. Numbers sort several times quicker than structs.
type rank uint64

// rankOf takes an entry that is not negative: the bits of such floats rise with their values.
func rankOf(e Entry) rank { return rank(^(math.Float32bits(e.Value)&math.MaxInt32))<<32 | rank(e.At) }

// Map returns v's values by their places.
func (v Vector) Map() map[int32]float32 {
	values := make(map[int32]float32, len(v))
	for _, e := range v {
		values[e.At] = e.Value
	}
	return values
}

// Dot returns the inner product with a vector that Map gave.
func (v Vector) Dot(other map[int32]float32) (sum float32) {
	for _, e := range v {
		sum += e.Value * other[e.At]
	}
	return sum
}

// Width returns the number of columns that the rows need.
func Width(rows []Vector) (width int) {
	for _, row := range rows {
		for _, e := range row {
			width = max(width, int(e.At)+1)
		}
	}
	return width
}

// Transpose turns rows into so many columns.
func Transpose(rows []Vector, width int) []Vector {
	sizes, total := make([]int, width), 0
	for _, row := range rows {
		for _, e := range row {
			sizes[e.At]++
		}
		total += len(row)
	}
	columns, room := make([]Vector, width), make(Vector, total)
	for i, size := range sizes {
		if size > 0 {
			columns[i], room = room[:0:size], room[size:]
		}
	}
	for i, row := range rows {
		for _, e := range row {
			columns[e.At] = append(columns[e.At], Entry{At: int32(i), Value: e.Value})
		}
	}
	return columns
}

// TFIDF damps each value by its logarithm, weighs it by the rarity of its column, and gives rows length 1, in place.
// A column that only one row has says nothing of likeness, and is left out.
func TFIDF(rows []Vector) []Vector {
	const shared = 2 // rows
	counts := make([]float64, Width(rows))
	for _, row := range rows {
		for _, e := range row {
			counts[e.At]++
		}
	}
	for i, row := range rows {
		for j, e := range row {
			row[j].Value = float32(math.Log1p(float64(e.Value)) * math.Log(float64(len(rows)+1)/counts[e.At]))
		}
		rows[i] = slices.DeleteFunc(row, func(e Entry) bool { return counts[e.At] < shared }).Scale(1)
	}
	return rows
}

// Part is a block of columns, and its share of the cosine between joined rows.
type Part struct {
	Rows  []Vector
	Share float32
}

// Join sets blocks of columns side by side. The rows get length 1.
func Join(parts ...Part) []Vector {
	joined := make([]Vector, len(parts[0].Rows))
	var offset int32
	for _, part := range parts {
		length := float32(math.Sqrt(float64(part.Share)))
		for i := 0; i < len(joined) && part.Share > 0; i++ {
			for _, e := range slices.Clone(part.Rows[i]).Scale(length) {
				joined[i] = append(joined[i], Entry{At: e.At + offset, Value: e.Value})
			}
		}
		offset += int32(Width(part.Rows))
	}
	for _, row := range joined {
		row.Scale(1)
	}
	return joined
}

// Multiply returns a·b, with only the largest values of each row. No value may be negative.
func Multiply(a, b []Vector, keep int) []Vector {
	product := make([]Vector, len(a))
	width := Width(b)
	workers := runtime.GOMAXPROCS(0)
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			sums := make([]float32, width)
			var row Vector
			for i := worker; i < len(a); i += workers {
				row = appendProduct(row[:0], a[i], b, sums)
				product[i] = row.Top(keep)
			}
		})
	}
	group.Wait()
	return product
}

// appendProduct appends v·b to an empty row. Sums is scratch memory as wide as b, and is zero before and after.
func appendProduct(row, v Vector, b []Vector, sums []float32) Vector {
	for _, e := range v {
		met := len(row)
		row = slices.Grow(row, len(b[e.At]))[:met+len(b[e.At])]
		for _, f := range b[e.At] { // whether a column is new cannot be foreseen, so a branch on that would take most of the time
			before := sums[f.At]
			sums[f.At] += float32(e.Value * f.Value)
			row[met].At = f.At
			met += isZero(before) &^ isZero(sums[f.At])
		}
		row = row[:met]
	}
	for j, e := range row {
		row[j].Value = sums[e.At]
		sums[e.At] = 0
	}
	return row
}

// isZero returns 1 or 0.
func isZero(x float32) int { return int((uint64(math.Float32bits(x)) - 1) >> 63) }

// Neighbours returns each row's k most alike rows, by inner product. Only a column's largest values
// take part, which keeps the time linear in the number of rows.
func Neighbours(rows []Vector, k int) []Vector {
	const perColumn = 400
	columns := Transpose(rows, Width(rows))
	for i, column := range columns {
		if len(column) > perColumn {
			columns[i] = column.Top(perColumn)
		}
	}
	near := Multiply(rows, columns, k+1)
	for i, row := range near {
		row = slices.DeleteFunc(row, func(e Entry) bool { return int(e.At) == i })
		near[i] = row[:min(k, len(row))]
	}
	return near
}
