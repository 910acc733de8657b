package stage

import "path/filepath"

// Held names a stage's working state, which its next run takes over and may change.
type Held[State any] struct{ Name string }

type heldState struct {
	inputs Digest
	state  any
}

// Put keeps a state that follows from some inputs: in a Lasting memory, and otherwise in a file.
// That is written beside the caller's further work, so the caller must not change the state.
func (h Held[State]) Put(m *Memory, inputs Digest, state *State) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.held == nil {
		m.held = map[string]heldState{}
	}
	if m.Lasting {
		m.held[h.Name] = heldState{inputs: inputs, state: state}
	} else if m.Folder != "" {
		m.writing.Go(func() { _ = writeFile(h.file(m), Of(Program(), inputs), []*State{state}) }) // without it, the next run takes longer
	}
}

// Take returns the state that follows from some inputs, or nil. The memory lets go of it, so a run that fails leaves nothing half changed.
func (h Held[State]) Take(m *Memory, inputs Digest) *State {
	m.writing.Wait()
	m.mu.Lock()
	held, found := m.held[h.Name]
	delete(m.held, h.Name)
	m.mu.Unlock()
	if found && held.inputs == inputs {
		return held.state.(*State)
	}
	if m.Folder == "" {
		return nil
	}
	if segments := readFile[*State](h.file(m), Of(Program(), inputs)); len(segments) > 0 {
		return segments[0][0]
	}
	return nil
}

func (h Held[State]) file(m *Memory) string { return filepath.Join(m.Folder, h.Name) }
