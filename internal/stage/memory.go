package stage

import (
	"encoding/gob"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"sync"

	"github.com/klauspost/compress/zstd"

	"github.com/markergraph/markergraph/internal/files/disk"
)

// Memory keeps the results of stages. Its zero value keeps them until it is dropped. Stages may use it side by side.
type Memory struct {
	Folder string // takes the files of Saved stages; without it, there are none
	// Lasting says that the process goes on to further runs, so that even large results are worth holding.
	Lasting bool

	mu      sync.Mutex
	shelves map[string]anyShelf
	held    map[string]any
}

// IfLasting returns the memory, or nil if the process ends with this run. It is for results that are large, and not saved.
func (m *Memory) IfLasting() *Memory {
	if m == nil || !m.Lasting {
		return nil
	}
	return m
}

// Settle ends a round of work. It drops the results that have long been of no use and, unless the memory is Lasting, saves the new ones.
func (m *Memory) Settle() {
	m.eachShelf(anyShelf.settle)
	if !m.Lasting {
		m.Save()
	}
}

// Save writes the files of the Saved stages that have enough new results. If that fails, the next process only takes longer.
func (m *Memory) Save() { m.eachShelf(anyShelf.save) }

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

// Hold keeps a stage's working state for its next run, if the memory is Lasting.
func (m *Memory) Hold(name string, state any) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.held == nil {
		m.held = map[string]any{}
	}
	if m.Lasting {
		m.held[name] = state
	}
}

// Take returns what Hold has kept, or nil. It lets go of it, so the caller may change it, and a run that fails leaves nothing half changed.
func (m *Memory) Take(name string) any {
	m.mu.Lock()
	defer m.mu.Unlock()
	state := m.held[name]
	delete(m.held, name)
	return state
}

// idleRounds is for how many of its stage's rounds an unused result stays: enough for a correction and its undoing.
const idleRounds = 2

// shelf holds the results of one stage. A nil shelf holds nothing.
type shelf[Out any] struct {
	file  string // empty unless it is saved
	label Digest // of the program and, for a single result, of its inputs
	open  sync.Once

	mu      sync.Mutex
	results map[Digest]result[Out]
	used    bool // in this round
	unsaved int  // results
}

type result[Out any] struct {
	Value Out
	Idle  int // the rounds that have ended since it was used
}

// shelfIn returns the stage's shelf, ready for a first input.
func (k Kept[Out]) shelfIn(m *Memory, first Digest) *shelf[Out] {
	if m == nil {
		return nil
	}
	label := Program()
	if k.Single {
		label = Of(label, first)
	}
	m.mu.Lock()
	s, found := m.shelves[k.Name].(*shelf[Out])
	if !found || s.label != label {
		s = &shelf[Out]{label: label}
		if k.Saved && m.Folder != "" {
			s.file = filepath.Join(m.Folder, k.Name)
		}
		if m.shelves == nil {
			m.shelves = map[string]anyShelf{}
		}
		m.shelves[k.Name] = s
	}
	m.mu.Unlock()
	s.open.Do(s.load)
	return s
}

func (s *shelf[Out]) get(in Digest) (value Out, found bool) {
	if s == nil {
		return value, false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	r, found := s.results[in]
	if s.used = true; found {
		s.results[in] = result[Out]{Value: r.Value}
	}
	return r.Value, found
}

func (s *shelf[Out]) put(in Digest, value Out) {
	if s == nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.results[in] = result[Out]{Value: value}
	s.unsaved++
}

func (s *shelf[Out]) settle() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.used {
		return
	}
	for in, r := range s.results {
		if r.Idle++; r.Idle > idleRounds {
			delete(s.results, in)
		} else {
			s.results[in] = r
		}
	}
	s.used = false
}

// resultsPerUnsaved says when a file is written: once a twentieth of the results are new. It takes longer to write all than to
// make fewer again.
const resultsPerUnsaved = 20

func (s *shelf[Out]) save() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.unsaved*resultsPerUnsaved > len(s.results) && s.file != "" && s.write() == nil {
		s.unsaved = 0
	}
}

// filedResult is one message of a shelf's file. Gob holds a whole message in memory, so all results in one would double it.
type filedResult[Out any] struct {
	Inputs Digest
	Result result[Out]
}

// packingWindow is in bytes. The usual one takes far more memory, for files that are hardly smaller.
const packingWindow = 1 << 20

// write writes the label, and then the results of the last round. Zstandard's checksum shows any damage.
func (s *shelf[Out]) write() error {
	if err := os.MkdirAll(filepath.Dir(s.file), 0o700); err != nil {
		return err
	}
	return disk.Stream(s.file, 0o600, func(w io.Writer) error {
		packed, err := zstd.NewWriter(w, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1),
			zstd.WithWindowSize(packingWindow))
		if err != nil {
			return err
		}
		values := gob.NewEncoder(packed)
		err = values.Encode(s.label)
		for in, r := range s.results {
			if err == nil && r.Idle <= 1 {
				err = values.Encode(filedResult[Out]{Inputs: in, Result: r})
			}
		}
		return errors.Join(err, packed.Close())
	})
}

// load leaves the shelf empty if its file is missing, damaged, or has another label.
func (s *shelf[Out]) load() {
	results := s.read()
	if results == nil {
		results = map[Digest]result[Out]{}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.results = results
}

func (s *shelf[Out]) read() (results map[Digest]result[Out]) {
	file, err := os.Open(s.file)
	if err != nil {
		return nil
	}
	defer file.Close()
	packed, err := zstd.NewReader(file, zstd.WithDecoderConcurrency(1))
	if err != nil {
		return nil
	}
	defer packed.Close()
	values, label := gob.NewDecoder(packed), Digest(0)
	if values.Decode(&label) != nil || label != s.label {
		return nil
	}
	for results = map[Digest]result[Out]{}; ; {
		var filed filedResult[Out]
		if err := values.Decode(&filed); errors.Is(err, io.EOF) {
			return results
		} else if err != nil {
			return nil
		}
		results[filed.Inputs] = filed.Result
	}
}
