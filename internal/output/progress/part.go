package progress

// unitsPerPercent is fine enough for the time left of an hour's step to move every few seconds.
const unitsPerPercent = 100

// StartInParts begins a step of unlike parts, whose percentages add up to 100. They may run side by side.
func (l Log) StartInParts(name string) *Step { return l.Start(name, 100*unitsPerPercent, false) }

// Part is a piece of a step, with units of its own. One goroutine at a time may use it.
type Part struct {
	step       *Step
	size, done int // in the step's units
}

// Part returns a piece that usually takes so many percent of the step's time.
func (s *Step) Part(percent int) *Part { return &Part{step: s, size: percent * unitsPerPercent} }

// Set says how much of the part is done.
func (p *Part) Set(done, of int) {
	now := int(int64(p.size) * int64(done) / int64(max(of, 1)))
	p.step.Add(now - p.done)
	p.done = now
}

// Do runs work as a part that cannot tell how far it is.
func (s *Step) Do(percent int, work func() error) error {
	defer s.Part(percent).Set(1, 1)
	return work()
}
