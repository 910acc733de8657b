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
	shelves map[string]interface{ settle() }
	held    map[string]any
}

// IfLasting returns the memory, or nil if the process ends with this run. It is for results that are large, and not saved.
func (m *Memory) IfLasting() *Memory {
	if m == nil || !m.Lasting {
		return nil
	}
	return m
}

// Settle ends a round of work. It drops the results that have long been of no use, and saves the new ones.
func (m *Memory) Settle() {
	m.mu.Lock()
	shelves := maps.Clone(m.shelves)
	m.mu.Unlock()
	var saving sync.WaitGroup
	for _, s := range shelves {
		saving.Go(s.settle)
	}
	saving.Wait()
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
	file string // empty unless it is saved
	open sync.Once

	mu          sync.Mutex
	results     map[Digest]result[Out]
	used, grown bool // in this round
}

type result[Out any] struct {
	Value Out
	Idle  int // the rounds that have ended since it was used
}

func shelfOf[Out any](m *Memory, name string, saved bool) *shelf[Out] {
	if m == nil {
		return nil
	}
	m.mu.Lock()
	s, found := m.shelves[name].(*shelf[Out])
	if !found {
		s = &shelf[Out]{}
		if saved && m.Folder != "" {
			s.file = filepath.Join(m.Folder, name)
		}
		if m.shelves == nil {
			m.shelves = map[string]interface{ settle() }{}
		}
		m.shelves[name] = s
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
	s.results[in], s.grown = result[Out]{Value: value}, true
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
	if s.grown && s.file != "" {
		_ = s.save() // without the file, the next run only takes longer
	}
	s.used, s.grown = false, false
}

// save writes the digest of the program, and then the results. Zstandard's checksum shows any damage.
func (s *shelf[Out]) save() error {
	if err := os.MkdirAll(filepath.Dir(s.file), 0o700); err != nil {
		return err
	}
	return disk.Stream(s.file, 0o600, func(w io.Writer) error {
		packed, err := zstd.NewWriter(w, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1))
		if err != nil {
			return err
		}
		values := gob.NewEncoder(packed)
		return errors.Join(values.Encode(Program()), values.Encode(s.results), packed.Close())
	})
}

// load leaves the shelf empty if its file is missing, damaged, or another program's.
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
	values, maker := gob.NewDecoder(packed), Digest(0)
	if values.Decode(&maker) != nil || maker != Program() || values.Decode(&results) != nil || !errors.Is(values.Decode(&maker), io.EOF) {
		return nil
	}
	return results
}
