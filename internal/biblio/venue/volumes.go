package venue

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"
)

//go:embed volumes.tsv
var volumeTable string

// yearsOfVolumeZero holds, by venue, what its volumes' numbers must be added to.
var yearsOfVolumeZero = sync.OnceValue(func() map[string]int {
	all := map[string]int{}
	for line := range strings.Lines(volumeTable) {
		name, numbers, _ := strings.Cut(line, "\t")
		var volume, year int
		if _, err := fmt.Sscan(numbers, &volume, &year); err == nil { // the heading has none
			all[name] = year - volume
		}
	}
	return all
})

// MeetingYear takes the venue, volume and year that a reference prints, and returns the year of the meeting. Libraries list a
// meeting in December under the next year, and many references copy that.
func MeetingYear(text string, volume, printed int) int {
	for name, zero := range yearsOfVolumeZero() {
		if zero+volume == printed-1 && Find(text) == name {
			return zero + volume
		}
	}
	return printed
}
