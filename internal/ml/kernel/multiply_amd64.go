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

func multiply(c Matrix, a []float32, aRow, aColumn int, b Matrix) {
	if Use == Plain || c.Rows == 0 || b.Rows == 0 || c.Cols%16 != 0 {
		multiplyPlain(c, a, aRow, aColumn, b)
		return
	}
	// The tiles check no bounds.
	_, _, _ = c.Row(c.Rows - 1)[c.Cols-1], b.Row(b.Rows - 1)[c.Cols-1], a[(c.Rows-1)*aRow+(b.Rows-1)*aColumn]
	for j := 0; j < c.Cols; {
		width, six, two, one := 16, tileNarrow6, tileNarrow2, tileNarrow1
		if Use == AVX512 && c.Cols-j >= 64 {
			width, six, two, one = 64, tileWide6, tileWide2, tileWide1
		}
		for i := 0; i < c.Rows; {
			rows, tile := 1, one
			if c.Rows-i >= 6 {
				rows, tile = 6, six
			} else if c.Rows-i >= 2 {
				rows, tile = 2, two
			}
			tile(&c.Data[i*c.Stride+j], &a[i*aRow], &b.Data[j], b.Rows, 4*c.Stride, 4*aRow, 4*aColumn, 4*b.Stride)
			i += rows
		}
		j += width
	}
}
