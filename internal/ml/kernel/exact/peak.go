package exact

import "time"

// Peak measures how many products of bytes one core makes in a second, if it neither loads nor adds them. It is 0 for plain Go.
func (l *Level) Peak() (best float64) {
	const instructions, trials = 12_000_000, 20 // a trial takes a few milliseconds, so some run undisturbed
	for trial := 0; trial < trials && l.peak != nil; trial++ {
		began := time.Now()
		l.peak(instructions)
		best = max(best, instructions*float64(l.vectorBytes)/time.Since(began).Seconds())
	}
	return best
}
