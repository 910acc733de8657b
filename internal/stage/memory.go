package stage

import (
	"maps"
	"sync"
)

// Memory keeps the results of stages. Its zero value keeps them until it is dropped. Stages may use it side by side.
type Memory struct {
	Folder string // takes the files of Saved stages; without it, there are none
	// Lasting says that the process goes on to further runs, so that even large results are worth holding.
	Lasting bool

	mu      sync.Mutex
	shelves map[string]anyShelf
	held    map[string]heldState
	writing sync.WaitGroup // the files of held states
}

// Settle ends a round of work. It drops the results that have long been of no use and, unless the memory is Lasting, saves the new ones.
func (m *Memory) Settle() {
	m.eachShelf(anyShelf.settle)
	if !m.Lasting {
		m.Save()
	}
}

// Save writes the files of the Saved stages that have new results. If that fails, the next process only takes longer.
func (m *Memory) Save() {
	m.eachShelf(anyShelf.save)
	m.writing.Wait()
}

type anyShelf interface {
	settle()
	save()
}

func (m *Memory) eachShelf(do func(anyShelf)) {
	m.mu.Lock()
	shelves := maps.Clone(m.shelves)
	m.mu.Unlock()
	var working sync.WaitGroup
	for _, s := range shelves {
		working.Go(func() { do(s) })
	}
	working.Wait()
}

// Forget drops the results that are not saved yet, as it must if their inputs have changed while they were made.
func (m *Memory) Forget() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.shelves = nil
}
