package pattern

import (
	"encoding/binary"
	"regexp/syntax"
	"slices"
	"sync"
	"sync/atomic"
	"unicode/utf8"
)

// automaton tells whether a text holds a match. It is deterministic, and gets its states as texts reach them, as that of RE2 does.
type automaton struct {
	program *syntax.Prog
	start   *state
	classes [utf8.RuneSelf]uint8 // ASCII letters that no instruction tells apart share one, from 1; 0 is the end of the text
	width   int                  // the number of classes

	growing sync.Mutex
	states  map[string]*state // by key
}

// state is where the program may stand after some letters.
type state struct {
	threads []uint32 // instructions, in order
	last    rune     // stands for the last letter, as far as ^ and \b care; textEdge at the start
	ascii   []atomic.Pointer[state]
	other   sync.Map // the next states for further runes
	final   bool
}

// textEdge is the rune that package syntax takes for the start or the end of a text.
const textEdge = -1

// The verdicts are states that nothing leads out of.
var matching, failing, undecided = &state{final: true}, &state{final: true}, &state{final: true}

// maxStates bounds the memory, at some hundred bytes each. An expression such as `a.{0,60}b` has more than can be counted.
const maxStates = 1000

// newAutomaton takes an expression that package regexp has accepted.
func newAutomaton(expression string) *automaton {
	tree, _ := syntax.Parse(expression, syntax.Perl)
	program, _ := syntax.Compile(tree.Simplify())
	a := &automaton{program: program, states: map[string]*state{}}
	a.classify()
	a.start = a.stateOf(nil, textEdge)
	return a
}

func (a *automaton) classify() {
	numbers := map[string]uint8{} // by what takes the letter
	var takers []byte
	for r := range rune(utf8.RuneSelf) {
		takers = append(takers[:0], byte(standIn(r)))
		for pc := range a.program.Inst {
			if takes(&a.program.Inst[pc], r) {
				takers = binary.AppendUvarint(takers, uint64(pc))
			}
		}
		if numbers[string(takers)] == 0 {
			numbers[string(takers)] = uint8(len(numbers) + 1)
		}
		a.classes[r] = numbers[string(takers)]
	}
	a.width = len(numbers) + 1
}

// standIn returns one rune for all that are the same to ^, $ and \b.
func standIn(r rune) rune {
	switch {
	case r == '\n':
		return r
	case syntax.IsWordChar(r):
		return 'a'
	}
	return ' '
}

func takes(inst *syntax.Inst, r rune) bool {
	switch inst.Op {
	case syntax.InstRune, syntax.InstRune1:
		return inst.MatchRune(r)
	case syntax.InstRuneAnyNotNL:
		return r != '\n'
	}
	return inst.Op == syntax.InstRuneAny
}

// judge returns one of the verdicts.
func (a *automaton) judge(text string) *state {
	s := a.start
	for _, r := range text {
		if r < utf8.RuneSelf {
			s = a.after(s, a.classes[r], r)
		} else if next, known := s.other.Load(r); known {
			s = next.(*state)
		} else {
			next := a.step(s, r)
			s.other.Store(r, next)
			s = next
		}
		if s.final {
			return s
		}
	}
	return a.after(s, 0, textEdge)
}

// after returns the state that follows for a rune of a class.
func (a *automaton) after(s *state, class uint8, r rune) *state {
	next := s.ascii[class].Load()
	if next == nil {
		next = a.step(s, r)
		s.ascii[class].Store(next)
	}
	return next
}

// step runs each of a state's threads, and a new one, up to and over a rune.
func (a *automaton) step(s *state, r rune) *state {
	context, seen := syntax.EmptyOpContext(s.last, r), make([]bool, len(a.program.Inst))
	var threads []uint32
	for open := append(slices.Clone(s.threads), uint32(a.program.Start)); len(open) > 0; {
		pc := open[len(open)-1]
		if open = open[:len(open)-1]; seen[pc] {
			continue
		}
		seen[pc] = true
		switch inst := &a.program.Inst[pc]; {
		case inst.Op == syntax.InstMatch:
			return matching
		case inst.Op == syntax.InstAlt || inst.Op == syntax.InstAltMatch:
			open = append(open, inst.Out, inst.Arg)
		case inst.Op == syntax.InstNop || inst.Op == syntax.InstCapture,
			inst.Op == syntax.InstEmptyWidth && syntax.EmptyOp(inst.Arg)&^context == 0:
			open = append(open, inst.Out)
		case r != textEdge && takes(inst, r):
			threads = append(threads, inst.Out)
		}
	}
	if r == textEdge || len(threads) == 0 && a.program.StartCond()&syntax.EmptyBeginText != 0 {
		return failing
	}
	slices.Sort(threads)
	return a.stateOf(slices.Compact(threads), standIn(r))
}

func (a *automaton) stateOf(threads []uint32, last rune) *state {
	key := []byte{byte(last)}
	for _, pc := range threads {
		key = binary.AppendUvarint(key, uint64(pc))
	}
	a.growing.Lock()
	defer a.growing.Unlock()
	s := a.states[string(key)]
	if s == nil && len(a.states) == maxStates {
		return undecided
	}
	if s == nil {
		s = &state{threads: threads, last: last, ascii: make([]atomic.Pointer[state], a.width)}
		a.states[string(key)] = s
	}
	return s
}
