package memory

import (
	"testing"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

func TestTheSmallerOfMachineAndCgroupCounts(t *testing.T) {
	none := func() (uint64, error) { return 0, memlimit.ErrNoLimit }
	for name, c := range map[string]struct {
		machine, cgroup memlimit.Provider
		want            uint64
	}{
		"a container":               {machine: memlimit.Limit(64 << 30), cgroup: memlimit.Limit(2 << 30), want: 2 << 30},
		"a limit above the machine": {machine: memlimit.Limit(8 << 30), cgroup: memlimit.Limit(1 << 62), want: 8 << 30},
		"no limit":                  {machine: memlimit.Limit(8 << 30), cgroup: none, want: 8 << 30},
		"nothing known":             {machine: none, cgroup: none, want: assumed},
	} {
		if got := least(c.machine, c.cgroup); got != c.want {
			t.Errorf("%s: %d bytes, want %d", name, got, c.want)
		}
	}
}
