package descent

import (
	"math/bits"
	"strings"
)

// WordingSlots is how many weights the model of wordings has. Features are hashed into them.
const WordingSlots = 1 << 20

// The words around a name that count singly.
const (
	wordsBefore = 6
	wordsAfter  = 5
)

// wording gathers the features of a claim.
type wording struct {
	words []word
	slots []uint32
	side  uint32 // where the child stands: nowhere, before the parent or after it
	form  uint32 // the side, and whether the child is named
}

// The sides on which a child can stand.
const (
	nowhere = iota
	before
	after
	sides
)

// AppendFeatures adds the slots of the claim's features: the words before, between and after its two names, and where it stands.
func (c Claim) AppendFeatures(slots []uint32) []uint32 {
	w := wording{words: c.sentence.words, slots: slots}
	parent, child := c.parent.at, c.childAt()
	switch {
	case child > parent:
		w.side = after
	case child >= 0:
		w.side = before
	}
	w.form = w.side + sides*bit(c.child != nil)
	w.add('f', w.form, 0)
	w.add('c', w.form, hash(c.parent.Chapter)+hash(c.parent.Place))
	w.add('r', w.form, bit(len(c.parent.Cites) > 0)+2*bit(c.parent.General)+4*bit(c.parent.own))
	w.add('R', w.form, hash(c.parent.Role))
	w.add('n', w.form, size(len(c.sentence.methods)))
	w.aroundParent(parent)
	if child >= 0 {
		w.between(min(child, parent), max(child, parent))
		w.aroundChild(child)
	}
	w.wholeSentence(c, child)
	if c.child != nil {
		w.add('h', bit(strings.Contains(c.child.key, c.parent.key)), bit(strings.Contains(c.parent.key, c.child.key)))
		w.add('o', w.side, bit(c.child.own)+2*bit(len(c.child.Cites) > 0))
		return w.slots
	}
	for _, each := range w.words {
		w.add('s', 0, each.class)
	}
	return w.slots
}

// wholeSentence adds what kind of sentence it is: one that presents a method, compares it, or sets up an experiment.
func (w *wording) wholeSentence(c Claim, child int) {
	text, nearest := c.sentence.text, w.cueBefore(c.parent.at)
	w.add('L', 0, size(len(w.words)))
	w.add('E', 0, hash(text[len(text)-1:]))
	w.add('F', bit(c.child != nil), mix(w.at(0).class, w.at(1).class))
	w.add('C', nearest, hash(c.parent.Chapter))
	w.add('N', w.form, bit(c.parent.namesOwn))
	w.add('S', w.form, mix(w.at(child).class, nearest))
	seen := map[uint32]bool{}
	for _, each := range w.words {
		if (each.cue || each == ownWord) && !seen[each.class] {
			seen[each.class] = true
			w.add('w', bit(c.child != nil), each.class)
			w.add('W', nearest, each.class)
		}
	}
}

// cueBefore returns the class of the nearest word before a place that may relate two methods, or 0.
func (w *wording) cueBefore(at int) uint32 {
	for i := at - 1; i >= 0; i-- {
		if relating[w.words[i].class] {
			return w.words[i].class
		}
	}
	return 0
}

// childAt returns the child's place. For the paper's own method, that is the last "we", "our" or own name before the parent,
// or else the first after it, or else -1.
func (c Claim) childAt() int {
	if c.child != nil {
		return c.child.at
	}
	found := -1
	for i, w := range c.sentence.words {
		if i > c.parent.at && found >= 0 {
			break
		}
		if i != c.parent.at && (w.class == weClass || w == ownWord) {
			found = i
		}
	}
	return found
}

func (w *wording) aroundParent(at int) {
	head := at - 1 // the word before the list that the parent stands in
	for head >= 0 && joiners[w.at(head).stem] {
		head--
	}
	w.add('1', w.form, w.at(at-1).stem)
	w.add('2', w.side, w.at(head).stem)
	w.add('3', w.side, mix(w.at(head-1).stem, w.at(head).stem))
	w.add('4', w.form, mix(w.at(head-1).class, w.at(head).class))
	w.add('5', w.side, mix(w.at(head-2).class, mix(w.at(head-1).class, w.at(head).class)))
	w.add('6', w.side, w.at(at+1).stem)
	w.add('7', w.side, mix(w.at(at+1).class, w.at(at+2).class))
	w.add('l', w.side, size(at-head))
	for i := max(0, at-wordsBefore); i < at; i++ {
		w.addWord('b', w.words[i])
	}
	for i := at + 1; i < min(len(w.words), at+1+wordsAfter); i++ {
		w.addWord('a', w.words[i])
	}
	for i := head; i >= 0; i-- {
		if w.words[i].cue {
			w.add('q', w.side, mix(w.words[i].class, size(head-i)))
			break
		}
	}
}

func (w *wording) aroundChild(at int) {
	w.add('8', w.form, w.at(at-1).class)
	w.add('9', w.form, w.at(at+1).class)
	w.add('0', w.form, mix(w.at(at+1).class, w.at(at+2).class))
	for i := max(0, at-wordsAfter); i < min(len(w.words), at+wordsAfter); i++ {
		if w.words[i].cue {
			w.add('k', w.form, mix(w.words[i].class, bit(i < at)))
		}
	}
}

func (w *wording) between(from, to int) {
	var methods int
	var path uint32 // the cues and the names, in their order
	for _, each := range w.words[from+1 : to] {
		w.addWord('m', each)
		if each == methodWord || each == ownWord {
			methods++
		}
		if each.cue || each == methodWord {
			path = mix(path, each.class)
		}
	}
	w.add('g', w.form, size(to-from))
	w.add('M', w.form, size(methods))
	w.add('p', w.side, path)
}

func (w *wording) at(i int) word {
	if i < 0 || i >= len(w.words) {
		return noWord
	}
	return w.words[i]
}

func (w *wording) addWord(kind byte, each word) {
	w.add(kind, w.side, each.stem)
	if each.cue {
		w.add(kind, w.side, each.class)
	}
}

func (w *wording) add(kind byte, a, b uint32) {
	w.slots = append(w.slots, mix(mix(uint32(kind), a), b)%WordingSlots)
}

func mix(a, b uint32) uint32 {
	x := (a*0x9e3779b1 + b + 1) * 0x85ebca6b
	return x ^ x>>15
}

// size puts a count into one of a few classes: 0, 1, 2-3, 4-7 and so on.
func size(n int) uint32 { return uint32(bits.Len(uint(n))) }

func bit(b bool) uint32 {
	if b {
		return 1
	}
	return 0
}
