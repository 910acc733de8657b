package stage

import (
	"path/filepath"
	"sync"
)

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
	unsaved []filedResult[Out]
	filed   int // the results in its file,
	first   int // and those of them that were there when it was last written anew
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
	if s.file != "" {
		s.unsaved = append(s.unsaved, filedResult[Out]{inputs: in, value: value})
	}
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

type filedResult[Out any] struct {
	inputs Digest
	value  Out
}

// fileGrowth is how many times its needed results a file may hold. Up to there, new ones are only added at its end.
const fileGrowth = 1.25

func (s *shelf[Out]) save() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.unsaved) == 0 {
		return
	}
	var needed []filedResult[Out] // in the last round
	for in, r := range s.results {
		if r.Idle <= 1 {
			needed = append(needed, filedResult[Out]{inputs: in, value: r.Value})
		}
	}
	grown := s.filed + len(s.unsaved)
	if s.filed > 0 && float64(grown) <= fileGrowth*float64(max(s.first, len(needed))) && appendToFile(s.file, s.label, s.unsaved) == nil {
		s.filed, s.unsaved = grown, nil
	} else if writeFile(s.file, s.label, needed) == nil {
		s.filed, s.first, s.unsaved = len(needed), len(needed), nil
	}
}

func (s *shelf[Out]) load() {
	segments := readFile[filedResult[Out]](s.file, s.label)
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(segments) > 0 {
		s.first = len(segments[0])
	}
	s.results = make(map[Digest]result[Out], s.first)
	for _, segment := range segments {
		for _, r := range segment {
			s.results[r.inputs] = result[Out]{Value: r.value, Idle: 1}
		}
		s.filed += len(segment)
	}
}
