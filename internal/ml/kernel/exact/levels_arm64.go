//go:build !purego

package exact

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

func vectorLevels() []*Level {
	// All of Apple's processors have the dot products, but package cpu does not say so in every version.
	if !cpu.ARM64.HasASIMDDP && runtime.GOOS != "darwin" {
		return nil
	}
	return []*Level{{
		Name: "neon", productsWidth: 16, mixWidth: 8,
		products: productsNEON, mix: mixNEON, cell: cellNEON, exp: expNEON, squash: squashNEON, peak: peakNEON, vectorBytes: 16,
	}}
}
