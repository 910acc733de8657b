//go:build !purego

package exact

import "golang.org/x/sys/cpu"

func vectorLevels() (levels []*Level) {
	if cpu.X86.HasAVX2 {
		levels = append(levels, &Level{
			Name: "avx2", productsWidth: 16, mixWidth: 16,
			products: productsAVX2, mix: mixAVX2, cell: cellAVX2, exp: expAVX2, squash: squashAVX2, peak: peakAVX2, vectorBytes: 32,
		})
	}
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512VNNI {
		levels = append(levels, &Level{
			Name: "vnni", productsWidth: 64, mixWidth: 32,
			products: productsVNNI, mix: mixVNNI, cell: cellVNNI, exp: expVNNI, squash: squashVNNI, peak: peakVNNI, vectorBytes: 64,
		})
	}
	return levels
}
