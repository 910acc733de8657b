//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

func best() Level {
	switch {
	case cpu.X86.HasAVX512F:
		return AVX512
	case cpu.X86.HasAVX2 && cpu.X86.HasFMA:
		return AVX2
	}
	return Plain
}

// tile adds the product of k steps to a block of c that fits the registers. Its strides are in bytes.
type tile func(c, a, b *float32, k, cRow, aRow, aColumn, bRow int)

// tiles are those of one width, by their number of rows.
type tiles struct {
	width         int
	six, two, one tile
}

var (
	narrowTiles = tiles{width: narrowTile, six: tileNarrow6, two: tileNarrow2, one: tileNarrow1}
	wideTiles   = tiles{width: wideTile, six: tileWide6, two: tileWide2, one: tileWide1}
)

// tallest returns the tallest tile that fits so many rows.
func (t *tiles) tallest(rows int) (run tile, height int) {
	switch {
	case rows >= 6:
		return t.six, 6
	case rows >= 2:
		return t.two, 2
	}
	return t.one, 1
}

// multiply adds a·b to c. The value in a's row i and column k is a[i*aRow+k*aColumn].
func multiply(c Matrix, a []float32, aRow, aColumn int, b Matrix) {
	if Use == Plain || c.Rows == 0 || b.Rows == 0 || c.Cols%narrowTile != 0 {
		multiplyPlain(c, a, aRow, aColumn, b)
		return
	}
	// The tiles check no bounds.
	_, _, _ = c.Row(c.Rows - 1)[c.Cols-1], b.Row(b.Rows - 1)[c.Cols-1], a[(c.Rows-1)*aRow+(b.Rows-1)*aColumn]
	const floatSize = 4 // bytes
	for j := 0; j < c.Cols; {
		set := &narrowTiles
		if Use == AVX512 && c.Cols-j >= wideTile {
			set = &wideTiles
		}
		for i := 0; i < c.Rows; {
			run, height := set.tallest(c.Rows - i)
			run(&c.Data[i*c.Stride+j], &a[i*aRow], &b.Data[j], b.Rows,
				floatSize*c.Stride, floatSize*aRow, floatSize*aColumn, floatSize*b.Stride)
			i += height
		}
		j += set.width
	}
}
