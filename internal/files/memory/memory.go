// Package memory says how much memory markergraph and its database may share out.
package memory

import (
	"github.com/KimMachineGun/automemlimit/memlimit"
)

// assumed stands in where the system does not say how much it has: a small laptop's.
const assumed = 4 << 30

// Available returns the machine's memory or the limit of this process's cgroup (v1 or v2), whichever is less, in bytes.
func Available() uint64 { return least(memlimit.FromSystem, memlimit.FromCgroup) }

// least passes over a source that fails, as that of the cgroup does where there is no limit, and off Linux.
func least(sources ...memlimit.Provider) uint64 {
	var smallest uint64
	for _, source := range sources {
		size, err := source()
		if err == nil && size > 0 && (smallest == 0 || size < smallest) {
			smallest = size
		}
	}
	if smallest == 0 {
		return assumed
	}
	return smallest
}
